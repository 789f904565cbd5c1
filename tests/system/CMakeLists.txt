find_package(fastcdr QUIET)
find_package(fastrtps 2.9 QUIET)
if(TARGET twinlane-ros2 AND fastrtps_FOUND)
    add_executable(twinlane-fastdds-peer FastDdsPeer.cpp)
    target_link_libraries(twinlane-fastdds-peer PRIVATE fastrtps)
    set_target_properties(twinlane-fastdds-peer PROPERTIES AUTOMOC OFF)
endif()

# Each runs in a network namespace of its own, and says why if it is skipped.
find_program(PYTHON_PROGRAM python3 HINTS /usr/bin)
if(PYTHON_PROGRAM)
    foreach(class PythonClientTest Ros1Test Ros2Test SharedStudyTest)
        add_test(NAME ${class} COMMAND ${PYTHON_PROGRAM} -B ${CMAKE_CURRENT_SOURCE_DIR}/isolated.py
                                       ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} ${class})
        set_tests_properties(${class} PROPERTIES LABELS system TIMEOUT 600 SKIP_RETURN_CODE 77)
    endforeach()
endif()
