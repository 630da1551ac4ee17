# cmake -S . -B build -DCMAKE_PREFIX_PATH=WHERE_APSIS_IS_INSTALLED && cmake --build build && build/bin/apsis-wick
cmake_minimum_required(VERSION 3.21)
project(wick LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
    find_package(apsis 0.1 REQUIRED COMPONENTS core cli)
endif()
find_package(PkgConfig REQUIRED)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.18 SDL2_image SDL2_ttf>=2.20)
find_file(WICK_FONT NAMES Inter-SemiBold.otf Inter-SemiBold.ttf REQUIRED
    PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES opentype/inter truetype/inter inter)

# The rules know no window, so tests can play them.
add_library(wick_rules STATIC rules/game.cpp rules/rules.cpp rules/saved_game.cpp rules/soot.cpp)
target_include_directories(wick_rules PUBLIC .)
target_link_libraries(wick_rules PUBLIC apsis::core)

add_executable(apsis-wick app/devices.cpp app/hud.cpp app/main.cpp app/scenery.cpp app/sparks.cpp app/window.cpp)
target_link_libraries(apsis-wick PRIVATE wick_rules PkgConfig::sdl)
set_target_properties(apsis-wick PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)

# The game finds its data in share/apsis-wick, beside its bin folder. A running game takes each new export.
set(data ${CMAKE_BINARY_DIR}/share/apsis-wick)
file(GLOB_RECURSE data_sources CONFIGURE_DEPENDS project/* pictures/*)
add_custom_command(OUTPUT data.stamp DEPENDS ${data_sources} apsis::cli VERBATIM
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/pictures ${data}/pictures
    COMMAND ${CMAKE_COMMAND} -E copy ${WICK_FONT} ${data}/font
    COMMAND apsis::cli export ${PROJECT_SOURCE_DIR}/project --to bundle --out ${data}/levels
    COMMAND ${CMAKE_COMMAND} -E touch data.stamp)
add_custom_target(wick_data DEPENDS data.stamp)
add_dependencies(apsis-wick wick_data)

install(TARGETS apsis-wick DESTINATION bin)
install(DIRECTORY ${data} DESTINATION share)
