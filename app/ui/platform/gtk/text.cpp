#include "app/ui/platform/text.hpp"

#include <map>
#include <utility>

#include <gtk/gtk.h>
#include <wx/stattext.h>

#include "app/ui/platform/gtk/fonts.hpp"
#include "app/ui/platform/gtk/glib.hpp"
#include "app/ui/platform/gtk/markup.hpp"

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

// wxControl::SetLabelMarkup() would parse the markup twice more, and make a button's label anew.
void set_text(wxControl& control, const Text& text, double pixels) {
    GtkWidget* widget = control.GetHandle();
    show_on_label(GTK_LABEL(GTK_IS_BIN(widget) ? gtk_bin_get_child(GTK_BIN(widget)) : widget), text, pixels);
}

void set_overflow(wxStaticText& label, Overflow overflow) {
    GtkLabel* handle = GTK_LABEL(label.GetHandle());
    gtk_label_set_ellipsize(handle,
                            overflow == Overflow::ellipsis ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
    gtk_label_set_line_wrap(handle, overflow == Overflow::wrap ? TRUE : FALSE);
    gtk_label_set_line_wrap_mode(handle, PANGO_WRAP_WORD_CHAR);
}

}  // namespace ohhell::ui::platform
