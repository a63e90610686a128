sweepkit_require_headers(cli11 CLI/CLI.hpp include CLIUtils/CLI11 v2.4.2 libcli11-dev cli11)

add_executable(sweepkit_cli arguments.cpp destination.cpp help.cpp main.cpp manual.cpp messages.cpp
                            shell.cpp)
set_target_properties(sweepkit_cli PROPERTIES OUTPUT_NAME sweepkit
                                              RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(sweepkit_cli PRIVATE sweepkit sweepkit_options sweepkit_cli11)
set_target_properties(sweepkit_cli PROPERTIES UNITY_BUILD ${SWEEPKIT_UNITY})

# Optimising CLI11 takes long, and matters only to the start of a release. With options of its own,
# this file is compiled apart.
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Checked>:-O0>)

if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(
    TARGET sweepkit_cli POST_BUILD
    COMMAND sweepkit_cli --man > sweepkit.1
    COMMAND sweepkit_cli --completion bash > sweepkit
    COMMAND sweepkit_cli --completion zsh > _sweepkit
    COMMAND sweepkit_cli --completion fish > sweepkit.fish)
endif()

# Loading shared libraries takes longer than a 1000x1000 board. The C library stays shared, as iconv
# loads its converters through it.
if(SWEEPKIT_QUICK_START AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  include(CheckLinkerFlag)
  set(static_runtime -static-libstdc++ -static-libgcc)
  check_linker_flag(CXX "${static_runtime}" SWEEPKIT_HAS_STATIC_RUNTIME)
  if(SWEEPKIT_HAS_STATIC_RUNTIME)
    target_link_options(sweepkit_cli PRIVATE ${static_runtime} LINKER:--gc-sections,--as-needed)
  endif()
  find_library(SWEEPKIT_STATIC_RUN NAMES libuv_a.a libuv.a)
  find_library(SWEEPKIT_STATIC_ZIP libzip.a)
  find_library(SWEEPKIT_STATIC_PNG libpng16.a)
  find_library(SWEEPKIT_STATIC_JPEG libturbojpeg.a)
  find_library(SWEEPKIT_STATIC_WEBP libwebp.a)
  find_library(SWEEPKIT_STATIC_ZLIB libz.a)
  foreach(feature IN ITEMS RUN ZIP PNG JPEG WEBP)
    if(SWEEPKIT_${feature} AND SWEEPKIT_STATIC_${feature} AND SWEEPKIT_STATIC_ZLIB)
      target_link_libraries(sweepkit_cli PRIVATE ${SWEEPKIT_STATIC_${feature}} ${SWEEPKIT_STATIC_ZLIB})
    endif()
  endforeach()
endif()
