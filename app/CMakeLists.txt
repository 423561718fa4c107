ohhell_library(session session)
target_link_libraries(ohhell_session
    PUBLIC ohhell_store
    PRIVATE Boost::headers fmt::fmt PkgConfig::tomlplusplus)

ohhell_library(present present)
target_link_libraries(ohhell_present PUBLIC ohhell_session fmt::fmt)

# The page for phones is built into the program.
file(GLOB page_files CONFIGURE_DEPENDS web/page/*.html web/page/*.css web/page/*.js)
list(APPEND page_files ${PROJECT_SOURCE_DIR}/icons/ohhell.svg)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page_files})
set(page_file_list "")
foreach(file IN LISTS page_files)
    file(READ ${file} contents)
    cmake_path(GET file FILENAME name)
    string(APPEND page_file_list "    PageFile{\"${name}\", R\"page_file(${contents})page_file\"},\n")
endforeach()
configure_file(web/page_files.hpp.in page_files.hpp @ONLY)

ohhell_library(web web)
target_include_directories(ohhell_web PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(ohhell_web PUBLIC ohhell_present PRIVATE Boost::headers nlohmann_json::nlohmann_json)
# Boost 1.74's coroutines do not compile as C++20, and we use none.
target_compile_definitions(ohhell_web PRIVATE BOOST_ASIO_DISABLE_CO_AWAIT BOOST_BEAST_USE_STD_STRING_VIEW)

ohhell_library(draw draw EXCEPT draw/${other_system})
target_link_libraries(ohhell_draw PUBLIC ohhell_present PRIVATE PkgConfig::pangocairo ${LIBQRCODEGEN})

file(READ ${PROJECT_SOURCE_DIR}/icons/ohhell.svg icon_svg)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/icons/ohhell.svg)
configure_file(ui/icon_svg.hpp.in icon_svg.hpp @ONLY)

# The only target of the program that sees GTK, or Windows' own controls.
ohhell_library(platform ui/platform EXCEPT platform/${other_toolkit})
target_link_libraries(ohhell_platform PUBLIC ohhell_draw wx PRIVATE system_toolkit PkgConfig::pangocairo)
set_source_files_properties(ui/platform/gtk/keyboard_handover.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

ohhell_library(ui ui EXCEPT ui/platform)
# In two batches, so that both cores have work to the end.
set_target_properties(ohhell_ui PROPERTIES UNITY_BUILD_BATCH_SIZE 56)
target_include_directories(ohhell_ui PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(ohhell_ui PUBLIC ohhell_platform)

ohhell_library(cli cli)
target_link_libraries(ohhell_cli PUBLIC ohhell_draw PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

foreach(target ohhell_ui ohhell_cli)
    target_compile_definitions(${target} PRIVATE OHHELL_VERSION="${PROJECT_VERSION}")
endforeach()

# These spend their time in SQLite, the toolkit and Cairo. Built for size, they compile sooner and take less memory.
foreach(target ohhell_store ohhell_session ohhell_present ohhell_draw ohhell_ui ohhell_cli ohhell_web)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Os>)
endforeach()

find_program(MSGFMT msgfmt REQUIRED)
set(translations "")
foreach(language de es fr nl)
    set(folder ${PROJECT_BINARY_DIR}/locale/${language}/LC_MESSAGES)
    add_custom_command(OUTPUT ${folder}/ohhell.mo
        COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
        COMMAND ${MSGFMT} --check -o ${folder}/ohhell.mo ${CMAKE_CURRENT_SOURCE_DIR}/locale/${language}.po
        DEPENDS locale/${language}.po)
    list(APPEND translations ${folder}/ohhell.mo)
endforeach()

add_custom_target(translations DEPENDS ${translations})

add_executable(ohhell main.cpp)
add_dependencies(ohhell translations)
target_link_libraries(ohhell PRIVATE ohhell_cli ohhell_web ohhell_ui ${needed_by_every_program})

# The program reads all its relocations as it starts. Packed, they take half a megabyte less memory.
if(NOT CMAKE_CROSSCOMPILING AND NOT WIN32)
    include(CheckSourceRuns)
    set(CMAKE_REQUIRED_LINK_OPTIONS -Wl,-z,pack-relative-relocs)
    check_source_runs(CXX "int main() {}" OHHELL_CAN_PACK_RELOCATIONS)
    if(OHHELL_CAN_PACK_RELOCATIONS)
        target_link_options(ohhell PRIVATE ${CMAKE_REQUIRED_LINK_OPTIONS})
    endif()
endif()
