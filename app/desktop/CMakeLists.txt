add_executable(twinlane main.cpp)
target_link_libraries(twinlane PRIVATE editor translations)
target_compile_definitions(twinlane PRIVATE TWINLANE_VERSION="${PROJECT_VERSION}")
