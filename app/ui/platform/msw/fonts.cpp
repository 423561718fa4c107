#include "app/ui/platform/pango/fonts.hpp"

#include <algorithm>

#include <pango/pangocairo.h>
#include <wx/settings.h>

#include "app/draw/fonts.hpp"
#include "app/ui/platform/font_loading.hpp"
#include "app/ui/platform/msw/fonts.hpp"
#include "app/ui/platform/scaling.hpp"
#include "app/ui/platform/text.hpp"

namespace ohhell::ui::platform {
namespace {

constexpr double dots_per_inch = 96;

int chosen_percent = 100;

PangoContext* new_context() {
    PangoContext* context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    // Our sizes are scaled already.
    pango_cairo_context_set_resolution(context, dots_per_inch);
    return context;
}

}  // namespace

double pixels_per_point() {
    constexpr double points_per_inch = 72;
    return dots_per_inch / points_per_inch;
}

void set_text_size(int percent) {
    chosen_percent = percent;
}

double text_pixels() {
    constexpr double least_points = 11;
    static const double points =
        std::max(least_points, wxSystemSettings::GetFont(wxSYS_DEFAULT_GUI_FONT).GetFractionalPointSize());
    return points * pixels_per_point() * display_scale() * chosen_percent / 100;
}

std::string font_family() {
    return usual_font;
}

Font font_of(double pixels, bool bold) {
    Font font(pango_font_description_new());
    pango_font_description_set_family(font.get(), font_family().c_str());
    pango_font_description_set_size(font.get(), pango_size_of(pixels));
    pango_font_description_set_weight(font.get(), bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    return font;
}

PangoLayout* new_layout() {
    const Owned<PangoContext> context(new_context());
    pango_context_set_font_description(context.get(), font_of(text_pixels(), false).get());
    return pango_layout_new(context.get());
}

wxFont font_for_controls() {
    return wxFontInfo(wxSize(0, wxRound(text_pixels()))).FaceName(wxString::FromUTF8(usual_font));
}

wxFont font_of_windows(double pixels) {
    return wxFontInfo(wxSize(0, wxRound(pixels)))
        .FaceName(wxSystemSettings::GetFont(wxSYS_DEFAULT_GUI_FONT).GetFaceName());
}

// Among so few fonts, a search takes next to no time.
void prepare_to_write(const std::string& /*words*/, double /*pixels*/, bool /*bold*/) {}
void load_fonts_when_idle(double /*largest_pixels*/) {}

}  // namespace ohhell::ui::platform
