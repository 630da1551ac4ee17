# The editor finds the samples and the starter sprites in share/apsis, beside its bin folder.
file(GLOB sample_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} levels/*.json prefabs/*.json sprites/*.json sprites/*.png)
foreach(file IN LISTS sample_files)
    configure_file(${file} ${PROJECT_BINARY_DIR}/share/apsis/${file} COPYONLY)
endforeach()

apsis_program(apsis-paint-sprites SOURCES sprites/paint.cpp LINKS apsis_format apsis_scene apsis_image)
set_target_properties(apsis-paint-sprites PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)
