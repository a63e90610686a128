# A project of its own, which uses an installed sweepkit.
cmake_minimum_required(VERSION 3.20)
project(count LANGUAGES CXX)

find_package(sweepkit 0.1 REQUIRED)

add_executable(count count.cpp)
target_link_libraries(count PRIVATE sweepkit::sweepkit)
