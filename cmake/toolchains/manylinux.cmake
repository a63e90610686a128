# For wheels: any x86-64 Linux with glibc 2.17 or later, the building one among them.
set(platform manylinux)
set(zig_target x86_64-linux-gnu.2.17)
include(${CMAKE_CURRENT_LIST_DIR}/zig.cmake)
# Debian keeps a header of Python's there.
string(APPEND CMAKE_CXX_FLAGS_INIT " -idirafter /usr/include")
# glibc ends a thread with GCC's unwinder, as Python has it do at its exit. Zig's own would then
# misread that one's state, so the module uses GCC's too, which every such system has.
set(CMAKE_MODULE_LINKER_FLAGS_INIT /lib/x86_64-linux-gnu/libgcc_s.so.1)
