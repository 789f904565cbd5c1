# CMake 3.25 runs moc again when a CMake file changes, but not when a glob gains a source. So this lists the
# target's sources in a CMake file.
function(twinlane_moc_new_sources target)
    get_target_property(sources ${target} SOURCES)
    set(listing ${CMAKE_CURRENT_BINARY_DIR}/${target}-sources.cmake)
    file(CONFIGURE OUTPUT ${listing} CONTENT "# @sources@\n" @ONLY)
    include(${listing})
endfunction()

# twinlane_layer(<folder> [USES <folder>...])
#
# Makes a static library, named like core_road, of the sources in a folder (given from the project's root)
# and below it. The folder may include only itself, the layers it USES and the layers that they use; the
# build fails on any other include.
function(twinlane_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
    string(REPLACE "/" "_" target ${folder})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS
         ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    twinlane_moc_new_sources(${target})

    set(visible ${folder})
    foreach(used IN LISTS arg_USES)
        string(REPLACE "/" "_" used_target ${used})
        target_link_libraries(${target} PUBLIC ${used_target})
        get_target_property(inherited ${used_target} VISIBLE_LAYERS)
        list(APPEND visible ${inherited})
    endforeach()
    list(REMOVE_DUPLICATES visible)
    set_target_properties(${target} PROPERTIES VISIBLE_LAYERS "${visible}")

    list(JOIN visible "|" pattern)
    set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${target}.includes)
    add_custom_command(OUTPUT ${stamp}
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/${folder} -DVISIBLE=${pattern} -DSTAMP=${stamp}
                -P ${PROJECT_SOURCE_DIR}/tools/cmake/CheckIncludes.cmake
        DEPENDS ${sources}
        COMMENT "Checking the includes of ${folder}"
        VERBATIM)
    add_custom_target(${target}_includes ALL DEPENDS ${stamp})
endfunction()
