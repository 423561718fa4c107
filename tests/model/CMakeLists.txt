ohhell_tests(model test_support)
add_test(NAME model COMMAND model_tests)
target_compile_definitions(model_tests PRIVATE OHHELL_DOCS="${PROJECT_SOURCE_DIR}/docs")
if(NOT WIN32)
    # Release 1.0.0 worked out formulas with muParser, and ours must agree with it.
    pkg_check_modules(muparser REQUIRED IMPORTED_TARGET muparser)
    target_sources(model_tests PRIVATE linux/old_formulas_test.cpp)
    target_link_libraries(model_tests PRIVATE PkgConfig::muparser)
endif()
