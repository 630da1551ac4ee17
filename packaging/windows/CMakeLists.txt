# What makes the binaries Windows's own, and the zip and the installer.
enable_language(RC)
find_program(APSIS_RSVG_CONVERT rsvg-convert REQUIRED)
find_program(APSIS_ICOTOOL icotool REQUIRED)
find_program(APSIS_MAKENSIS makensis REQUIRED)

set(drawing ${PROJECT_SOURCE_DIR}/packaging/apsis.svg)
set(icon ${CMAKE_CURRENT_BINARY_DIR}/apsis.ico)
# The sizes that Windows asks for at the scales from 100% to 200%, and the one for Explorer's large views.
foreach(size 16 20 24 32 40 48 64 256)
    list(APPEND draw_sizes COMMAND ${APSIS_RSVG_CONVERT} --width ${size} --height ${size} --output ${size}.png ${drawing})
    list(APPEND pictures ${size}.png)
endforeach()
list(TRANSFORM pictures PREPEND --raw= AT -1)  # The largest stays a PNG.
add_custom_command(OUTPUT ${icon} ${draw_sizes} COMMAND ${APSIS_ICOTOOL} --create --output ${icon} ${pictures}
    DEPENDS ${drawing} VERBATIM)
add_custom_target(apsis_icon DEPENDS ${icon})

set(manifest ${CMAKE_CURRENT_SOURCE_DIR}/program.manifest)
file(STRINGS ${PROJECT_SOURCE_DIR}/LICENSE copyright REGEX "^Copyright")

function(apsis_resources target file_name file_type description)
    configure_file(resources.rc.in ${target}.rc @ONLY)
    add_library(${target}_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${target}.rc PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
    set_target_properties(${target}_resources PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    add_dependencies(${target}_resources apsis_icon)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}_resources>)
endfunction()
apsis_resources(apsis apsis.exe VFT_APP "Apsis command")
apsis_resources(apsis-editor apsis-editor.exe VFT_APP "Apsis")
apsis_resources(apsis-play apsis-play.exe VFT_APP "Apsis Player")
apsis_resources(apsis_c apsis_c.dll VFT_DLL "Apsis runtime")
set_target_properties(apsis-editor apsis-play PROPERTIES WIN32_EXECUTABLE ON)

# These spend their time waiting for the user, or in the rooms that they call. At -O1 they compile far sooner.
foreach(room actions app cli commands controller ui_dialogs ui_inspector ui_panels ui_shell ui_widgets)
    target_compile_options(apsis_${room} PRIVATE -O1)
endforeach()
foreach(program apsis-editor apsis-play)
    target_compile_options(${program} PRIVATE -O1)
endforeach()

# The names that C#, Lua and Microsoft's linker look for.
set_target_properties(apsis_c PROPERTIES PREFIX "" IMPORT_PREFIX "" IMPORT_SUFFIX .lib ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

# Windows has no hidden symbols, so the library is given a list of those to export: the functions of its header.
set(header ${PROJECT_SOURCE_DIR}/core/include/apsis/apsis_c.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(READ ${header} declarations)
string(REGEX MATCHALL "\nAPSIS_API [^(]+" exports "${declarations}")
list(TRANSFORM exports REPLACE ".*[ *\n]" "")
list(JOIN exports "\n" exports)
file(CONFIGURE OUTPUT apsis_c.def CONTENT "EXPORTS\n${exports}\n")
target_sources(apsis_c PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/apsis_c.def)

# The licences of what only these packages hold.
set(notices ${CMAKE_INSTALL_DOCDIR}/third_party)
foreach(package box2d cairo fmtlib glfw3 imgui libpolyclipping libzstd pugixml)
    install(FILES ${APSIS_SOURCES}/${package}/debian/copyright DESTINATION ${notices} RENAME ${package}.copyright)
endforeach()
apsis_install_notices(gcc-mingw-w64-base mingw-w64-common libz-mingw-w64-dev libstb-dev libpixman-1-0 libpcre2-8-0 nsis-common)
install(FILES ${APSIS_SOURCES}/cairo/COPYING-MPL-1.1 DESTINATION ${notices})
install(FILES /usr/share/common-licenses/Apache-2.0 /usr/share/common-licenses/CC0-1.0 /usr/share/common-licenses/GPL-3
    /usr/share/common-licenses/LGPL-2.1 DESTINATION ${notices})

add_custom_target(apsis_packages
    COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DVERSION=${PROJECT_VERSION} -DICON=${icon} -DCOPYRIGHT=${copyright}
        -DMAKENSIS=${APSIS_MAKENSIS} -P ${CMAKE_CURRENT_SOURCE_DIR}/make_packages.cmake
    VERBATIM)
add_dependencies(apsis_packages apsis apsis-editor apsis-play apsis_c apsis-love-game)
