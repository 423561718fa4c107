#include "app/ui/platform/gtk/markup.hpp"

#include <fmt/format.h>

#include "app/present/reading_order.hpp"
#include "app/ui/platform/gtk/fonts.hpp"
#include "app/ui/platform/gtk/glib.hpp"
#include "app/ui/platform/gtk/letters.hpp"
#include "app/ui/platform/gtk/style_sheet.hpp"
#include "app/ui/platform/looks.hpp"
#include "app/ui/platform/text.hpp"

namespace ohhell::ui::platform {

std::string markup_of(const Text& text, double pixels) {
    std::string markup;
    for (const Run& run : text) {
        if (run.text.empty()) continue;
        const double size = size_in_use(pixels * run.scale);
        start_font_search(size, run.bold);
        prepare_letters(run.text, size, run.bold);
        const OwnedString words(g_markup_escape_text(in_reading_order(run.text).c_str(), -1));
        markup += fmt::format(R"(<span size="{}" weight="{}" foreground="{}"{}>{}</span>)",
                              pango_size_of(size), run.bold ? "bold" : "normal", hex_of(run.colour, shade()),
                              run.struck ? R"( strikethrough="true")" : "", words.get());
    }
    return markup;
}

void show_on_label(GtkLabel* label, const Text& text, double pixels) {
    const std::string markup = markup_of(text, pixels);
    if (markup != gtk_label_get_label(label)) gtk_label_set_markup(label, markup.c_str());
}

}  // namespace ohhell::ui::platform
