# For scripts/cross-libraries. zlib's own project changes its sources.
cmake_minimum_required(VERSION 3.25)
project(zlib LANGUAGES C)
include_directories(${ZLIB})
add_compile_definitions(Z_HAVE_UNISTD_H)
file(GLOB sources ${ZLIB}/*.c)
add_library(z STATIC ${sources})
