# Makes the library ohhell_NAME of every source below this folder, or below the folders given.
# Reading the same headers again for each file would be most of the build's time, so they are precompiled.
function(ohhell_library name)
    set(folders ${ARGN})
    if(NOT folders)
        set(folders .)
    endif()
    list(TRANSFORM folders APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folders})
    add_library(ohhell_${name} STATIC ${sources})
    target_include_directories(ohhell_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_precompile_headers(ohhell_${name} PRIVATE
        <algorithm> <functional> <map> <memory> <optional> <string> <variant> <vector> <tl/expected.hpp>)
endfunction()
