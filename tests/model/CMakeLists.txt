ohhell_tests(model test_support)
add_test(NAME model COMMAND model_tests)
