cmake_minimum_required(VERSION 3.25)
project(ohhell VERSION 1.1.0 LANGUAGES C CXX)

option(OHHELL_APP "Build the program; without it, only model/ and db/" ON)
option(OHHELL_TESTS "Offer the target `tests`" ON)
option(OHHELL_WERROR "Treat warnings as errors" OFF)
option(OHHELL_SANITIZE "Build with ASan and UBSan" OFF)
option(OHHELL_FUZZ "Build the fuzzers; needs clang" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Assertions and bounds checks stay in: stopping at a bug loses nothing, and saving its result might.
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
add_compile_definitions(_GLIBCXX_ASSERTIONS)

# GCC 12 reports std::string's operator+ and std::optional falsely under the two that are off.
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wold-style-cast -Wnon-virtual-dtor
    "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>")
# GCC collects its garbage so often that a tenth of its time goes on that. This lets it use a gigabyte first.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1000000>)
if(OHHELL_WERROR)
    add_compile_options(-Werror)
endif()
if(OHHELL_SANITIZE)
    # With these checks, -Og compiles sooner than -O0.
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer -g1 -Og)
    add_link_options(-fsanitize=address,undefined)
endif()

if(OHHELL_FUZZ)
    # Clang 19 refuses an enum trick in Boost 1.74.
    add_compile_options(-O1 -fsanitize=fuzzer-no-link -Wno-enum-constexpr-conversion)
endif()

include(cmake/Dependencies.cmake)
include(cmake/Library.cmake)

# Every library waits for this; see ohhell_library().
file(GLOB_RECURSE product_sources CONFIGURE_DEPENDS model/*.?pp db/*.?pp app/*.?pp)
add_custom_command(OUTPUT layers.checked
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake
    COMMAND ${CMAKE_COMMAND} -E touch layers.checked
    DEPENDS ${product_sources} cmake/CheckLayers.cmake
    COMMENT "Checking who includes whom")
add_custom_target(check_layers DEPENDS layers.checked)

add_subdirectory(model)
add_subdirectory(db)
if(OHHELL_APP)
    add_subdirectory(app)
    # Optimising CLI11 fully takes longer than all the other commands. Not -O0: the linker would take this
    # file's slow copies of std::string's members for the whole program.
    set_source_files_properties(app/cli/command_line.cpp DIRECTORY app PROPERTIES
        COMPILE_OPTIONS "$<$<CONFIG:Release>:-O1>" SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
    if(WIN32)
        add_subdirectory(installer/windows)
    else()
        add_subdirectory(installer)
    endif()
endif()
if(OHHELL_TESTS)
    enable_testing()
    # Optimising the tests' own code takes far longer than it saves. But with no optimising at all, it overflows
    # Windows' object format.
    add_compile_options($<IF:$<PLATFORM_ID:Windows>,-Og,-O0>)
    set(CMAKE_UNITY_BUILD_BATCH_SIZE 6)
    add_subdirectory(tests/system EXCLUDE_FROM_ALL)
    add_subdirectory(tests EXCLUDE_FROM_ALL)
endif()
