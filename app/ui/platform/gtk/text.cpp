#include "app/ui/platform/text.hpp"

#include <gtk/gtk.h>
#include <wx/stattext.h>

#include "app/ui/platform/gtk/text.hpp"
#include "app/ui/platform/pango/markup.hpp"

namespace ohhell::ui::platform {

void show_on_label(GtkLabel* label, const Text& text, double pixels) {
    const std::string markup = markup_of(text, pixels);
    if (markup != gtk_label_get_label(label)) gtk_label_set_markup(label, markup.c_str());
}

// wxControl::SetLabelMarkup() would parse the markup twice more, and make a button's label anew.
void set_text(wxControl& control, const Text& text, double pixels) {
    GtkWidget* widget = control.GetHandle();
    show_on_label(GTK_LABEL(GTK_IS_BIN(widget) ? gtk_bin_get_child(GTK_BIN(widget)) : widget), text, pixels);
}

// GTK measures what it draws.
void fit_to_words(wxControl& /*tick_box*/) {}

void set_overflow(wxStaticText& label, Overflow overflow) {
    GtkLabel* handle = GTK_LABEL(label.GetHandle());
    gtk_label_set_ellipsize(handle,
                            overflow == Overflow::ellipsis ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
    gtk_label_set_line_wrap(handle, overflow == Overflow::wrap ? TRUE : FALSE);
    gtk_label_set_line_wrap_mode(handle, PANGO_WRAP_WORD_CHAR);
}

}  // namespace ohhell::ui::platform
