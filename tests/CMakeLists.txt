find_package(doctest REQUIRED)

add_library(apsis_test_support STATIC support/main.cpp support/levels.cpp support/scratch.cpp support/solvable.cpp)
apsis_compile_options(apsis_test_support)
target_link_libraries(apsis_test_support PUBLIC apsis::core doctest::doctest fmt::fmt)
target_compile_definitions(apsis_test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS APSIS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program for each folder of tests. Tests are not optimised: they then compile in half the time.
function(apsis_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    apsis_program(${folder}_tests SOURCES ${sources} LINKS apsis_test_support ${ARGN})
    target_compile_options(${folder}_tests PRIVATE -O0)
    set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

apsis_tests(core)
add_test(NAME core COMMAND core_tests)

get_property(rooms GLOBAL PROPERTY APSIS_ROOMS)
foreach(room IN LISTS rooms)
    get_target_property(folder apsis_${room} APSIS_FOLDER)
    get_target_property(reach apsis_${room} APSIS_REACH)
    add_test(NAME layers.${room} COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} "-DREACH=${reach}" -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
endforeach()

if(APSIS_BUILD_CLI AND APSIS_BUILD_EDITOR)
    apsis_tests(editor apsis_workspace apsis_cli apsis_display)
    add_test(NAME editor COMMAND editor_tests)

    # Always on a display of its own, so that it never takes over the mouse of whoever runs it.
    apsis_tests(gui)
    target_compile_definitions(gui_tests PRIVATE APSIS_EDITOR="$<TARGET_FILE:apsis-editor>" APSIS_CLI="$<TARGET_FILE:apsis>")
    add_test(NAME gui COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1600x900x24 -noreset" $<TARGET_FILE:gui_tests>)
    set_tests_properties(gui PROPERTIES RUN_SERIAL ON TIMEOUT 600 ENVIRONMENT "XDG_SESSION_TYPE=x11;WAYLAND_DISPLAY=")

    find_package(benchmark REQUIRED)
    apsis_program(apsis-bench SOURCES bench/tick.cpp bench/previews.cpp LINKS apsis_workspace benchmark::benchmark)
    apsis_program(apsis-bench-solver SOURCES bench/solver.cpp support/solvable.cpp LINKS apsis::core)
    foreach(bench apsis-bench apsis-bench-solver)
        target_compile_definitions(${bench} PRIVATE APSIS_SAMPLES="${PROJECT_SOURCE_DIR}/samples/levels/")
        set_target_properties(${bench} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    endforeach()
endif()
