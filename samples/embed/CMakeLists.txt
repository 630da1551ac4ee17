# cmake -S . -B build -DCMAKE_PREFIX_PATH=WHERE_APSIS_IS_INSTALLED && cmake --build build
cmake_minimum_required(VERSION 3.21)
project(embed LANGUAGES CXX)

find_package(apsis 0.1 REQUIRED)

add_executable(embed main.cpp)
target_link_libraries(embed PRIVATE apsis::core)
