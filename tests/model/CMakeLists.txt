ohhell_tests(model test_support)
add_test(NAME model COMMAND model_tests)
target_compile_definitions(model_tests PRIVATE OHHELL_DOCS="${PROJECT_SOURCE_DIR}/docs")
