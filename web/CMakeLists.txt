# With any other compiler these are only for the linter to see.
add_library(sweepkit_web_entry OBJECT EXCLUDE_FROM_ALL engine/call.cpp engine/entry.cpp
            ${PROJECT_SOURCE_DIR}/src/io/hosted/iconv.cpp)
target_link_libraries(sweepkit_web_entry PUBLIC sweepkit sweepkit_options)
add_library(sweepkit_web_calls OBJECT EXCLUDE_FROM_ALL engine/boards.cpp engine/cells.cpp
            engine/commands.cpp engine/dispatch.cpp engine/games.cpp engine/recorder.cpp)
target_link_libraries(sweepkit_web_calls PUBLIC sweepkit_web_entry)
set_target_properties(sweepkit_web_entry sweepkit_web_calls PROPERTIES UNITY_BUILD ${SWEEPKIT_UNITY})
add_custom_target(sweepkit_web)

# The page starts with a smaller module than the package's core. The reader of screenshots is one of
# its own, so that any page loads it only when it is used.
foreach(module IN ITEMS core start reader)
  add_library(sweepkit_${module}_calls OBJECT EXCLUDE_FROM_ALL engine/${module}.cpp)
  target_link_libraries(sweepkit_${module}_calls PUBLIC sweepkit_web_entry)
  if(NOT EMSCRIPTEN)
    continue()
  endif()
  add_executable(${module})
  add_dependencies(sweepkit_web ${module})
  set_target_properties(${module} PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/engine/imports.js)
  target_link_libraries(${module} PRIVATE sweepkit_${module}_calls sweepkit_web_entry)
  set(exports _malloc,_free,_sweepkit_call)
  if(NOT module STREQUAL reader)
    string(APPEND exports ,_sweepkit_cells_bbbv,_sweepkit_cells_hints)
    target_link_libraries(${module} PRIVATE sweepkit_web_calls)
  endif()
  # api/module.ts fetches the module itself, so the same glue runs in a page, a worker and Node.js.
  target_link_options(
    ${module} PRIVATE -Oz --no-entry --js-library=${CMAKE_CURRENT_SOURCE_DIR}/engine/imports.js
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sEXPORTED_FUNCTIONS=${exports} -sEXPORTED_RUNTIME_METHODS=HEAPU8
    -sINCOMING_MODULE_JS_API=wasmBinary)
endforeach()
