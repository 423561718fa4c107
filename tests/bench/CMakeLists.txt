pkg_check_modules(xdamage REQUIRED IMPORTED_TARGET x11 xdamage)

add_executable(bare_window baseline/bare_window.cpp)
target_include_directories(bare_window PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(bare_window PRIVATE wx SQLiteCpp SQLite::SQLite3)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bench ${sources})
target_link_libraries(bench PRIVATE test_driver test_histories SQLiteCpp SQLite::SQLite3 PkgConfig::xdamage
    ${LIBXLSXWRITER})
target_compile_definitions(bench PRIVATE
    OHHELL_PROGRAM="$<TARGET_FILE:ohhell>" BARE_WINDOW="$<TARGET_FILE:bare_window>")
set_source_files_properties(screen_watch.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(bench ohhell bare_window)

# The baselines must not be slowed by the tests' -O0.
foreach(target bare_window bench)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O2>)
endforeach()
