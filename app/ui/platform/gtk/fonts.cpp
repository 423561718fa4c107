#include "app/ui/platform/pango/fonts.hpp"

#include <algorithm>
#include <optional>

#include <gtk/gtk.h>

#include "app/ui/platform/text.hpp"

namespace ohhell::ui::platform {
namespace {

std::optional<double> known_text_pixels;

Font ordinary_font() {
    char* name = nullptr;
    g_object_get(gtk_settings_get_default(), "gtk-font-name", &name, nullptr);
    return Font(pango_font_description_from_string(OwnedString(name).get()));
}

/// Replaces an alias such as Sans by the family that it stands for. Otherwise Pango searches twice for each
/// size, once under each name, which adds about 10 ms to the start.
void resolve_alias(PangoFontDescription& font) {
    const Owned<PangoContext> context(gdk_pango_context_get());
    const Owned<PangoFont> found(pango_context_load_font(context.get(), &font));
    if (!found) return;
    const Font real(pango_font_describe(found.get()));
    pango_font_description_set_family(&font, pango_font_description_get_family(real.get()));
}

}  // namespace

double pixels_per_point() {
    constexpr double usual_dpi = 96;
    constexpr double points_per_inch = 72;
    const double dpi = gdk_screen_get_resolution(gdk_screen_get_default());
    return (dpi > 0 ? dpi : usual_dpi) / points_per_inch;
}

void set_text_size(int percent) {
    constexpr int least_points = 11;
    const Font font = ordinary_font();
    // Read only once, since we replace the setting below.
    static const int usual_size =
        std::max(pango_font_description_get_size(font.get()), least_points * PANGO_SCALE);
    pango_font_description_set_size(font.get(), usual_size * percent / 100);
    resolve_alias(*font);
    const OwnedString name(pango_font_description_to_string(font.get()));
    g_object_set(gtk_settings_get_default(), "gtk-font-name", name.get(), nullptr);
    known_text_pixels.reset();
}

double text_pixels() {
    if (!known_text_pixels) {
        const double points = pango_units_to_double(pango_font_description_get_size(ordinary_font().get()));
        known_text_pixels = points * pixels_per_point();
    }
    return *known_text_pixels;
}

std::string font_family() {
    const Font font = ordinary_font();
    const char* family = pango_font_description_get_family(font.get());
    return family != nullptr ? family : "Sans";
}

Font font_of(double pixels, bool bold) {
    Font font = ordinary_font();
    pango_font_description_set_size(font.get(), pango_size_of(pixels));
    pango_font_description_set_weight(font.get(), bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    return font;
}

PangoLayout* new_layout() {
    // The label is kept for good, so that the layout follows changes in the desktop's settings.
    return gtk_widget_create_pango_layout(GTK_WIDGET(g_object_ref_sink(gtk_label_new(nullptr))), nullptr);
}

}  // namespace ohhell::ui::platform
