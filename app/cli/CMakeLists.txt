find_package(CLI11 2.1 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(twinlane-cli ${sources})
target_link_libraries(twinlane-cli PRIVATE core_project core_report core_sim CLI11::CLI11)
target_compile_definitions(twinlane-cli PRIVATE TWINLANE_VERSION="${PROJECT_VERSION}")
