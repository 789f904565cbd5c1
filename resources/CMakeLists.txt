file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     cards/* examples/* icons/* roads/* shaders/* templates/* theme.qss)
qt_add_library(resources STATIC)
target_link_libraries(resources PRIVATE Qt6::Core)
qt_add_resources(resources twinlane PREFIX / FILES ${files})
