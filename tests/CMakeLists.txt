set(INSTALL_GTEST OFF)
sweepkit_require_package(GTest googletest google/googletest v1.15.2 libgmock-dev googletest)
if(NOT TARGET GTest::gmock)
  message(FATAL_ERROR "GoogleMock is not installed. Install it with\n  apt install libgmock-dev")
endif()

set(SWEEPKIT_TEST_DATA ${PROJECT_SOURCE_DIR}/../shared/data
    CACHE PATH "Public judge data and measured boards; the tests on them skip if it is absent")

add_executable(
  sweepkit_tests
  ../fuzz/check_game.cpp
  ../fuzz/check_input.cpp
  ../fuzz/check_position.cpp
  api_test.cpp
  bad_input_test.cpp
  cli_test.cpp
  clicks_test.cpp
  formats_test.cpp
  fuzz_test.cpp
  game_test.cpp
  generate_test.cpp
  helpers.cpp
  main.cpp
  measure_test.cpp
  no_guess_test.cpp
  public_data_test.cpp
  replay_test.cpp
  sample_test.cpp
  saved_files_test.cpp
  solve_test.cpp
  stats_test.cpp
  streaming_test.cpp)
target_link_libraries(sweepkit_tests PRIVATE sweepkit_replay_files sweepkit_json GTest::gmock)
if(SWEEPKIT_PNG)
  target_sources(sweepkit_tests PRIVATE show_test.cpp)
  target_link_libraries(sweepkit_tests PRIVATE PNG::PNG)
endif()
# Optimising the tests themselves takes longer than it saves.
target_compile_options(sweepkit_tests PRIVATE -O0)
set_source_files_properties(helpers.cpp PROPERTIES COMPILE_OPTIONS -O1)
target_precompile_headers(sweepkit_tests PRIVATE <gmock/gmock.h> <filesystem> <random>)
set_source_files_properties(helpers.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

string(FIND "${CMAKE_CXX_FLAGS}" -fsanitize sanitizer_flag)
target_compile_definitions(
  sweepkit_tests
  PRIVATE SWEEPKIT_TEST_DATA="${SWEEPKIT_TEST_DATA}"
          SWEEPKIT_FUZZ_FINDS="${CMAKE_CURRENT_SOURCE_DIR}/fuzz_finds"
          SWEEPKIT_PROGRAM_FOLDER="$<TARGET_FILE_DIR:sweepkit_cli>"
          SWEEPKIT_SANITIZED=$<IF:$<EQUAL:${sanitizer_flag},-1>,false,true>)
add_dependencies(sweepkit_tests sweepkit_cli)

# Suites that reach a kernel run once on each instruction set. Those that the machine lacks skip.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(targets avx512 avx2 sse4 baseline)
else()
  set(targets best)
endif()
set(kernel_suites Measure Batch RowCounter Exhaustive Scanner Streaming LargeFile ReadBack PublicData
                  Sampling Records Sweep)
foreach(target IN LISTS targets)
  string(REPLACE best "" forced ${target})
  foreach(suite IN LISTS kernel_suites)
    add_test(NAME ${suite}.${target} COMMAND sweepkit_tests --gtest_filter=${suite}.*)
    set_tests_properties(${suite}.${target} PROPERTIES ENVIRONMENT SWEEPKIT_TARGET=${forced}
                                                       SKIP_RETURN_CODE 77)
  endforeach()
endforeach()

add_test(NAME Cli COMMAND sweepkit_tests --gtest_filter=Cli.*)
list(JOIN kernel_suites ".*:" elsewhere)
add_test(NAME Library COMMAND sweepkit_tests --gtest_filter=-Cli.*:${elsewhere}.*)

add_subdirectory(released)
