add_library(sweepkit_c SHARED boards.cpp boundary.cpp commands.cpp environments.cpp games.cpp positions.cpp)
add_library(sweepkit::c ALIAS sweepkit_c)
# The soname's number would change only with a break of the API, and there is to be none.
set_target_properties(
  sweepkit_c
  PROPERTIES OUTPUT_NAME sweepkit EXPORT_NAME c SOVERSION 1 VERSION 1.${PROJECT_VERSION}
             LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
             UNITY_BUILD ${SWEEPKIT_UNITY})
target_compile_definitions(sweepkit_c PRIVATE SWEEPKIT_EXPORTING SWEEPKIT_VERSION="${PROJECT_VERSION}")
target_include_directories(sweepkit_c PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                             $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(sweepkit_c PRIVATE sweepkit sweepkit_options)

if(WIN32)
  # As C#, Java and Godot look for it. The header says what it exports.
  set_target_properties(sweepkit_c PROPERTIES PREFIX "")
elseif(APPLE)
  target_link_options(sweepkit_c PRIVATE LINKER:-exported_symbol,_sweepkit_*)
else()
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  target_link_options(sweepkit_c PRIVATE LINKER:--version-script=${exports},--gc-sections)
  set_target_properties(sweepkit_c PROPERTIES LINK_DEPENDS ${exports})
endif()

# By a relative path, so that an installation can be moved.
file(RELATIVE_PATH prefix_from_pkgconfig /prefix/${CMAKE_INSTALL_LIBDIR}/pkgconfig /prefix)
configure_file(sweepkit.pc.in sweepkit.pc @ONLY)
