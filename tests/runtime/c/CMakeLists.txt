# The C test as a project of its own, with no C++ in it, against an installed Apsis.
cmake_minimum_required(VERSION 3.21)
project(c_test LANGUAGES C)

find_package(apsis REQUIRED COMPONENTS c)
add_executable(c_test c_test.c)
target_link_libraries(c_test PRIVATE apsis::c)
