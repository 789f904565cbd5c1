# Fails if a source in FOLDER includes a header of ours from outside the VISIBLE layers. See Layers.cmake.

file(GLOB_RECURSE sources ${FOLDER}/*.cpp ${FOLDER}/*.h)
foreach(source IN LISTS sources)
    file(STRINGS ${source} includes REGEX "^#include \".*\\.h\"")
    list(FILTER includes EXCLUDE REGEX "\"(${VISIBLE})/")
    if(includes)
        message(FATAL_ERROR "${source} reaches outside its layer: ${includes}")
    endif()
endforeach()
file(TOUCH ${STAMP})
