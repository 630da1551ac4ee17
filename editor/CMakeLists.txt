apsis_room(image USES math PRIVATE PkgConfig::stb)
apsis_room(convert USES analysis image)

if(APSIS_BUILD_CLI)
    apsis_room(cli USES convert PRIVATE CLI11::CLI11)
    apsis_program(apsis SOURCES cli/main.cpp LINKS apsis_cli)
    target_compile_definitions(apsis_cli PRIVATE APSIS_VERSION="${PROJECT_VERSION}")
endif()
