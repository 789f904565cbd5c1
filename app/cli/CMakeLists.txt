find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(twinlane-cli ${sources})
target_link_libraries(twinlane-cli PRIVATE core_import core_project core_recording core_roadcheck core_report core_sim CLI11::CLI11
                      nlohmann_json::nlohmann_json)
target_compile_definitions(twinlane-cli PRIVATE TWINLANE_VERSION="${PROJECT_VERSION}")
