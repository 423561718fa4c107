ohhell_tests(cli ohhell_present test_support test_system nlohmann_json::nlohmann_json SQLiteCpp SQLite::SQLite3)
target_precompile_headers(cli_tests PRIVATE <filesystem> <nlohmann/json.hpp>)
target_compile_definitions(cli_tests PRIVATE
    OHHELL_PROGRAM="$<TARGET_FILE:ohhell>" OHHELL_SOURCE="${PROJECT_SOURCE_DIR}" OHHELL_VERSION="${PROJECT_VERSION}")
add_dependencies(cli_tests ohhell)
add_test(NAME cli COMMAND cli_tests)
