set(INSTALL_GTEST OFF)
sweepkit_require_package(GTest googletest google/googletest v1.15.2 libgmock-dev googletest)
if(NOT TARGET GTest::gmock)
  message(FATAL_ERROR "GoogleMock is not installed. Install it with\n  apt install libgmock-dev")
endif()

# Each list is compiled as one file, so that its files share GoogleMock's code.
set(tests_of_text bad_input_test.cpp formats_test.cpp same_size_boards_test.cpp saved_files_test.cpp speller.cpp
                  spelling_mix_test.cpp spelling_property_test.cpp spellings_test.cpp streaming_test.cpp
                  typed_positions_test.cpp wide_spellings_test.cpp)
set(tests_of_boards best_move_test.cpp clicks_test.cpp convolution_test.cpp generate_test.cpp measure_test.cpp
                    reasons_test.cpp stats_test.cpp tails_test.cpp walk_test.cpp)
set(tests_of_games doubts_test.cpp game_test.cpp names_test.cpp no_guess_test.cpp public_data_test.cpp
                   replay_facts_test.cpp replay_test.cpp sample_test.cpp solve_test.cpp)
set(tests_of_positions efficiency_test.cpp environment_test.cpp fitting_test.cpp game_ids_test.cpp
                       guess_rules_test.cpp puzzle_test.cpp)
set(tests_of_commands api_test.cpp cli_test.cpp fuzz_test.cpp judge_test.cpp overwriting_test.cpp
                      scheduler_test.cpp)
add_executable(sweepkit_tests ../fuzz/check_game.cpp ../fuzz/check_input.cpp
                              ../fuzz/check_position.cpp helpers.cpp main.cpp)
set_target_properties(sweepkit_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(group IN ITEMS text boards games positions commands)
  target_sources(sweepkit_tests PRIVATE ${tests_of_${group}})
  set_source_files_properties(${tests_of_${group}} PROPERTIES UNITY_GROUP ${group})
endforeach()
target_link_libraries(sweepkit_tests PRIVATE sweepkit_replay_files sweepkit_json GTest::gmock)
if(SWEEPKIT_PNG)
  target_sources(sweepkit_tests PRIVATE screenshot_test.cpp show_test.cpp)
  set_source_files_properties(screenshot_test.cpp show_test.cpp PROPERTIES UNITY_GROUP pictures)
  target_link_libraries(sweepkit_tests PRIVATE PNG::PNG)
endif()
if(SWEEPKIT_RUN)
  # It stands for a user's program, and is started thousands of times.
  add_executable(judged_solution judge/solution.cpp)
  target_compile_features(judged_solution PRIVATE cxx_std_20)
  target_compile_options(judged_solution PRIVATE -O1 -fno-sanitize=all)
  target_link_options(judged_solution PRIVATE -fno-sanitize=all)
  target_compile_definitions(sweepkit_tests
                             PRIVATE SWEEPKIT_SOLUTION="$<TARGET_FILE:judged_solution>")
  add_dependencies(sweepkit_tests judged_solution)
  target_sources(sweepkit_tests PRIVATE judge_program_test.cpp)
  # The judge builds this example itself, so the target is only for the linter to see.
  add_library(judged_example OBJECT EXCLUDE_FROM_ALL ../examples/judge/p4961_wrong.cpp)
endif()
if(SWEEPKIT_C)
  target_sources(sweepkit_tests PRIVATE c_api_test.cpp)
  set_source_files_properties(c_api_test.cpp PROPERTIES UNITY_GROUP commands)
  target_link_libraries(sweepkit_tests PRIVATE sweepkit_c)
endif()
# Optimising the tests themselves takes longer than it saves.
target_compile_options(sweepkit_tests PRIVATE -O0 $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
set_source_files_properties(helpers.cpp PROPERTIES COMPILE_OPTIONS -O1)
target_precompile_headers(sweepkit_tests PRIVATE <gmock/gmock.h> <filesystem> <random>)
set_source_files_properties(helpers.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

string(FIND "${CMAKE_CXX_FLAGS}" -fsanitize sanitizer_flag)
target_compile_definitions(
  sweepkit_tests
  PRIVATE SWEEPKIT_TEST_DATA="${SWEEPKIT_TEST_DATA}"
          SWEEPKIT_FUZZ_FINDS="${CMAKE_CURRENT_SOURCE_DIR}/fuzz_finds"
          SWEEPKIT_REPLAYS="${CMAKE_CURRENT_SOURCE_DIR}/replays"
          SWEEPKIT_SPELLINGS="${CMAKE_CURRENT_SOURCE_DIR}/spellings"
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
                  Sampling Walking Records Sweep Convolution Zini SameSizeBoards Environments)
if(NOT sanitizer_flag EQUAL -1)
  # It takes over a minute there, so it runs once, on the best. Scanner and Streaming reach its kernels.
  list(REMOVE_ITEM kernel_suites ReadBack)
endif()
foreach(target IN LISTS targets)
  string(REPLACE best "" forced ${target})
  foreach(suite IN LISTS kernel_suites)
    add_test(NAME ${suite}.${target} COMMAND sweepkit_tests --gtest_filter=${suite}.*)
    set_tests_properties(${suite}.${target} PROPERTIES ENVIRONMENT SWEEPKIT_TARGET=${forced}
                                                       SKIP_RETURN_CODE 77)
  endforeach()
endforeach()

add_test(NAME Cli COMMAND sweepkit_tests --gtest_filter=Cli.*)
add_test(NAME Judging COMMAND sweepkit_tests --gtest_filter=Judging*.*)
list(JOIN kernel_suites ".*:" elsewhere)
# The other suites are dealt out in parts, which run side by side.
foreach(part RANGE 3)
  add_test(NAME Library.${part} COMMAND sweepkit_tests --gtest_filter=-Cli.*:Judging*.*:${elsewhere}.*)
  set_tests_properties(Library.${part} PROPERTIES ENVIRONMENT "GTEST_TOTAL_SHARDS=4;GTEST_SHARD_INDEX=${part}")
endforeach()

add_executable(example_tour ../examples/library/tour.cpp)
target_compile_options(example_tour PRIVATE -O0)
target_link_libraries(example_tour PRIVATE sweepkit sweepkit_options)
add_test(NAME Tour COMMAND example_tour WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(Tour PROPERTIES PASS_REGULAR_EXPRESSION
                     "^2 = 1 . 1\n1 https[^\n]*b=42&m=g0\n175\n1\nwon\n[0-9]+\nneedless-guess\n$")
