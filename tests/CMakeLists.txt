find_package(doctest REQUIRED)
# The tests write Aseprite files of their own, also where only the core is built.
find_package(ZLIB REQUIRED)

add_library(apsis_test_support STATIC support/main.cpp support/levels.cpp support/scratch.cpp support/programs.cpp support/big_levels.cpp support/solvable.cpp support/trials.cpp support/motion_trials.cpp support/prop_trials.cpp support/key_mechanism.cpp support/random_edits.cpp
    support/planted_traps.cpp)
apsis_compile_options(apsis_test_support PUBLIC)
target_link_libraries(apsis_test_support PUBLIC apsis_api apsis_audit doctest::doctest fmt::fmt)
target_compile_definitions(apsis_test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS APSIS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program for each folder of tests. Tests are not optimised: they then compile in half the time.
function(apsis_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    apsis_program(${folder}_tests SOURCES ${sources} LINKS apsis_test_support ${ARGN})
    target_compile_options(${folder}_tests PRIVATE -O0)
    set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

apsis_tests(core apsis_merge apsis_project ZLIB::ZLIB)
# The audit's tests are a third of the time, so they run beside the rest.
add_test(NAME core COMMAND core_tests --source-file-exclude=*/core/audit/*)
add_test(NAME audit COMMAND core_tests --source-file=*/core/audit/*)

add_executable(c_test runtime/c/c_test.c)
apsis_compile_options(c_test PRIVATE)
target_link_libraries(c_test PRIVATE apsis::c)
set_target_properties(c_test PROPERTIES C_STANDARD 99 RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_test(NAME c COMMAND c_test ${PROJECT_SOURCE_DIR}/samples/levels/campaign.world.json heavy-lifting
    ${PROJECT_SOURCE_DIR}/samples/levels/heavy-lifting.replay.json)

add_executable(c_files_test runtime/c/files_test.c)
apsis_compile_options(c_files_test PRIVATE)
target_link_libraries(c_files_test PRIVATE apsis::c)
set_target_properties(c_files_test PROPERTIES C_STANDARD 99 RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_test(NAME c_files COMMAND c_files_test)

add_executable(c_commands_test runtime/c/commands_test.c)
apsis_compile_options(c_commands_test PRIVATE)
target_link_libraries(c_commands_test PRIVATE apsis::c)
set_target_properties(c_commands_test PROPERTIES C_STANDARD 99 RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_test(NAME c_commands COMMAND c_commands_test refusals ${PROJECT_SOURCE_DIR}/tests/fixtures/types/cave.level.json)

add_executable(c_moves_test runtime/c/moves_test.c)
apsis_compile_options(c_moves_test PRIVATE)
target_link_libraries(c_moves_test PRIVATE apsis::c)
set_target_properties(c_moves_test PROPERTIES C_STANDARD 99 RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_test(NAME c_moves COMMAND c_moves_test ${PROJECT_SOURCE_DIR}/tests/fixtures/moves/gym.level.json
    ${PROJECT_SOURCE_DIR}/tests/fixtures/moves/gym.replay.json)

add_executable(c_drawing_test runtime/c/drawing_test.c)
apsis_compile_options(c_drawing_test PRIVATE)
target_link_libraries(c_drawing_test PRIVATE apsis::c m)
set_target_properties(c_drawing_test PROPERTIES C_STANDARD 99 RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_test(NAME c_drawing COMMAND c_drawing_test ${PROJECT_SOURCE_DIR}/tests/fixtures/art/glade.level.json
    ${PROJECT_SOURCE_DIR}/samples/levels/apsis.level.json)

# The system's own, which is the one that sees Debian's python3-jsonschema.
find_program(APSIS_PYTHON python3 HINTS /usr/bin REQUIRED)

get_property(rooms GLOBAL PROPERTY APSIS_ROOMS)
foreach(room IN LISTS rooms)
    get_target_property(folder ${room} APSIS_FOLDER)
    get_target_property(reach ${room} APSIS_REACH)
    list(JOIN reach "," reach)
    string(APPEND room_list "${folder}:${reach} ")
endforeach()
add_test(NAME layers COMMAND ${APSIS_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.py)
set_tests_properties(layers PROPERTIES ENVIRONMENT "APSIS_ROOMS=${room_list}")

if(APSIS_BUILD_CLI AND APSIS_BUILD_EDITOR)
    apsis_tests(editor apsis_controller apsis_actions apsis_cli apsis_game apsis_fuzz_targets)
    target_compile_definitions(editor_tests PRIVATE APSIS_CLI="$<TARGET_FILE:apsis>")
    add_dependencies(editor_tests apsis)
    add_test(NAME editor COMMAND editor_tests)

    add_library(apsis_fuzz_targets STATIC fuzz/targets.cpp)
    apsis_compile_options(apsis_fuzz_targets PRIVATE)
    target_link_libraries(apsis_fuzz_targets PUBLIC apsis_convert apsis_document)
    apsis_program(apsis-monkey SOURCES monkey/main.cpp monkey/monkey.cpp LINKS apsis_ui_shell apsis_imgui)
    foreach(target apsis_fuzz_targets apsis-monkey)
        target_compile_definitions(${target} PRIVATE APSIS_SOURCE_DIR="${PROJECT_SOURCE_DIR}" APSIS_DATA="${PROJECT_BINARY_DIR}/share/apsis")
    endforeach()
    set_target_properties(apsis-monkey PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_library(apsis_fuzz_main OBJECT fuzz/main.cpp)
    apsis_compile_options(apsis_fuzz_main PRIVATE)
    if(APSIS_SANITIZE MATCHES "fuzzer")
        apsis_program(apsis-fuzz SOURCES $<TARGET_OBJECTS:apsis_fuzz_main> LINKS apsis_fuzz_targets)
        target_link_options(apsis-fuzz PRIVATE -fsanitize=fuzzer)
    endif()

    # Always on a display of its own, so that it never takes over the mouse of whoever runs it.
    apsis_tests(gui)
    target_compile_definitions(gui_tests PRIVATE APSIS_EDITOR="$<TARGET_FILE:apsis-editor>" APSIS_CLI="$<TARGET_FILE:apsis>"
        APSIS_GAME="$<TARGET_FILE:apsis-play>")
    apsis_tests(opengl apsis_ui_shell apsis_imgui)
    set(on_own_display xvfb-run --auto-servernum "--server-args=-screen 0 1600x900x24 -noreset")
    add_test(NAME gui COMMAND ${on_own_display} $<TARGET_FILE:gui_tests>)
    add_test(NAME opengl COMMAND ${on_own_display} $<TARGET_FILE:opengl_tests>)
    add_test(NAME monkey COMMAND ${on_own_display} $<TARGET_FILE:apsis-monkey> 1 3000 ${CMAKE_CURRENT_BINARY_DIR})
    set_tests_properties(gui opengl monkey PROPERTIES RUN_SERIAL ON TIMEOUT 600 ENVIRONMENT "XDG_SESSION_TYPE=x11;WAYLAND_DISPLAY=")

    add_test(NAME ctypes COMMAND ${APSIS_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/runtime/ctypes_test.py)
    add_test(NAME ctypes_moves COMMAND ${APSIS_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/runtime/ctypes_moves_test.py)
    add_test(NAME ctypes_motion COMMAND ${APSIS_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/runtime/ctypes_motion_test.py)
    add_test(NAME schemas COMMAND ${APSIS_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/runtime/schema_test.py)
    set_tests_properties(ctypes ctypes_moves ctypes_motion schemas PROPERTIES ENVIRONMENT "APSIS_C=$<TARGET_FILE:apsis_c>;APSIS=$<TARGET_FILE:apsis>")
    add_test(NAME guide COMMAND ${APSIS_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/runtime/guide/guide_test.py)
    set_tests_properties(guide PROPERTIES ENVIRONMENT
        "APSIS_C=$<TARGET_FILE:apsis_c>;APSIS=$<TARGET_FILE:apsis>;CC=${CMAKE_C_COMPILER};CXX=${CMAKE_CXX_COMPILER}")
    add_subdirectory(runtime/bindings)
    if(APSIS_INSTALL)
        add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/runtime/install_test.sh ${PROJECT_BINARY_DIR})
    endif()

    find_package(benchmark REQUIRED)
    apsis_program(apsis-bench SOURCES bench/tick.cpp bench/previews.cpp support/big_levels.cpp LINKS apsis_jobs benchmark::benchmark)
    apsis_program(apsis-bench-solver SOURCES bench/solver.cpp support/levels.cpp support/solvable.cpp support/trials.cpp support/motion_trials.cpp support/prop_trials.cpp support/key_mechanism.cpp
        LINKS apsis_solver doctest::doctest)
    target_compile_definitions(apsis-bench-solver PRIVATE DOCTEST_CONFIG_DISABLE)
    apsis_program(apsis-bench-audit SOURCES bench/audit.cpp support/levels.cpp support/planted_traps.cpp LINKS apsis_audit doctest::doctest)
    target_compile_definitions(apsis-bench-audit PRIVATE DOCTEST_CONFIG_DISABLE)
    apsis_program(apsis-bench-advice SOURCES bench/advice.cpp support/big_levels.cpp LINKS apsis_audit)
    apsis_program(apsis-bench-routes SOURCES bench/routes.cpp LINKS apsis_audit)
    apsis_program(apsis-bench-huge SOURCES bench/huge.cpp bench/in_window.cpp support/big_levels.cpp support/programs.cpp LINKS apsis_ui_shell apsis_imgui)
    target_compile_definitions(apsis-bench-huge PRIVATE APSIS_EDITOR="$<TARGET_FILE:apsis-editor>" APSIS_CLI="$<TARGET_FILE:apsis>"
        APSIS_DATA="${PROJECT_BINARY_DIR}/share/apsis")
    apsis_program(apsis-bench-autotile SOURCES bench/autotile.cpp LINKS apsis_controller apsis_actions)
    apsis_program(apsis-bench-terrain SOURCES bench/terrain.cpp LINKS apsis_display apsis_analysis)
    apsis_program(apsis-bench-nudge SOURCES bench/nudge.cpp LINKS apsis_jobs)
    apsis_program(apsis-bench-frame SOURCES bench/frame.cpp LINKS apsis_api fmt::fmt benchmark::benchmark)
    apsis_program(apsis-bench-reload SOURCES bench/reload.cpp LINKS apsis_api)
    set(benches apsis-bench apsis-bench-frame apsis-bench-advice apsis-bench-audit apsis-bench-autotile apsis-bench-nudge apsis-bench-reload apsis-bench-routes apsis-bench-solver apsis-bench-huge apsis-bench-terrain)
    file(GLOB team_benches CONFIGURE_DEPENDS bench/team/*.cpp)
    foreach(source IN LISTS team_benches)
        get_filename_component(name ${source} NAME_WE)
        apsis_program(apsis-bench-${name} SOURCES ${source} support/big_levels.cpp LINKS apsis_controller)
        target_compile_definitions(apsis-bench-${name} PRIVATE APSIS_DATA="${PROJECT_BINARY_DIR}/share/apsis")
        list(APPEND benches apsis-bench-${name})
    endforeach()
    foreach(bench IN LISTS benches)
        target_compile_definitions(${bench} PRIVATE APSIS_SAMPLES="${PROJECT_SOURCE_DIR}/samples/levels/")
        set_target_properties(${bench} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    endforeach()
endif()
