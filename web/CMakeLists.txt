# The game for a browser, as WebAssembly. scripts/web builds it, and web/assemble.ts then puts it into the page.

# -O1 leaves out Binaryen's optimiser, which in conda-forge's Emscripten is older than the compiler.
add_link_options(-O1 -sASSERTIONS=0 -sENVIRONMENT=web -sMODULARIZE -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0 -sEXPORTED_RUNTIME_METHODS=FS -lembind --no-entry)

# apsis_take_folder(target folder NAMES patterns... [BUT names...]) compiles sources of a folder into the target, as one batch.
function(apsis_take_folder target folder)
    cmake_parse_arguments(TAKE "" "" "NAMES;BUT" ${ARGN})
    list(TRANSFORM TAKE_NAMES PREPEND ${PROJECT_SOURCE_DIR}/${folder}/)
    list(TRANSFORM TAKE_BUT PREPEND ${PROJECT_SOURCE_DIR}/${folder}/)
    file(GLOB sources CONFIGURE_DEPENDS ${TAKE_NAMES})
    list(REMOVE_ITEM sources ${TAKE_BUT} "")
    apsis_keep_sources_of_system(sources)
    target_sources(${target} PRIVATE ${sources})
    list(FILTER sources EXCLUDE REGEX "_web\\.cpp$")
    get_filename_component(batch ${folder} NAME)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${batch})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

apsis_program(apsis-player LINKS apsis_api apsis_fonts PkgConfig::stb)
# A bundle has each frame of an Aseprite file as a PNG, and the page is the window.
apsis_take_folder(apsis-player core/image NAMES decoding_web.cpp fonts.cpp pixels.cpp)
apsis_take_folder(apsis-player core/display NAMES *.cpp BUT gamepad.cpp key_names.cpp modifier_tracker.cpp window.cpp window_place_posix.cpp)
apsis_take_folder(apsis-player samples/game NAMES *.cpp)
set(scenery ${PROJECT_SOURCE_DIR}/samples/game/title.level.json)
target_link_options(apsis-player PRIVATE --embed-file=${scenery}@/title.level.json)
set_target_properties(apsis-player PROPERTIES LINK_DEPENDS ${scenery})

# `apsis simulate`, for the tests.
apsis_program(apsis-simulator SOURCES ${PROJECT_SOURCE_DIR}/tests/web/simulator_web.cpp LINKS apsis_analysis)
target_link_options(apsis-simulator PRIVATE -sEXPORT_NAME=createSimulator -sSINGLE_FILE)
