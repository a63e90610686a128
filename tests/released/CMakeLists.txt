# Programs that were written against past releases. README.md has the rules.
set(release ${CMAKE_CURRENT_SOURCE_DIR}/3917613)
set(check ${PROJECT_SOURCE_DIR}/scripts/check-released ${release})

add_executable(released_program ${release}/program.cpp)
target_compile_options(released_program PRIVATE -O0)
target_link_libraries(released_program PRIVATE sweepkit sweepkit_options)

foreach(header IN ITEMS board clicks error formats game generate io limits measure numbers replay
                        sample show solve stats sweepkit version)
  string(TOUPPER ${header}_h macro)
  add_library(released_${header} OBJECT ${release}/headers.cpp)
  target_compile_definitions(released_${header} PRIVATE HEADER="sweepkit/${header}.h" ${macro})
  target_include_directories(released_${header} PRIVATE ${PROJECT_SOURCE_DIR}/include)
endforeach()

add_test(NAME Released.cpp COMMAND ${check} program.cpp $<TARGET_FILE:released_program>)
add_test(NAME Released.sh COMMAND ${check} program.sh sh program.sh)
set_tests_properties(
  Released.sh PROPERTIES ENVIRONMENT_MODIFICATION PATH=path_list_prepend:$<TARGET_FILE_DIR:sweepkit_cli>)
