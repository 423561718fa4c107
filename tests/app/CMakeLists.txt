# The session, the presenters and the server for phones. It links no window toolkit.
ohhell_tests(app ohhell_present test_phone test_support test_system SQLiteCpp SQLite::SQLite3)
add_dependencies(app_tests translations)
add_test(NAME app COMMAND app_tests)
