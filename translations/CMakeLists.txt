find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB catalogs CONFIGURE_DEPENDS twinlane_*.ts)

qt_add_library(translations STATIC)
target_link_libraries(translations PRIVATE Qt6::Core)
qt_add_lrelease(translations TS_FILES ${catalogs} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(translations catalogs PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
