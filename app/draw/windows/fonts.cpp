// Pango can use Windows' own text system, but then sees only installed fonts, and finds no other font for a
// letter that one lacks. So it uses FreeType here too, with fonts that come with the program. Text is then as
// wide on every computer as it is in the tests.

#include "app/draw/fonts.hpp"

#include <windows.h>

#include <filesystem>
#include <mutex>

#include <cairo-win32.h>
#include <fontconfig/fontconfig.h>
#include <pango/pango.h>

#include "db/system/paths.hpp"
#include "db/system/places.hpp"
#include "db/system/process.hpp"

namespace ohhell {
namespace {

void add_font(FcConfig* fonts, const std::filesystem::path& file) {
    FcConfigAppFontAddFile(fonts, reinterpret_cast<const FcChar8*>(utf8_of(file).c_str()));
}

void choose_fonts() {
    // Linked statically, Cairo sets up its locks only when the first such surface is made.
    cairo_surface_destroy(cairo_win32_surface_create_with_dib(CAIRO_FORMAT_RGB24, 1, 1));
    g_setenv("PANGOCAIRO_BACKEND", "fc", TRUE);

    FcConfig* fonts = FcConfigCreate();
    // DejaVu has the suits, ticks and arrows, and Arabic and Hebrew.
    for (const char* name :
         {"NotoSans-Regular.ttf", "NotoSans-Bold.ttf", "DejaVuSans.ttf", "DejaVuSans-Bold.ttf"}) {
        const std::filesystem::path file = program_folder() / "fonts" / name;
        add_font(fonts, file);
        // So that Windows can measure the words on a control.
        AddFontResourceExW(file.c_str(), FR_PRIVATE, nullptr);
    }
    // For names in other scripts: Chinese and Japanese, Korean, those of India, Thai, those of Africa, and
    // emoji. Reading all of Windows' fonts would take seconds.
    for (const char* name : {"msyh.ttc", "malgun.ttf", "Nirmala.ttf", "Nirmala.ttc", "LeelawUI.ttf",
                             "ebrima.ttf", "seguiemj.ttf"})
        add_font(fonts, path_from_utf8(environment_variable("WINDIR")) / "Fonts" / name);
    FcConfigSetCurrent(fonts);
}

}  // namespace

void load_fonts() {
    static std::once_flag once;
    std::call_once(once, choose_fonts);
}

}  // namespace ohhell
