cmake_minimum_required(VERSION 3.20)
project(hint LANGUAGES C)

find_package(sweepkit REQUIRED COMPONENTS c)
add_executable(hint hint.c)
target_link_libraries(hint PRIVATE sweepkit::c)
