find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(twinlane-cli ${sources})
target_link_libraries(twinlane-cli PRIVATE core_calibration core_import core_report core_serve core_study CLI11::CLI11
                      nlohmann_json::nlohmann_json)
target_compile_definitions(twinlane-cli PRIVATE TWINLANE_VERSION="${PROJECT_VERSION}")

# A city's planning mostly waits for memory, which this allocator packs more closely. Sanitizers bring their own.
find_package(mimalloc 2.0 QUIET)
if(mimalloc_FOUND AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_link_libraries(twinlane-cli PRIVATE mimalloc)
    target_compile_definitions(twinlane-cli PRIVATE TWINLANE_MIMALLOC)
endif()
