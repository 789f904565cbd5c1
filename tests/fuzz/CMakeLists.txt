# Any compiler keeps it compiling, but only Clang has libFuzzer to link it with.
add_library(fuzzer OBJECT Fuzzer.cpp)
target_link_libraries(fuzzer PUBLIC test_support)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(twinlane-fuzz)
    target_link_libraries(twinlane-fuzz PRIVATE fuzzer)
    target_link_options(twinlane-fuzz PRIVATE -fsanitize=fuzzer)
endif()
