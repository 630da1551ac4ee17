# What runs under Wine, beside the tests of the core and of the C interface. Windows takes a path with no drive, such as
# APSIS_SOURCE_DIR, to be on the current one, which is where Wine shows the host's files.
apsis_tests(editor apsis_controller apsis_actions apsis_cli ZLIB::ZLIB ONLY command.cpp desk.cpp web_player.cpp cli/*.cpp document/*.cpp)
target_compile_definitions(editor_tests PRIVATE APSIS_CLI="$<TARGET_FILE:apsis>")
add_dependencies(editor_tests apsis)
add_test(NAME editor COMMAND editor_tests)

# As one source, they would have more sections than MinGW's assembler can name.
if(CMAKE_UNITY_BUILD_BATCH_SIZE EQUAL 0)
    set_target_properties(core_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 20)
endif()

apsis_program(stand_in SOURCES windows/stand_in_windows.cpp LINKS apsis_base)
set_target_properties(stand_in PROPERTIES UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set_property(SOURCE core/platform/process_test_windows.cpp editor/cli/cli_test_windows.cpp
    PROPERTY COMPILE_DEFINITIONS APSIS_STAND_IN="$<TARGET_FILE:stand_in>")
# They take the command's manifest, by which narrow text is UTF-8.
foreach(program core_tests editor_tests stand_in)
    target_sources(${program} PRIVATE $<TARGET_OBJECTS:apsis_resources>)
endforeach()

get_directory_property(programs BUILDSYSTEM_TARGETS)
add_custom_target(apsis_windows_tests)
add_dependencies(apsis_windows_tests ${programs})

foreach(name binaries both_systems installer window)
    add_test(NAME ${name} COMMAND ${APSIS_PYTHON} -B ${CMAKE_CURRENT_LIST_DIR}/${name}_test.py)
endforeach()
# Both open windows, and write in the user's folders.
set_tests_properties(installer window PROPERTIES RUN_SERIAL ON)
get_directory_property(all_tests TESTS)
set_tests_properties(${all_tests} PROPERTIES TIMEOUT 900)
