#include <deque>
#include <set>
#include <string>

#include <pango/pangocairo.h>

#include "app/ui/platform/font_loading.hpp"
#include "app/ui/platform/gtk/glib.hpp"
#include "app/ui/platform/pango/fonts.hpp"
#include "app/ui/platform/text.hpp"

namespace ohhell::ui::platform {
namespace {

struct FontToLoad {
    double pixels;
    bool bold;
};

/// Draws out of sight, since each letter is hinted when it is first drawn. The tick and the cross come from
/// another font, which has to be searched for.
void draw_sample(const FontToLoad& font) {
    const bool used_for_words = font.pixels < 3 * text_pixels();
    const std::string sample =
        std::string("0123456789+?→✓✗") + (used_for_words ? " abcdefghijklmnopqrstuvwxyz.," : "");
    static PangoLayout* const layout = new_layout();
    pango_layout_set_font_description(layout, font_of(font.pixels, font.bold).get());
    pango_layout_set_text(layout, sample.c_str(), -1);

    int width = 0;
    int height = 0;
    pango_layout_get_pixel_size(layout, &width, &height);
    const Owned<cairo_surface_t, cairo_surface_destroy> surface(
        cairo_image_surface_create(CAIRO_FORMAT_A8, width, height));
    const Owned<cairo_t, cairo_destroy> cairo(cairo_create(surface.get()));
    pango_cairo_show_layout(cairo.get(), layout);
}

gboolean load_next(void* waiting) {
    auto& fonts = *static_cast<std::deque<FontToLoad>*>(waiting);
    draw_sample(fonts.front());
    fonts.pop_front();
    return fonts.empty() ? G_SOURCE_REMOVE : G_SOURCE_CONTINUE;
}

}  // namespace

// Without this, the key that closes a game's first round takes about 38 ms instead of 24.
void load_fonts_when_idle(double largest_pixels) {
    static std::deque<FontToLoad> waiting;
    static std::set<double> sizes_asked_for;
    const bool was_loading = !waiting.empty();
    for (int pixels = static_cast<int>(0.9 * text_pixels()); pixels <= largest_pixels; ++pixels) {
        const double size = size_in_use(pixels);
        if (!sizes_asked_for.insert(size).second) continue;
        waiting.push_back({size, false});
        waiting.push_back({size, true});
    }
    if (!was_loading && !waiting.empty()) g_idle_add_full(G_PRIORITY_LOW + 2, load_next, &waiting, nullptr);
}

}  // namespace ohhell::ui::platform
