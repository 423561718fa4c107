set(this_system windows)
set(other_system linux)
set(other_toolkit gtk)

# Everything is linked statically, for Windows 10 and later.
add_compile_definitions(UTF8PROC_STATIC ZIP_STATIC XML_STATIC CAIRO_WIN32_STATIC_BUILD
    NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
add_link_options(-static -Wl,--gc-sections -s)
# A folder compiled as one has more sections than the usual object format can count.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-mbig-obj>)

# These are only headers, and all are in one folder.
include_directories(SYSTEM ${OHHELL_LIBRARIES}/include)
foreach(library Boost::headers nlohmann_json::nlohmann_json tl::expected PkgConfig::tomlplusplus CLI11::CLI11
        doctest::doctest)
    add_library(${library} INTERFACE IMPORTED)
endforeach()
find_library(ZLIB libz.a REQUIRED)
list(APPEND LIBXLSXWRITER ${ZLIB})

find_package(wxWidgets 3.2 REQUIRED CONFIG)
add_library(wx_base INTERFACE IMPORTED)
target_link_libraries(wx_base INTERFACE wx::wxbase)
add_library(wx INTERFACE IMPORTED)
target_link_libraries(wx INTERFACE wx::wxcore)
add_library(system_toolkit INTERFACE IMPORTED)
target_link_libraries(system_toolkit INTERFACE dwmapi imm32)
# Otherwise the linker takes a function of this name from oleacc, for what wxWidgets reads as data.
add_link_options(-Wl,--undefined=IID_IAccessible)
link_libraries(uuid)
# Boost, Cairo and Pango need these, and do not say so.
string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -lbcrypt -lmsimg32 -ldwrite")
# For phones.
string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -lws2_32 -lmswsock -liphlpapi")

# Among other things, it makes arguments and the environment UTF-8. Every program needs it, the tests too.
enable_language(RC)
add_library(manifest OBJECT installer/windows/manifest.rc)
set_target_properties(manifest PROPERTIES COMPILE_OPTIONS "")
target_include_directories(manifest PRIVATE installer/windows)
set_source_files_properties(installer/windows/manifest.rc PROPERTIES
    OBJECT_DEPENDS ${PROJECT_SOURCE_DIR}/installer/windows/ohhell.manifest)
set(needed_by_every_program manifest)
