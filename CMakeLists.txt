cmake_minimum_required(VERSION 3.25)
project(Twinlane VERSION 0.1.0 LANGUAGES CXX)

option(TWINLANE_WINDOW "Build the desktop application, which needs Qt" ON)
option(TWINLANE_TESTS "Build the tests and benchmarks, which need Qt" ${TWINLANE_WINDOW})

include(tools/cmake/Toolchain.cmake)
include(tools/cmake/Layers.cmake)

add_subdirectory(core)
add_subdirectory(app/cli)
add_subdirectory(app/ros)

if(TWINLANE_WINDOW OR TWINLANE_TESTS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Concurrent Svg Quick QuickWidgets Quick3D Test)
    set(CMAKE_AUTOMOC ON)
    set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS) # Qt 6.4's moc cannot parse that header, so it skips it.
    add_compile_definitions(QT_NO_SIGNALS_SLOTS_KEYWORDS) # Roads have signals too.
endif()

if(TWINLANE_WINDOW)
    add_subdirectory(resources)
    add_subdirectory(translations)
    add_subdirectory(viewer)
    add_subdirectory(editor)
    add_subdirectory(app/desktop)
endif()

include(tools/cmake/Install.cmake)

if(TWINLANE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
