# The editor and the game find these in share/apsis, beside their bin folder.
file(GLOB sample_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    art/*/*.art.json art/*/*.png art/*/*.aseprite game/*.json levels/*.json prefabs/*.json sprites/*.json sprites/*.png)
foreach(file IN LISTS sample_files)
    configure_file(${file} ${PROJECT_BINARY_DIR}/share/apsis/${file} COPYONLY)
    get_filename_component(folder ${file} DIRECTORY)
    if(APSIS_INSTALL)
        install(FILES ${file} DESTINATION share/apsis/${folder})
    endif()
endforeach()

if(APSIS_BUILD_CLI)
    add_subdirectory(love)
endif()

apsis_program(apsis-paint-sprites SOURCES sprites/paint.cpp LINKS apsis_format apsis_scene apsis_image)
set_target_properties(apsis-paint-sprites PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)

if(APSIS_BUILD_EDITOR)
    apsis_room(game USES display PRIVATE nlohmann_json::nlohmann_json)
    target_link_libraries(apsis_game PUBLIC apsis::core)
    # The game reaches a level only through the public headers, as any other game would.
    set_target_properties(apsis_game PROPERTIES APSIS_REACH "samples/game;core/display;core/base;core/platform")
    apsis_program(apsis-play SOURCES game/main.cpp LINKS apsis_game CLI11::CLI11)
    add_dependencies(apsis-editor apsis-play)
endif()

# Wick is a project of its own, which sees only what an installed Apsis offers.
if(APSIS_BUILD_WICK)
    add_subdirectory(wick)
    apsis_strict_options(wick_rules)
    apsis_strict_options(apsis-wick)
endif()
