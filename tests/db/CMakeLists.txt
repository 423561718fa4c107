ohhell_tests(db ohhell_db test_support test_system SQLiteCpp SQLite::SQLite3 nlohmann_json::nlohmann_json
    PkgConfig::libzip PkgConfig::xlsxwriter)
add_test(NAME db COMMAND db_tests)
