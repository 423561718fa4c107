#include "app/ui/parts/styled_text.hpp"

#include <cmath>

#include <fmt/core.h>

#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/gtk.hpp"

namespace ohhell::ui {
namespace {

std::string escaped(const std::string& text) {
    std::string safe;
    for (const char byte : text) {
        switch (byte) {
            case '&': safe += "&amp;"; break;
            case '<': safe += "&lt;"; break;
            case '>': safe += "&gt;"; break;
            default: safe += byte;
        }
    }
    return safe;
}

}  // namespace

std::string markup_of(const Text& text, double pixels) {
    std::string markup;
    for (const Run& run : text) {
        if (run.text.empty()) continue;
        const std::string words = run.struck ? "<s>" + escaped(run.text) + "</s>" : escaped(run.text);
        markup += fmt::format(R"(<span size="{}" weight="{}" foreground="{}">{}</span>)",
                              gtk::markup_size(pixels * run.scale), run.bold ? "bold" : "normal",
                              hex_of(run.ink), words);
    }
    return markup;
}

std::string words_of(const Text& text) {
    std::string words;
    for (const Run& run : text) words += run.text;
    return words;
}

wxSize size_of(const Text& text, double pixels) {
    return gtk::measure(markup_of(text, pixels));
}

double size_to_fit(const Text& text, int width, double pixels, double least) {
    least = std::min(least, pixels);
    // Hinting keeps widths from scaling exactly, so the first guess may still be too wide.
    for (int wide = size_of(text, pixels).x; wide > width && pixels > least; wide = size_of(text, pixels).x) {
        pixels = std::max(least, std::min(pixels - 1, std::floor(pixels * width / wide)));
    }
    return pixels;
}

}  // namespace ohhell::ui
