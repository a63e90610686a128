# With any other compiler this is only for the linter to see.
add_library(sweepkit_web_calls OBJECT EXCLUDE_FROM_ALL engine/boards.cpp engine/call.cpp
            engine/commands.cpp engine/entry.cpp engine/games.cpp engine/iconv.cpp
            engine/recorder.cpp)
target_link_libraries(sweepkit_web_calls PUBLIC sweepkit sweepkit_options sweepkit_json)
if(NOT EMSCRIPTEN)
  return()
endif()

add_executable(sweepkit_web)
set_target_properties(sweepkit_web PROPERTIES OUTPUT_NAME core
                                              LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/engine/imports.js)
target_link_libraries(sweepkit_web PRIVATE sweepkit_web_calls)
# api/index.ts fetches the module itself, so the same glue runs in a page, a worker and Node.js.
target_link_options(
  sweepkit_web PRIVATE -Oz --no-entry --js-library=${CMAKE_CURRENT_SOURCE_DIR}/engine/imports.js
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_malloc,_free,_sweepkit_call -sEXPORTED_RUNTIME_METHODS=HEAPU8
  -sINCOMING_MODULE_JS_API=wasmBinary)
