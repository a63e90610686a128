# Zig's Clang, which brings the C and C++ libraries of `zig_target` with it.
include(${CMAKE_CURRENT_LIST_DIR}/libraries.cmake)
set(CMAKE_C_COMPILER ${cross}/zig/zig cc -target ${zig_target})
set(CMAKE_CXX_COMPILER ${cross}/zig/zig c++ -target ${zig_target})
set(CMAKE_ASM_COMPILER ${CMAKE_C_COMPILER})
set(CMAKE_C_FLAGS_INIT -g0)
set(CMAKE_CXX_FLAGS_INIT -g0)
set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
set(CMAKE_LINK_DEPENDS_USE_LINKER OFF)
