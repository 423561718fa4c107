# shellcheck shell=bash
# How each library is built for Windows. A recipe is named after its Debian source package. It runs in the
# unpacked source, and installs a static library under $prefix.
# shellcheck disable=SC2154  # installer/windows/libraries sets prefix and here.

# A library comes after those that it uses. The two lists do not use each other, so they are built at once.
# shellcheck disable=SC2034
window_libraries=(wxwidgets3.2 sqlite3 sqlitecpp libzip libxlsxwriter libcsv fmtlib utf8proc qr-code-generator)
# shellcheck disable=SC2034
text_libraries=(gettext libffi pcre2 glib2.0 freetype fontconfig pixman cairo fribidi harfbuzz pango1.0)
# Both lists use these.
# shellcheck disable=SC2034
first_libraries=(libpng1.6 expat)

# Their licences ask us to offer their sources with the program.
# shellcheck disable=SC2034
lgpl_libraries=(glib2.0 pango1.0 cairo fribidi libcsv gettext)

host=x86_64-w64-mingw32
# -O2 would take half as long again, and these libraries are not where the program's time goes.
optimise='-O1 -ffunction-sections'

with_cmake() {
    cmake -S . -B cross -G Ninja --toolchain "$here/toolchain.cmake" -DOHHELL_LIBRARIES="$prefix" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE="$optimise -DNDEBUG" "$@"
    cmake --build cross --parallel "$(nproc)" --target install
}

with_meson() {
    meson setup cross --cross-file "$here/meson-cross.ini" --prefix "$prefix" --libdir lib --buildtype plain \
        --default-library static --wrap-mode nodownload --auto-features disabled \
        -D{c,cpp}_args="$optimise -I$prefix/include -DCAIRO_WIN32_STATIC_BUILD -DXML_STATIC" \
        -D{c,cpp}_link_args="-L$prefix/lib" "$@"
    ninja -C cross -j "$(nproc)" install
}

with_autoconf() {
    ./configure --host=$host --prefix="$prefix" --disable-shared --enable-static --disable-dependency-tracking \
        CC=$host-gcc-posix CXX=$host-g++-posix CFLAGS="$optimise" CXXFLAGS="$optimise" \
        CPPFLAGS="-I$prefix/include" LDFLAGS="-L$prefix/lib" "$@"
}

# install_from FOLDER: after with_autoconf. Debian's patches make the generated files look out of date, though
# nothing that we build depends on the changes.
install_from() {
    make -C "$1" -j "$(nproc)" install {ACLOCAL,AUTOCONF,AUTOHEADER,AUTOMAKE}=true
}

# from_one_file NAME SOURCE HEADER [FLAG...]
from_one_file() {
    # shellcheck disable=SC2086
    $host-gcc-posix $optimise "${@:4}" -c "$2" -o "$1.o"
    $host-ar rcs "$prefix/lib/lib$1.a" "$1.o"
    cp "$3" "$prefix/include"
}

build_libpng1.6() {
    with_cmake -DPNG_{SHARED,TESTS,EXECUTABLES}=OFF -DZLIB_USE_STATIC_LIBS=ON
}

build_wxwidgets3.2() {
    with_cmake -DwxBUILD_SHARED=OFF -DwxBUILD_PRECOMP=ON -DwxUSE_{ZLIB,LIBPNG}=sys -DZLIB_USE_STATIC_LIBS=ON \
        -DwxUSE_{EXPAT,LIBJPEG,LIBTIFF,REGEX,XML,XRC,HTML,WXHTML_HELP,MS_HTML_HELP,HELP,RICHTEXT,STC,AUI}=OFF \
        -DwxUSE_{PROPGRID,RIBBON,WEBVIEW,WEBREQUEST,MEDIACTRL,OPENGL,SOCKETS,URL,PROTOCOL,FS_INET}=OFF \
        -DwxUSE_{DEBUGREPORT,GRID,MDI,MDI_ARCHITECTURE,DOC_VIEW_ARCHITECTURE,GRAPHICS_DIRECT2D,SVG}=OFF \
        -DwxUSE_{WIZARDDLG,TREELISTCTRL,ANIMATIONCTRL,DIALUP_MANAGER,JOYSTICK,FSWATCHER,SECRETSTORE}=OFF \
        -DwxUSE_{GIF,PCX,PNM,TGA,IFF,TARSTREAM,FS_ZIP,FS_ARCHIVE,ZIPSTREAM,ARCHIVE_STREAMS,IPC}=OFF \
        -DwxUSE_ACCESSIBILITY=ON
}

build_sqlite3() {
    # The one-file source is made by programs that run here, so this configures for Linux.
    ./configure --disable-tcl
    make sqlite3.c
    from_one_file sqlite3 sqlite3.c sqlite3.h -DSQLITE_ENABLE_COLUMN_METADATA -DSQLITE_OMIT_LOAD_EXTENSION
}

build_sqlitecpp() {
    with_cmake -DSQLITECPP_{INTERNAL_SQLITE,RUN_CPPLINT,RUN_CPPCHECK,USE_STACK_PROTECTION}=OFF \
        -DSQLITE_OMIT_LOAD_EXTENSION=ON
}

build_expat() {
    cd expat
    # Debian's patches are tried only as its autoconf build has them: with support for DTDs, and this macro as 1.
    # Our reader refuses a DTD all the same.
    sed -i 's/^#cmakedefine XML_DTD$/& 1/' expat_config.h.cmake
    with_cmake -DEXPAT_{SHARED_LIBS,BUILD_TOOLS,BUILD_EXAMPLES,BUILD_TESTS,BUILD_DOCS}=OFF
}

build_libzip() {
    with_cmake -DENABLE_{BZIP2,LZMA,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF \
        -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF -DZLIB_USE_STATIC_LIBS=ON
}

build_libxlsxwriter() {
    with_cmake -DUSE_NO_MD5=ON -DZLIB_USE_STATIC_LIBS=ON
}

build_libcsv() {
    from_one_file csv libcsv.c csv.h
}

build_qr-code-generator() {
    from_one_file qrcodegen c/qrcodegen.c c/qrcodegen.h
    install -D c/qrcodegen.h "$prefix/include/qrcodegen/qrcodegen.h"
}

build_fmtlib() {
    with_cmake -DFMT_{DOC,TEST}=OFF
}

build_utf8proc() {
    with_cmake
}

build_gettext() {
    cd gettext-runtime
    with_autoconf --disable-{java,csharp,c++,libasprintf} --enable-threads=windows
    install_from intl
}

build_libffi() {
    with_autoconf --disable-docs --disable-multi-os-directory
    make -j "$(nproc)" install
}

build_pcre2() {
    with_cmake -DPCRE2_BUILD_{PCRE2GREP,TESTS}=OFF
}

build_glib2.0() {
    with_meson -Dtests=false -Dxattr=false
}

build_freetype() {
    with_cmake -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON -D{FT_REQUIRE_ZLIB,ZLIB_USE_STATIC_LIBS}=ON
}

build_fontconfig() {
    # We give it our fonts by name, so none of its settings are installed.
    with_meson --prefer-static --sysconfdir "$PWD/unused" --datadir "$PWD/unused"
}

build_pixman() {
    with_meson -Dsse2=enabled
}

build_cairo() {
    # It cannot find out the byte order of floats for Windows, and its fortified calls need another library.
    with_autoconf --enable-{win32,pdf,png,ft,fc} --disable-{xlib,xcb,gobject,ps,svg,script,trace,interpreter} \
        ax_cv_c_float_words_bigendian=no CFLAGS="$optimise -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=0 -DCAIRO_WIN32_STATIC_BUILD"
    install_from src
}

build_fribidi() {
    with_meson -Ddocs=false
}

build_harfbuzz() {
    with_cmake -DHB_HAVE_{FREETYPE,GDI}=ON -DHB_BUILD_SUBSET=OFF
}

build_pango1.0() {
    with_meson --prefer-static -D{fontconfig,freetype}=enabled
}

# These are headers only, and the same for every system. They are linked into the prefix, which keeps the rest
# of /usr/include away from the cross-compiler.
# shellcheck disable=SC2034
header_packages=(libboost1.74-dev libtomlplusplus-dev nlohmann-json3-dev libexpected-dev libcli11-dev)
# The fonts, and the installer's own code.
# shellcheck disable=SC2034
other_packages=(fonts-noto-core fonts-dejavu-core nsis-common)
# shellcheck disable=SC2034
header_folders=(boost toml++ nlohmann tl CLI doctest)
# Parts of these are in the program too.
# shellcheck disable=SC2034
compiler_packages=(g++-mingw-w64-x86-64-posix mingw-w64-x86-64-dev libz-mingw-w64-dev)
