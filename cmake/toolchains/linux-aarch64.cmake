# A static program. It has musl, as a static glibc would still load iconv's converters from files.
set(platform linux-aarch64)
set(zig_target aarch64-linux-musl)
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
include(${CMAKE_CURRENT_LIST_DIR}/zig.cmake)
