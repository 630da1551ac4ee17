# Installs into BUILD/stage, and makes the zip and the installer of that in BUILD/packages. CMakeLists.txt runs it as a script.
cmake_minimum_required(VERSION 3.21)
set(name apsis-${VERSION}-windows)
set(stage ${BUILD}/stage)
set(tree ${stage}/${name})
set(zip ${BUILD}/packages/${name}.zip)
set(installer ${BUILD}/packages/${name}-setup.exe)
set(script ${CMAKE_CURRENT_LIST_DIR}/installer.nsi)

file(REMOVE_RECURSE ${tree})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix ${tree} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)

# The uninstaller goes by a list, so that it removes nothing that the user has put there. Backwards, a folder follows what it holds.
file(GLOB_RECURSE paths LIST_DIRECTORIES true RELATIVE ${tree} ${tree}/*)
list(REVERSE paths)
file(MD5 ${script} contents)
foreach(path IN LISTS paths)
    string(REPLACE "/" "\\" installed "$INSTDIR/${path}")
    if(IS_DIRECTORY ${tree}/${path})
        string(APPEND removals "RMDir \"${installed}\"\n")
    else()
        string(APPEND removals "Delete \"${installed}\"\n")
        file(MD5 ${tree}/${path} hash)
        string(APPEND contents "\n${hash} ${path}")
    endif()
endforeach()
file(WRITE ${stage}/removals.nsh "${removals}")

set(record ${stage}/packed.txt)
if(EXISTS ${record} AND EXISTS ${zip} AND EXISTS ${installer})
    file(READ ${record} packed)
    if(packed STREQUAL contents)
        return()
    endif()
endif()

file(REMOVE ${record})
file(MAKE_DIRECTORY ${BUILD}/packages)
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf ${zip} --format=zip ${name} WORKING_DIRECTORY ${stage} COMMAND_ERROR_IS_FATAL ANY)
execute_process(
    COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C.UTF-8 ${MAKENSIS} -V2 -WX -DVERSION=${VERSION} -DCOPYRIGHT=${COPYRIGHT} -DICON=${ICON}
        -DTREE=${tree} -DREMOVALS=${stage}/removals.nsh -DINSTALLER=${installer} ${script}
    COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${record} "${contents}")
