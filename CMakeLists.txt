cmake_minimum_required(VERSION 3.25)
project(
  sweepkit
  VERSION 0.1.0
  DESCRIPTION "Exact hint numbers and 3BV of Minesweeper boards, at any size"
  LANGUAGES C CXX)

option(SWEEPKIT_CLI "Build the sweepkit program" ${PROJECT_IS_TOP_LEVEL})
option(SWEEPKIT_PNG "Write PNG pictures, with libpng" ON)
option(SWEEPKIT_QUICK_START "Link the program's libraries statically where that is possible" ON)
option(SWEEPKIT_TESTS "Build the tests" OFF)
option(SWEEPKIT_BENCH "Build the benchmarks" OFF)
option(SWEEPKIT_FUZZ "Build the fuzzers (Clang only)" OFF)
option(SWEEPKIT_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)

# What all of the project's own code is compiled with. Users of the library get none of it.
add_library(sweepkit_options INTERFACE)
target_compile_options(
  sweepkit_options INTERFACE -Wall -Wextra -Wpedantic -Wshadow -Wno-trigraphs -ffunction-sections
                             -fdata-sections $<$<BOOL:${SWEEPKIT_WERROR}>:-Werror>)
# GCC 12 sees overlaps in std::string that are not there.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  target_compile_options(sweepkit_options INTERFACE -Wno-restrict)
endif()

add_subdirectory(src)
if(SWEEPKIT_CLI)
  add_subdirectory(cli)
endif()
if(SWEEPKIT_TESTS OR SWEEPKIT_BENCH OR SWEEPKIT_FUZZ)
  add_library(sweepkit_replay_files STATIC tests/replay_files.cpp tests/simulated_game.cpp)
  target_compile_options(sweepkit_replay_files PRIVATE -O1)
  target_link_libraries(sweepkit_replay_files PUBLIC sweepkit_reference)
endif()
if(SWEEPKIT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(SWEEPKIT_BENCH)
  add_subdirectory(bench)
endif()
if(SWEEPKIT_FUZZ)
  add_subdirectory(fuzz)
endif()
if(PROJECT_IS_TOP_LEVEL)
  add_executable(port_check EXCLUDE_FROM_ALL tests/port_check.cpp)
  target_link_libraries(port_check PRIVATE sweepkit_reference)
  add_executable(example_count EXCLUDE_FROM_ALL examples/library/count.cpp)
  target_link_libraries(example_count PRIVATE sweepkit sweepkit_options)
endif()
include(cmake/Install.cmake)
