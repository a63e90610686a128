set(BENCHMARK_ENABLE_TESTING OFF)
set(BENCHMARK_ENABLE_INSTALL OFF)
sweepkit_require_package(benchmark benchmark google/benchmark v1.8.5 libbenchmark-dev google-benchmark)

# Debian has OpenCV's CMake package only with all of OpenCV, so the two parts are found by hand.
find_path(SWEEPKIT_OPENCV_DIR opencv2/imgproc.hpp PATH_SUFFIXES opencv4 opencv5)
find_library(SWEEPKIT_OPENCV_CORE opencv_core)
find_library(SWEEPKIT_OPENCV_IMGPROC opencv_imgproc)
if(NOT SWEEPKIT_OPENCV_DIR OR NOT SWEEPKIT_OPENCV_CORE OR NOT SWEEPKIT_OPENCV_IMGPROC)
  message(FATAL_ERROR "OpenCV is not installed. Install it with\n"
                      "  apt install libopencv-imgproc-dev\nor\n  brew install opencv")
endif()

# Built from a copy, so that Cargo writes nothing among the sources.
set(crate ${CMAKE_CURRENT_BINARY_DIR}/ms_toollib)
set(crate_library ${crate}/target/release/libms_toollib_peer.a)
add_custom_command(
  OUTPUT ${crate_library}
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/peers/ms_toollib ${crate}
  COMMAND ${CMAKE_COMMAND} -E env RUSTFLAGS=-Ctarget-cpu=native
          CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS=fallback cargo build --release
          --manifest-path ${crate}/Cargo.toml --target-dir ${crate}/target
  DEPENDS peers/ms_toollib/Cargo.toml peers/ms_toollib/src/lib.rs)
add_custom_target(ms_toollib_peer DEPENDS ${crate_library})

add_executable(plain_3bv peers/plain_3bv.cpp)
add_executable(plain_hints peers/plain_hints.cpp)
add_executable(peak_memory peak_memory.cpp)
add_executable(sweepkit_interfaces interfaces.cpp)
target_link_libraries(sweepkit_interfaces PRIVATE sweepkit sweepkit_c sweepkit_options)

add_executable(
  sweepkit_bench boards.cpp expert_boards.cpp instruction_sets.cpp large_boards.cpp main.cpp
                 memory.cpp positions.cpp processes.cpp programs.cpp rare_boards.cpp replays.cpp sampling.cpp
                 searches.cpp shapes.cpp)
add_dependencies(sweepkit_bench ms_toollib_peer peak_memory plain_3bv plain_hints sweepkit_cli)
target_include_directories(sweepkit_bench SYSTEM PRIVATE ${SWEEPKIT_OPENCV_DIR})
target_compile_definitions(
  sweepkit_bench
  PRIVATE SWEEPKIT_PROGRAM="$<TARGET_FILE:sweepkit_cli>"
          SWEEPKIT_PLAIN_3BV="$<TARGET_FILE:plain_3bv>"
          SWEEPKIT_PLAIN_HINTS="$<TARGET_FILE:plain_hints>"
          SWEEPKIT_PEAK_PROGRAM="$<TARGET_FILE:peak_memory>"
          SWEEPKIT_TEST_DATA="${SWEEPKIT_TEST_DATA}"
          SWEEPKIT_BENCH_FOLDER="${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(
  sweepkit_bench PRIVATE sweepkit_replay_files benchmark::benchmark ${SWEEPKIT_OPENCV_IMGPROC}
                         ${SWEEPKIT_OPENCV_CORE} ${crate_library} ${CMAKE_DL_LIBS})
