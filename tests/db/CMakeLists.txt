ohhell_tests(db ohhell_db test_support test_system SQLiteCpp SQLite::SQLite3)
add_test(NAME db COMMAND db_tests)
