# The tests of the bindings. Mono, LuaJIT and LÖVE load the library as a game would.
find_program(APSIS_MCS mcs REQUIRED)
find_program(APSIS_MONO mono REQUIRED)
find_program(APSIS_LUAJIT luajit REQUIRED)

# C# 7.2 is the oldest that the binding is written for.
set(compile_csharp ${APSIS_MCS} -langversion:7.2 -checked+ -optimize+ -warn:4 -warnaserror)
set(csharp_binding ${PROJECT_SOURCE_DIR}/bindings/csharp/Apsis.cs)
add_custom_command(OUTPUT Apsis.dll COMMAND ${compile_csharp} -target:library -out:Apsis.dll ${csharp_binding}
    DEPENDS ${csharp_binding} VERBATIM)
foreach(program BindingTest Layout Scripted)
    add_custom_command(OUTPUT ${program}.exe
        COMMAND ${compile_csharp} -reference:Apsis.dll -out:${program}.exe ${CMAKE_CURRENT_SOURCE_DIR}/${program}.cs
        DEPENDS ${program}.cs ${CMAKE_CURRENT_BINARY_DIR}/Apsis.dll VERBATIM)
    list(APPEND csharp_programs ${program}.exe)
endforeach()
add_custom_target(csharp_tests ALL DEPENDS ${csharp_programs})

apsis_program(cpp_scripted SOURCES scripted.cpp LINKS apsis::core)
set_target_properties(cpp_scripted PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(share ${PROJECT_BINARY_DIR}/share/apsis)
set(here ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME csharp COMMAND ${APSIS_MONO} ${CMAKE_CURRENT_BINARY_DIR}/BindingTest.exe ${PROJECT_SOURCE_DIR})
add_test(NAME lua COMMAND ${APSIS_LUAJIT} ${here}/binding_test.lua ${PROJECT_SOURCE_DIR})
add_test(NAME love_rules COMMAND ${APSIS_LUAJIT} ${here}/windfall_test.lua ${share}/love)
add_test(NAME bindings_layout COMMAND ${APSIS_PYTHON} -B ${here}/layout_test.py)
add_test(NAME bindings_same_run COMMAND ${APSIS_PYTHON} -B ${here}/same_run_test.py)
add_test(NAME bindings_pages COMMAND ${APSIS_PYTHON} -B ${here}/pages_test.py)
add_test(NAME love COMMAND ${APSIS_PYTHON} -B ${here}/love_test.py)
set_tests_properties(csharp lua love_rules bindings_layout bindings_same_run bindings_pages love PROPERTIES TIMEOUT 300
    ENVIRONMENT "APSIS_BUILD=${PROJECT_BINARY_DIR};CC=${CMAKE_C_COMPILER};LD_LIBRARY_PATH=$<TARGET_FILE_DIR:apsis_c>;LUA_PATH=${share}/bindings/love/?.lua\;${share}/bindings/love/?/init.lua")
set_tests_properties(love PROPERTIES RUN_SERIAL ON)
