#include "app/ui/parts/styled_text.hpp"

#include <cmath>

#include <fmt/core.h>

#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/platform.hpp"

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
                              platform::markup_size(pixels * run.scale, run.bold),
                              run.bold ? "bold" : "normal", hex_of(run.colour), words);
    }
    return markup;
}

wxSize size_of(const Text& text, double pixels) {
    return platform::measure(markup_of(text, pixels));
}

wxSize rough_size_of(const Text& text, double pixels) {
    wxRealPoint size;
    for (const Run& run : text) {
        const wxRealPoint shape = platform::proportions(run.text, run.bold);
        const double own = platform::size_in_use(pixels * run.scale);
        // Each letter's width is rounded to a pixel, and all may round the same way.
        size.x += shape.x * (own + 0.6);
        size.y = std::max(size.y, run.text.empty() ? 0 : shape.y * own);
    }
    return {static_cast<int>(std::ceil(size.x)), static_cast<int>(std::ceil(size.y)) + 1};
}

double size_to_fit(const Text& text, int width, double pixels, double least) {
    constexpr double smaller = 0.96;
    least = std::min(least, pixels);
    while (pixels > least && rough_size_of(text, pixels).x > width)
        pixels = std::max(least, pixels * smaller);
    return pixels;
}

}  // namespace ohhell::ui
