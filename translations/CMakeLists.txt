find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB catalogs CONFIGURE_DEPENDS twinlane_*.ts)

# Core has no Qt, so lupdate is told that Message("code", "text") marks a text, with the code as its context.
add_custom_target(update-translations
    COMMAND Qt6::lupdate -I . -locations none -no-obsolete -tr-function-alias QT_TRANSLATE_NOOP+=Message
            app core editor viewer -ts ${catalogs}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

qt_add_library(translations STATIC)
target_link_libraries(translations PRIVATE Qt6::Core)
qt_add_lrelease(translations TS_FILES ${catalogs} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(translations catalogs PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
