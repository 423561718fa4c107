# The Debian packages that provide these are listed in installer/packages.txt.

find_package(PkgConfig REQUIRED)
find_package(Boost 1.74 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(tl-expected REQUIRED)
find_library(LIBCSV csv REQUIRED)
# Not by pkg-config: on Debian 13, xlsxwriter.pc requires minizip, which its package does not install.
find_library(LIBXLSXWRITER xlsxwriter REQUIRED)
pkg_check_modules(expat REQUIRED IMPORTED_TARGET expat)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(muparser REQUIRED IMPORTED_TARGET muparser)
pkg_check_modules(tomlplusplus REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

# Makes a target of these parts of wxWidgets.
function(ohhell_find_wx target)
    find_package(wxWidgets 3.2 REQUIRED COMPONENTS ${ARGN})
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${wxWidgets_INCLUDE_DIRS})
    target_link_libraries(${target} INTERFACE ${wxWidgets_LIBRARIES})
    # Without the last, "Zoë" in a std::string silently becomes an empty wxString in the C locale.
    target_compile_definitions(${target} INTERFACE ${wxWidgets_DEFINITIONS} wxNO_IMPLICIT_WXSTRING_ENCODING)
endfunction()

# wxBase has no windows and needs no display. db/system decodes text and reads translations with it.
ohhell_find_wx(wx_base base)
target_compile_definitions(wx_base INTERFACE wxUSE_GUI=0)

if(OHHELL_APP)
    find_package(CLI11 REQUIRED)
    ohhell_find_wx(wx core base)
    pkg_check_modules(pangocairo REQUIRED IMPORTED_TARGET pangocairo cairo-pdf)
    pkg_check_modules(gtk REQUIRED IMPORTED_TARGET gtk+-3.0)
endif()
