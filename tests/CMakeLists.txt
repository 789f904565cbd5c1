find_package(benchmark REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(rapidcheck REQUIRED)

# Without Qt Test's definitions of the source and build folders, checkouts can share a compiler cache.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# A program of the test classes in some folders, with a CTest entry per class.
function(twinlane_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;USES;ENVIRONMENT")
    list(TRANSFORM arg_FOLDERS APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    add_executable(${name} ${sources} sanitizers/ThreadHooks.cpp)
    twinlane_moc_new_sources(${name})
    target_link_libraries(${name} PRIVATE test_support ${arg_USES})
    list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(class ${source} NAME_WE)
        add_test(NAME ${class} COMMAND ${name} ${class})
        set_tests_properties(${class} PROPERTIES TIMEOUT 600 ENVIRONMENT "${arg_ENVIRONMENT}")
    endforeach()
endfunction()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC core_calibration core_import core_report core_serve core_study nlohmann_json::nlohmann_json Qt6::Test rapidcheck)
target_compile_definitions(test_support PRIVATE TWINLANE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

twinlane_tests(core-tests FOLDERS core app USES core_bridge)
target_precompile_headers(core-tests PRIVATE <QtTest> <rapidcheck.h> <core/project/Project.h>)
add_dependencies(core-tests twinlane-cli)

if(TWINLANE_WINDOW)
    # The sanitizers judge our own code, and not what the libraries do among themselves.
    set(sanitizer_options TSAN_OPTIONS=ignore_noninstrumented_modules=1 ASAN_OPTIONS=malloc_context_size=2
        LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/sanitizers/leaks.txt:print_suppressions=0)
    twinlane_tests(window-tests FOLDERS editor viewer USES editor translations ENVIRONMENT ${sanitizer_options})
    target_precompile_headers(window-tests PRIVATE <QtTest> <QtWidgets> <core/project/Project.h>)
    add_dependencies(window-tests twinlane twinlane-cli)
    add_library(qt_hand_overs OBJECT EXCLUDE_FROM_ALL sanitizers/QtHandOvers.cpp)
    target_link_libraries(qt_hand_overs PRIVATE Qt6::Core)
    target_link_options(qt_hand_overs INTERFACE -rdynamic) # It looks up its own names.
    if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
        target_link_libraries(window-tests PRIVATE qt_hand_overs)
    endif()
    add_test(NAME AccessTestAt200Percent COMMAND window-tests AccessTest everyControlIsNamedReachableAndFits:Finnish)
    set_tests_properties(AccessTestAt200Percent PROPERTIES TIMEOUT 600 ENVIRONMENT "QT_SCALE_FACTOR=2;${sanitizer_options}")

    add_executable(twinlane-window-bench bench/WindowBenchmarks.cpp bench/CityBenchmarks.cpp editor/User.cpp)
    target_link_libraries(twinlane-window-bench PRIVATE editor test_support benchmark::benchmark)
endif()

add_executable(twinlane-bench bench/Benchmarks.cpp)
target_link_libraries(twinlane-bench PRIVATE core_archive benchmark::benchmark)

add_executable(twinlane-blockage-bench bench/BlockageBenchmark.cpp)
target_link_libraries(twinlane-blockage-bench PRIVATE core_project core_sim)

add_executable(twinlane-server-bench bench/ServerBenchmarks.cpp)
target_link_libraries(twinlane-server-bench PRIVATE test_support benchmark::benchmark)

add_subdirectory(fuzz)
add_subdirectory(system)
