# For scripts/cross-libraries. zlib's own project changes its sources, and has no minizip.
cmake_minimum_required(VERSION 3.25)
project(zlib LANGUAGES C)
include_directories(${ZLIB})
# sweepkit gives minizip its own ways to read and write, so that needs no large-file calls.
add_compile_definitions(Z_HAVE_UNISTD_H IOAPI_NO_64)
file(GLOB sources ${ZLIB}/*.c)
add_library(z STATIC ${sources})
set(minizip ${ZLIB}/contrib/minizip)
add_library(minizip STATIC ${minizip}/ioapi.c ${minizip}/unzip.c ${minizip}/zip.c)
