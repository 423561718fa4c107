#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include <pango/pangocairo.h>

#include "app/ui/platform/pango/fonts.hpp"
#include "app/ui/platform/pango/markup.hpp"
#include "app/ui/platform/text.hpp"

namespace ohhell::ui::platform {
namespace {

wxSize pixel_size_of(PangoLayout* layout) {
    wxSize size;
    pango_layout_get_pixel_size(layout, &size.x, &size.y);
    return size;
}

/// Hinting is slow, and would make the proportions depend on the size that they were measured in.
PangoLayout* new_unhinted_layout() {
    PangoLayout* layout = new_layout();
    const Owned<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    pango_cairo_context_set_font_options(pango_layout_get_context(layout), options.get());
    return layout;
}

}  // namespace

int pango_size_of(double pixels) {
    return pango_units_from_double(pixels / pixels_per_point());
}

double size_in_use(double pixels) {
    // Each size is another font to find and load, which is most of the time that a page takes to open. So
    // sizes go up and down in steps from that of ordinary text.
    constexpr double step = 1.125;
    // A size is rounded down, unless it is within this part of a step from the next.
    constexpr double round_up_within = 0.4;
    const double steps = std::log(std::max(1.0, pixels) / text_pixels()) / std::log(step);
    return text_pixels() * std::pow(step, std::floor(steps + round_up_within));
}

wxSize measure(const Text& text, double pixels, std::optional<int> width) {
    static PangoLayout* const layout = new_layout();
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, width ? *width * PANGO_SCALE : -1);
    pango_layout_set_markup(layout, markup_of(text, pixels).c_str(), -1);
    return pixel_size_of(layout);
}

wxRealPoint proportions(const std::string& words, bool bold) {
    constexpr std::size_t most_remembered = 4000;
    static std::map<std::pair<std::string, bool>, wxRealPoint> known;
    if (const auto found = known.find({words, bold}); found != known.end()) return found->second;
    if (known.size() == most_remembered) known.clear();

    constexpr double measuring_pixels = 100;
    static PangoLayout* const layout = new_unhinted_layout();
    pango_layout_set_font_description(layout, font_of(measuring_pixels, bold).get());
    pango_layout_set_text(layout, words.c_str(), -1);
    const wxSize size = pixel_size_of(layout);
    const wxRealPoint shape(size.x / measuring_pixels, size.y / measuring_pixels);
    known.emplace(std::pair(words, bold), shape);
    return shape;
}

}  // namespace ohhell::ui::platform
