file(GLOB sources CONFIGURE_DEPENDS *.cpp ${this_system}/*.cpp)
add_library(test_support STATIC ${sources})
target_link_libraries(test_support PUBLIC ohhell_model doctest::doctest $<TARGET_NAME_IF_EXISTS:rapidcheck>)
target_compile_definitions(test_support PUBLIC OHHELL_ON_WINDOWS=$<PLATFORM_ID:Windows>)
target_precompile_headers(test_support PRIVATE ${test_headers})
# It must define doctest's macro before the header is first read.
set_source_files_properties(main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
