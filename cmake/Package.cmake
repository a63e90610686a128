# A .deb and a tarball, with CPack.
set(CPACK_GENERATOR TGZ)
find_program(SWEEPKIT_SHLIBDEPS dpkg-shlibdeps)
if(SWEEPKIT_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME sweepkit-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The sweepkit project")
set(CPACK_PACKAGE_DESCRIPTION "The sweepkit program, the C API, and the static C++20 library.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON) # It also has ldconfig run.
if(SWEEPKIT_LIBZIP_SONAME) # It is opened, not linked, so dpkg-shlibdeps does not see it.
  string(REPLACE .so. "" libzip_package ${SWEEPKIT_LIBZIP_SONAME})
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "${libzip_package} | ${libzip_package}t64")
endif()
set(CPACK_DEBIAN_PACKAGE_SUGGESTS # To link the library.
    "libpng-dev, libturbojpeg0-dev, libwebp-dev, libuv1-dev, zlib1g-dev")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
