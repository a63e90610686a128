# The program for Apple's processors. It is only compiled, as nothing here can run it.
set(platform macos-aarch64)
set(zig_target aarch64-macos.13.3)
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
include(${CMAKE_CURRENT_LIST_DIR}/zig.cmake)
