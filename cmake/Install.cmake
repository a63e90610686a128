# The headers, the library, the program with its manual, and the package for find_package(sweepkit).
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/sweepkit)
install(TARGETS sweepkit EXPORT sweepkit-targets)
install(DIRECTORY include/sweepkit TYPE INCLUDE)
install(EXPORT sweepkit-targets NAMESPACE sweepkit:: DESTINATION ${package_dir})
install(FILES LICENSE TYPE DOC)
install(FILES third_party/liberation/LICENSE TYPE DOC RENAME LICENSE.liberation)
if(SWEEPKIT_CLI)
  install(TARGETS sweepkit_cli)
endif()
if(SWEEPKIT_CLI AND NOT CMAKE_CROSSCOMPILING)
  set(made ${PROJECT_BINARY_DIR}/cli)
  install(FILES ${made}/sweepkit.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${made}/sweepkit DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES ${made}/sweepkit.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
  # Where Debian's zsh looks. Others look in site-functions.
  install(FILES ${made}/_sweepkit DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
  install(FILES ${made}/_sweepkit DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
endif()

if(SWEEPKIT_JPEG)
  list(APPEND sweepkit_decoders turbojpeg)
endif()
if(SWEEPKIT_WEBP)
  list(APPEND sweepkit_decoders webp)
endif()
configure_package_config_file(cmake/sweepkit-config.cmake.in sweepkit-config.cmake
                              INSTALL_DESTINATION ${package_dir})
# A program written against one release keeps working with every later one.
write_basic_package_version_file(sweepkit-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/sweepkit-config.cmake
              ${PROJECT_BINARY_DIR}/sweepkit-config-version.cmake DESTINATION ${package_dir})
