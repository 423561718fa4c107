# Makes the library ohhell_NAME of every source below this folder, or below the folders given. A folder
# after EXCEPT is left out.
#
# Reading the same headers, and compiling the same templates, again for each file would be most of the build's time.
# So with CMAKE_UNITY_BUILD, which ./run and ./check set, a library's sources are compiled as one. Two files of one
# library must therefore not give the same name to different things, even in an anonymous namespace.
function(ohhell_library name)
    cmake_parse_arguments(PARSE_ARGV 1 given "" EXCEPT "")
    set(folders ${given_UNPARSED_ARGUMENTS})
    if(NOT folders)
        set(folders .)
    endif()
    list(TRANSFORM folders APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folders})
    if(given_EXCEPT)
        list(FILTER sources EXCLUDE REGEX "/${given_EXCEPT}/")
    endif()
    add_library(ohhell_${name} STATIC ${sources})
    add_dependencies(ohhell_${name} check_layers)
    target_include_directories(ohhell_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    set_target_properties(ohhell_${name} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
    if(NOT CMAKE_UNITY_BUILD)
        # Reading these is half of the time that a source takes by itself.
        target_precompile_headers(ohhell_${name} PRIVATE <algorithm> <array> <chrono> <filesystem> <functional> <map>
            <memory> <optional> <ranges> <set> <string> <variant> <vector> <fmt/format.h> <tl/expected.hpp>)
    endif()
endfunction()
