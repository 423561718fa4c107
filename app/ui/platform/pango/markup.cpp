#include "app/ui/platform/pango/markup.hpp"

#include <fmt/format.h>

#include "app/present/reading_order.hpp"
#include "app/ui/platform/looks.hpp"
#include "app/ui/platform/pango/fonts.hpp"
#include "app/ui/platform/pango/owned.hpp"
#include "app/ui/platform/text.hpp"

namespace ohhell::ui::platform {

std::string markup_of(const Text& text, double pixels) {
    std::string markup;
    for (const Run& run : text) {
        if (run.text.empty()) continue;
        const double size = size_in_use(pixels * run.scale);
        prepare_to_write(run.text, size, run.bold);
        const OwnedString words(g_markup_escape_text(in_reading_order(run.text).c_str(), -1));
        const std::string ground =
            run.ground ? fmt::format(R"( background="{}")", hex_of(*run.ground, shade())) : "";
        markup += fmt::format(R"(<span size="{}" weight="{}" foreground="{}"{}{}>{}</span>)",
                              pango_size_of(size), run.bold ? "bold" : "normal", hex_of(run.colour, shade()),
                              run.struck ? R"( strikethrough="true")" : "", ground, words.get());
    }
    return markup;
}

std::string hex_of(ColourRole colour, Shade shade) {
    return fmt::format("#{:06X}", rgb_of(colour, shade));
}

}  // namespace ohhell::ui::platform
