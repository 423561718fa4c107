pkg_check_modules(xtest REQUIRED IMPORTED_TARGET x11 xtst)

# A display, and hands and eyes for the window on it. The benchmark and the soak use them too.
file(GLOB sources CONFIGURE_DEPENDS driver/*.cpp)
add_library(test_driver STATIC ${sources})
target_link_libraries(test_driver PUBLIC ohhell_ui test_phone test_system PRIVATE PkgConfig::gtk PkgConfig::xtest)

ohhell_tests(ui test_driver test_support SQLiteCpp SQLite::SQLite3)
target_precompile_headers(ui_tests PRIVATE <filesystem> <fmt/format.h> <wx/wx.h>)
set_source_files_properties(main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(ui_tests PRIVATE OHHELL_PROGRAM="$<TARGET_FILE:ohhell>")
add_dependencies(ui_tests ohhell)
add_test(NAME ui COMMAND ui_tests)
