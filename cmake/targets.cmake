# How every target of ours is compiled.

find_program(APSIS_CCACHE ccache)
if(APSIS_CCACHE AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${APSIS_CCACHE})
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# The core's rooms also go into the shared library of the C interface.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

function(apsis_strict_options target)
    # Fused multiply-adds would make a run depend on what the optimiser inlined.
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno
        -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
    if(APSIS_WARNINGS_AS_ERRORS)
        target_compile_options(${target} PRIVATE -Werror)
    endif()
    if(APSIS_SANITIZE)
        target_compile_options(${target} PRIVATE -fsanitize=${APSIS_SANITIZE}
            -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
        target_link_options(${target} PUBLIC -fsanitize=${APSIS_SANITIZE})
    endif()
endfunction()

# `scope` is PUBLIC if what links the target is to see all of our headers too, and otherwise PRIVATE.
function(apsis_compile_options target scope)
    target_compile_features(${target} ${scope} cxx_std_20)
    target_include_directories(${target} ${scope}
        $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/core/include>)
    target_compile_definitions(${target} PRIVATE APSIS_PORTABLE_ANGLES)  # See apsis/vec2.h.
    apsis_strict_options(${target})
endfunction()

# Leaves in a list of sources those of the system that is built for. A name may end in _posix, _windows or _web. The
# browser takes the POSIX file, or the plain one, unless there is one of its own by that name.
function(apsis_keep_sources_of_system list)
    set(sources ${${list}})
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_posix\\.cpp$")
    else()
        list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
    endif()
    if(NOT EMSCRIPTEN)
        list(FILTER sources EXCLUDE REGEX "_web\\.cpp$")
    endif()
    foreach(source IN LISTS sources)
        # windows.h has macros that would clash with names in the rest of a batch.
        if(source MATCHES "_windows\\.cpp$")
            set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        endif()
        if(source MATCHES "^(.*)_web\\.cpp$")
            list(REMOVE_ITEM sources ${CMAKE_MATCH_1}.cpp ${CMAKE_MATCH_1}_posix.cpp)
        endif()
    endforeach()
    set(${list} ${sources} PARENT_SCOPE)
endfunction()

# apsis_room(folder USES rooms... PRIVATE libraries...) makes a library from the sources under the folder: apsis_sim
# from sim, and apsis_ui_panels from ui/panels. A room may include only what it USES and what those use; the "layers"
# test holds it to that.
function(apsis_room folder)
    cmake_parse_arguments(ROOM "" "" "USES;PRIVATE" ${ARGN})
    string(REPLACE "/" "_" target apsis_${folder})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    apsis_keep_sources_of_system(sources)
    add_library(${target} STATIC ${sources})
    apsis_compile_options(${target} PUBLIC)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    set(reach ${path})
    foreach(used IN LISTS ROOM_USES)
        string(REPLACE "/" "_" used apsis_${used})
        target_link_libraries(${target} PUBLIC ${used})
        get_target_property(further ${used} APSIS_REACH)
        list(APPEND reach ${further})
    endforeach()
    list(REMOVE_DUPLICATES reach)
    set_target_properties(${target} PROPERTIES APSIS_REACH "${reach}" APSIS_FOLDER ${path})
    set_property(GLOBAL APPEND PROPERTY APSIS_ROOMS ${target})
    target_link_libraries(${target} PRIVATE fmt::fmt ${ROOM_PRIVATE})
endfunction()

function(apsis_program name)
    cmake_parse_arguments(PROGRAM "" "" "SOURCES;LINKS" ${ARGN})
    add_executable(${name} ${PROGRAM_SOURCES})
    apsis_compile_options(${name} PRIVATE)
    target_link_libraries(${name} PRIVATE fmt::fmt ${PROGRAM_LINKS})
endfunction()
