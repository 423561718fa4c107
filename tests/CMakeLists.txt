find_package(doctest REQUIRED)
find_package(rapidcheck REQUIRED)

add_custom_target(tests)

# Makes the test program NAME_tests of every source in the folder NAME, and registers it with CTest.
function(ohhell_tests name)
    file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*.cpp)
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE doctest::doctest ${ARGN})
    add_dependencies(tests ${name}_tests)
endfunction()

foreach(folder support model db cli ui)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
        add_subdirectory(${folder})
    endif()
endforeach()
