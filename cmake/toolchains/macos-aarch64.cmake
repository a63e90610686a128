# The program for Apple's processors. It is only compiled, as nothing here can run it.
set(platform macos-aarch64)
set(zig_target aarch64-macos.13.3)
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
include(${CMAKE_CURRENT_LIST_DIR}/zig.cmake)
# Debian's zlib and libpng take TARGET_OS_MAC, which newer Clangs define, for the classic Mac OS.
string(APPEND CMAKE_C_FLAGS_INIT " -fno-define-target-os-macros")
set(Iconv_INCLUDE_DIR ${cross}/${platform}/prefix/include CACHE PATH "Zig has the header itself")
set(Iconv_LIBRARY ${CMAKE_CURRENT_LIST_DIR}/libiconv.tbd CACHE FILEPATH "")
