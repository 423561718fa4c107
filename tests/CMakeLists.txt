add_custom_target(tests)

# Nearly every test reads these, so they are precompiled.
set(test_headers
    <algorithm> <functional> <map> <memory> <optional> <sstream> <string> <variant> <vector>
    <doctest/doctest.h> <tl/expected.hpp>)

# Makes the test program NAME_tests of every source in this folder, linked to the libraries given.
# They are compiled several as one, so the tests of one folder must not give one name to two things.
function(ohhell_tests name)
    file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*.cpp)
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE doctest::doctest ${ARGN} ${needed_by_every_program})
    target_precompile_headers(${name}_tests PRIVATE ${test_headers})
    add_dependencies(tests ${name}_tests)
endfunction()

add_test(NAME layers
    COMMAND ${CMAKE_COMMAND} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/layers -P ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.cmake)

add_subdirectory(support)
add_subdirectory(model)
if(OHHELL_APP)
    add_subdirectory(db)
    add_subdirectory(phones)
    add_subdirectory(app)
    add_subdirectory(cli)
endif()
# These drive the window through X and GTK. For Windows, .ci/windows types into it.
if(OHHELL_APP AND NOT WIN32)
    add_subdirectory(ui)
    add_subdirectory(histories)
    add_subdirectory(bench)
    add_subdirectory(soak)
endif()
if(NOT WIN32)
    add_subdirectory(fuzz)
endif()
