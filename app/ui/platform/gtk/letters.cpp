// Gets fonts ready on other threads, while this one builds the page.

#include <malloc.h>
#include <cmath>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <utility>

#include <pango/pangocairo.h>

#include "app/ui/platform/pango/fonts.hpp"
#include "app/ui/platform/text.hpp"

namespace ohhell::ui::platform {
namespace {

using ScaledFont = Owned<cairo_scaled_font_t, cairo_scaled_font_destroy>;

struct LettersToDraw {
    /// The font, in any size. Only Cairo's objects can be shared between threads, and not Pango's.
    ScaledFont like;
    double pixels;
    std::string letters;
    /// These are only measured.
    std::string sample;
};

ScaledFont in_size(cairo_scaled_font_t* like, double pixels) {
    cairo_matrix_t size{};
    cairo_matrix_t placing{};
    cairo_matrix_init_scale(&size, pixels, pixels);
    cairo_scaled_font_get_ctm(like, &placing);
    const Owned<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
    cairo_scaled_font_get_font_options(like, options.get());
    return ScaledFont(
        cairo_scaled_font_create(cairo_scaled_font_get_font_face(like), &size, &placing, options.get()));
}

void draw_out_of_sight(void* task, void* /*data*/) {
    const std::unique_ptr<LettersToDraw> wanted(static_cast<LettersToDraw*>(task));
    const ScaledFont font = in_size(wanted->like.get(), wanted->pixels);
    cairo_text_extents_t extents{};
    cairo_scaled_font_text_extents(font.get(), wanted->sample.c_str(), &extents);
    cairo_scaled_font_text_extents(font.get(), wanted->letters.c_str(), &extents);
    const Owned<cairo_surface_t, cairo_surface_destroy> surface(cairo_image_surface_create(
        CAIRO_FORMAT_A8, static_cast<int>(extents.width) + 1, static_cast<int>(extents.height) + 1));
    const Owned<cairo_t, cairo_destroy> cairo(cairo_create(surface.get()));
    cairo_set_scaled_font(cairo.get(), font.get());
    cairo_move_to(cairo.get(), -extents.x_bearing, -extents.y_bearing);
    cairo_show_text(cairo.get(), wanted->letters.c_str());
}

/// Null if the desktop has no font at all.
ScaledFont ordinary_scaled_font(bool bold) {
    static PangoContext* const context = pango_layout_get_context(new_layout());
    const Owned<PangoFont> font(pango_context_load_font(context, font_of(text_pixels(), bold).get()));
    if (!font) return nullptr;
    return ScaledFont(
        cairo_scaled_font_reference(pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font.get()))));
}

/// The exact size in which Pango sets a font of `pixels`, after its rounding.
double pixels_as_set(double pixels) {
    return std::round(pango_size_of(pixels) * pixels_per_point()) / PANGO_SCALE;
}

/// Pango searches on another thread, until the font is first used. That opens the Game page about 20 ms
/// sooner.
void start_font_search(double pixels, bool bold) {
    static PangoContext* const context = pango_layout_get_context(new_layout());
    static std::set<std::pair<int, bool>> started;
    if (!started.emplace(pango_size_of(pixels), bold).second) return;
    const Owned<PangoFontset> fonts(pango_context_load_fontset(context, font_of(pixels, bold).get(),
                                                               pango_context_get_language(context)));
}

/// Null once the window is on the screen and has nothing more to do. So no other thread uses Cairo during
/// play.
GThreadPool* helper_while_starting() {
    static GThreadPool* helper = [] {
        const GSourceFunc stop = [](void* /*data*/) {
            g_thread_pool_free(std::exchange(helper, nullptr), FALSE, TRUE);
            // The threads that got the fonts ready leave much freed memory behind.
            static_cast<void>(malloc_trim(0));
            return G_SOURCE_REMOVE;
        };
        GThreadPool* made = g_thread_pool_new(draw_out_of_sight, nullptr, 1, TRUE, nullptr);
        if (made != nullptr) g_idle_add_full(G_PRIORITY_LOW, stop, nullptr, nullptr);
        return made;
    }();
    return helper;
}

/// Has a thread hint and draw the letters that are new in this size. Cairo keeps the results, and a label
/// finds them ready. That saves about 20 ms more.
void prepare_letters(const std::string& words, double pixels, bool bold) {
    GThreadPool* helper = helper_while_starting();
    if (helper == nullptr) return;
    static std::map<std::pair<double, bool>, std::set<char>> prepared;
    std::set<char>& known = prepared[{pixels, bold}];
    // Pango measures these in every new font, to learn how wide its letters are.
    std::string sample =
        known.empty() ? std::string(pango_language_get_sample_string(nullptr)) + "0123456789" : "";
    std::string letters;
    // Most of what is not ASCII comes from another font.
    for (const char letter : words) {
        if (g_ascii_isprint(letter) && known.insert(letter).second) letters += letter;
    }
    if (letters.empty()) return;
    ScaledFont like = ordinary_scaled_font(bold);
    if (!like) return;
    g_thread_pool_push(
        helper,
        new LettersToDraw{std::move(like), pixels_as_set(pixels), std::move(letters), std::move(sample)},
        nullptr);
}

}  // namespace

void prepare_to_write(const std::string& words, double pixels, bool bold) {
    start_font_search(pixels, bold);
    prepare_letters(words, pixels, bold);
}

}  // namespace ohhell::ui::platform
