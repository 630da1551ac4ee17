# The bindings are sources that a game copies. The build tree has them where an installation does, so that the sample
# game runs from either.
set(folder share/apsis/bindings)
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cs *.lua)
foreach(file IN LISTS files)
    configure_file(${file} ${PROJECT_BINARY_DIR}/${folder}/${file} COPYONLY)
endforeach()

# Writes the file by which the Lua module finds the library, in a tree that may be moved.
function(apsis_write_way_to_library prefix library_folder output)
    file(RELATIVE_PATH way ${prefix}/${folder}/love/apsis ${library_folder})
    file(CONFIGURE OUTPUT ${output} CONTENT "-- The way from here to the library's folder.\nreturn \"${way}\"\n")
endfunction()
# Windows keeps a DLL with the programs.
if(WIN32)
    set(built_in bin)
    set(installed_in ${CMAKE_INSTALL_BINDIR})
else()
    set(built_in lib)
    set(installed_in ${CMAKE_INSTALL_LIBDIR})
endif()
apsis_write_way_to_library(${PROJECT_BINARY_DIR} ${PROJECT_BINARY_DIR}/${built_in}
    ${PROJECT_BINARY_DIR}/${folder}/love/apsis/installed.lua)

if(APSIS_INSTALL)
    cmake_path(ABSOLUTE_PATH installed_in BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE library_folder)
    apsis_write_way_to_library(${CMAKE_INSTALL_PREFIX} ${library_folder} ${CMAKE_CURRENT_BINARY_DIR}/installed.lua)
    install(DIRECTORY csharp love DESTINATION ${folder})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/installed.lua DESTINATION ${folder}/love/apsis)
endif()
