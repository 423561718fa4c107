# On Linux these come from the packages in installer/packages.txt. For Windows, installer/windows/libraries builds
# them.

if(WIN32)
    set(PKG_CONFIG_ARGN --static)
    set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
endif()

find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_library(LIBCSV csv REQUIRED)
# Not by pkg-config: on Debian 13, xlsxwriter.pc requires minizip, which its package does not install.
find_library(LIBXLSXWRITER xlsxwriter REQUIRED)
pkg_check_modules(expat REQUIRED IMPORTED_TARGET expat)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
if(OHHELL_APP)
    pkg_check_modules(pangocairo REQUIRED IMPORTED_TARGET pangocairo cairo-pdf)
    # The static one, so that a start with no phones loads nothing more.
    find_library(LIBQRCODEGEN NAMES libqrcodegen.a qrcodegen REQUIRED)
endif()

# Each of these finds the rest, and makes the targets wx_base, wx and system_toolkit. It also sets this_system,
# other_system and other_toolkit to the names of our folders for those.
if(WIN32)
    include(cmake/Windows.cmake)
else()
    include(cmake/Linux.cmake)
endif()

# wxBase has no windows and needs no display. db/system decodes text and reads translations with it.
target_compile_definitions(wx_base INTERFACE wxUSE_GUI=0)
# Without this, "Zoë" in a std::string silently becomes an empty wxString in the C locale.
add_compile_definitions(wxNO_IMPLICIT_WXSTRING_ENCODING)
