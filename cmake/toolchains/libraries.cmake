# Looks for libraries only among those that scripts/cross-libraries has built for `platform`.
cmake_path(SET cross NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../build/cross)
list(PREPEND CMAKE_PREFIX_PATH ${cross}/${platform}/prefix)
if(NOT platform STREQUAL manylinux) # A wheel also needs this machine's Python.
  set(CMAKE_FIND_ROOT_PATH ${cross}/${platform}/prefix)
  foreach(kind IN ITEMS LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
  endforeach()
endif()
