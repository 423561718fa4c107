find_package(doctest REQUIRED)
find_package(rapidcheck REQUIRED)

add_custom_target(tests)

# Nearly every test reads these, so they are precompiled.
set(test_headers
    <algorithm> <functional> <map> <memory> <optional> <sstream> <string> <variant> <vector>
    <doctest/doctest.h> <tl/expected.hpp>)

# Makes the test program NAME_tests of every source in this folder, linked to the libraries given.
# A source that defines DOCTEST_CONFIG_IMPLEMENT, to have its own main, needs SKIP_PRECOMPILE_HEADERS.
function(ohhell_tests name)
    file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*.cpp)
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE doctest::doctest ${ARGN})
    target_precompile_headers(${name}_tests PRIVATE ${test_headers})
    add_dependencies(tests ${name}_tests)
endfunction()

foreach(folder support model db cli ui)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
        add_subdirectory(${folder})
    endif()
endforeach()
