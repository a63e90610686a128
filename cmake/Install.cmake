# The headers, the library, the program, and the package for find_package(sweepkit).
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/sweepkit)
install(TARGETS sweepkit EXPORT sweepkit-targets)
install(DIRECTORY include/sweepkit TYPE INCLUDE)
install(EXPORT sweepkit-targets NAMESPACE sweepkit:: DESTINATION ${package_dir})
install(FILES LICENSE TYPE DOC)
if(SWEEPKIT_CLI)
  install(TARGETS sweepkit_cli)
endif()

configure_package_config_file(cmake/sweepkit-config.cmake.in sweepkit-config.cmake
                              INSTALL_DESTINATION ${package_dir})
# A program written against one release keeps working with every later one.
write_basic_package_version_file(sweepkit-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/sweepkit-config.cmake
              ${PROJECT_BINARY_DIR}/sweepkit-config-version.cmake DESTINATION ${package_dir})
