# Puts the game together in share/apsis/love: its Lua, and its level as a bundle, since LÖVE reads nothing outside a game.
set(game ${PROJECT_BINARY_DIR}/share/apsis/love)
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.lua)
foreach(script IN LISTS scripts)
    configure_file(${script} ${game}/${script} COPYONLY)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS *.json ../art/meadow/*)
add_custom_command(OUTPUT ${game}/level/bundle.json
    COMMAND apsis export ${CMAKE_CURRENT_SOURCE_DIR}/windfall.level.json --to bundle --out ${game}/level
    DEPENDS apsis ${sources} VERBATIM)
add_custom_target(apsis-love-game ALL DEPENDS ${game}/level/bundle.json)
add_dependencies(apsis-love-game apsis_c)

if(APSIS_INSTALL)
    install(DIRECTORY ${game} DESTINATION share/apsis)
endif()
