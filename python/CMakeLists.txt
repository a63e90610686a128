find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

if(SKBUILD_SABI_COMPONENT)
  set(abi STABLE_ABI)
  # nanobind counts on Python.h for this, which leaves it out of the stable ABI.
  add_compile_options("SHELL:-include stdio.h")
endif()
nanobind_add_module(_core ${abi} NOMINSIZE NB_SUPPRESS_WARNINGS core/arrays.cpp core/boards.cpp core/commands.cpp
                    core/learning.cpp core/module.cpp core/pickles.cpp core/positions.cpp core/recorder.cpp
                    core/results.cpp core/screenshots.cpp)
set_target_properties(_core PROPERTIES UNITY_BUILD ${SWEEPKIT_UNITY})
target_link_libraries(_core PRIVATE sweepkit sweepkit_options)
target_link_options(
  _core PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/core/exports.map>)
# nanobind optimises for size, which leaves loops unvectorised.
set_source_files_properties(core/arrays.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)

if(SKBUILD)
  install(TARGETS _core LIBRARY DESTINATION sweepkit)
  install(TARGETS sweepkit_cli DESTINATION ${SKBUILD_SCRIPTS_DIR})
  if(SWEEPKIT_LICENCES)
    install(DIRECTORY ${SWEEPKIT_LICENCES}/ DESTINATION ${SKBUILD_METADATA_DIR}/licenses/linked)
  endif()
  return()
endif()

# `make weights` plays its games with this module.
nanobind_add_module(_self_play NOMINSIZE NB_SUPPRESS_WARNINGS ../train/player/examples.cpp ../train/player/self_play.cpp)
set_target_properties(_self_play PROPERTIES EXCLUDE_FROM_ALL ON)
target_link_libraries(_self_play PRIVATE sweepkit_reference)
# `make efficiency-weights` uses this one.
nanobind_add_module(_efficient_games NOMINSIZE NB_SUPPRESS_WARNINGS ../train/efficiency/games.cpp)
set_target_properties(_efficient_games PROPERTIES EXCLUDE_FROM_ALL ON)
target_link_libraries(_efficient_games PRIVATE sweepkit_reference)

foreach(target IN ITEMS _core nanobind-static)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Checked>:-O0>) # To build sooner.
endforeach()

# The whole package, to import from this build folder.
set(package ${CMAKE_CURRENT_BINARY_DIR}/sweepkit)
set_target_properties(_core PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package})
file(MAKE_DIRECTORY ${package})
file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/sweepkit sweepkit/*.py)
foreach(module IN LISTS modules)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/sweepkit/${module} ${package}/${module} SYMBOLIC)
endforeach()

if(SWEEPKIT_TESTS)
  set(environment PYTHONPATH=${CMAKE_CURRENT_BINARY_DIR} PYTHONDONTWRITEBYTECODE=1
                  SWEEPKIT_PROGRAM=$<TARGET_FILE:sweepkit_cli> SWEEPKIT_TEST_DATA=${SWEEPKIT_TEST_DATA})
  if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
    # The interpreter is built without them, and leaves much unfreed at its end.
    foreach(library IN ITEMS asan stdc++)
      execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=lib${library}.so
                      OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
      string(APPEND preloaded "${path} ")
    endforeach()
    list(APPEND environment "LD_PRELOAD=${preloaded}" ASAN_OPTIONS=detect_leaks=0)
    set(selection -m "not slow")
  endif()
  # A test for each file lets them run side by side.
  file(GLOB test_files CONFIGURE_DEPENDS tests/test_*.py)
  foreach(file IN LISTS test_files)
    cmake_path(GET file STEM name)
    string(REPLACE test_ Python. name ${name})
    add_test(NAME ${name} COMMAND ${Python_EXECUTABLE} -m pytest ${selection} ${file}
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    # pytest exits with 5 where the selection leaves a file no test.
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" SKIP_RETURN_CODE 5 COST 100)
  endforeach()
endif()
