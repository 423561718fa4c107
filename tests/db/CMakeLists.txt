ohhell_tests(db ohhell_session test_support test_system SQLiteCpp SQLite::SQLite3 nlohmann_json::nlohmann_json
    PkgConfig::libzip ${LIBXLSXWRITER})
target_compile_definitions(db_tests PRIVATE OHHELL_SOURCE="${PROJECT_SOURCE_DIR}" OHHELL_DB_TESTS="$<TARGET_FILE:db_tests>")
add_test(NAME db COMMAND db_tests)
