#include "app/ui/platform/text.hpp"

#include <map>
#include <utility>

#include <gtk/gtk.h>
#include <wx/stattext.h>

#include "app/ui/platform/gtk/fonts.hpp"
#include "app/ui/platform/gtk/markup.hpp"

namespace ohhell::ui::platform {
namespace {

wxSize pixel_size_of(PangoLayout* layout) {
    wxSize size;
    pango_layout_get_pixel_size(layout, &size.x, &size.y);
    return size;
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

    static PangoLayout* const layout = new_layout();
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
    GtkLabel* label = GTK_LABEL(GTK_IS_BIN(widget) ? gtk_bin_get_child(GTK_BIN(widget)) : widget);
    const std::string markup = markup_of(text, pixels);
    // GTK lays out and repaints a label even when its text stays the same.
    if (markup != gtk_label_get_label(label)) gtk_label_set_markup(label, markup.c_str());
}

void set_overflow(wxStaticText& label, Overflow overflow) {
    GtkLabel* handle = GTK_LABEL(label.GetHandle());
    gtk_label_set_ellipsize(handle,
                            overflow == Overflow::ellipsis ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
    gtk_label_set_line_wrap(handle, overflow == Overflow::wrap ? TRUE : FALSE);
    gtk_label_set_line_wrap_mode(handle, PANGO_WRAP_WORD_CHAR);
}

}  // namespace ohhell::ui::platform
