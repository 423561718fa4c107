#include "app/ui/parts/styled_text.hpp"

#include <algorithm>
#include <cmath>

#include "app/ui/platform/text.hpp"
#include "model/text.hpp"

namespace ohhell::ui {

wxSize size_of(const Text& text, double pixels, std::optional<int> width) {
    return platform::measure(text, pixels, width);
}

wxSize rough_size_of(const Text& text, double pixels) {
    wxRealPoint size;
    for (const Run& run : text) {
        const wxRealPoint shape = platform::proportions(run.text, run.bold);
        const double run_pixels = platform::size_in_use(pixels * run.scale);
        // Each letter's width is rounded to a pixel, and all may round the same way.
        size.x += shape.x * (run_pixels + 0.6);
        size.y = std::max(size.y, run.text.empty() ? 0 : shape.y * run_pixels);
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

double size_to_fit_all(const std::vector<Text>& texts, int width, double pixels, double least) {
    for (const Text& text : texts) pixels = size_to_fit(text, width, pixels, least);
    return pixels;
}

FittedNames fit_names(const std::vector<PlayerNames>& names, const NameRoom& room) {
    FittedNames fitted =
        fit_names(names, room, [](const std::string& line) { return platform::proportions(line, true).x; });
    // Text is drawn only in some sizes, and its letters are rounded to pixels.
    for (const std::string& name : fitted.texts)
        fitted.size = size_to_fit({bold(name)}, static_cast<int>(room.width), fitted.size, fitted.size / 2);
    return fitted;
}

Text broken_to_fit(Text text, int width, double pixels) {
    if (text.size() != 1 || rough_size_of(text, pixels).x <= width) return text;
    Run& run = text.front();
    run.text = on_two_lines(
        run.text, [&run](const std::string& line) { return platform::proportions(line, run.bold).x; });
    return text;
}

Text wrapped_to_fit(Text text, int width, double pixels) {
    if (text.size() != 1 || rough_size_of(text, pixels).x <= width) return text;
    if (const std::size_t comma = text.front().text.find(", "); comma != std::string::npos) {
        Text at_comma = text;
        at_comma.front().text[comma + 1] = '\n';
        if (rough_size_of(at_comma, pixels).x <= width) return at_comma;
    }
    std::string lines;
    Run line = text.front();
    line.text.clear();
    for (const std::string& word : text::split(text.front().text, ' ')) {
        Run longer = line;
        longer.text += (line.text.empty() ? "" : " ") + word;
        if (!line.text.empty() && rough_size_of({longer}, pixels).x > width) {
            lines += line.text + '\n';
            longer.text = word;
        }
        line = longer;
    }
    text.front().text = lines + line.text;
    return text;
}

Text squeezed_to_fit(const Run& words, int width, double pixels) {
    constexpr double smallest_share = 0.72;
    Text text = broken_to_fit({words}, width, pixels);
    text.front().scale *= size_to_fit(text, width, pixels, smallest_share * pixels / words.scale) / pixels;
    return text;
}

Text first_that_fits(const std::vector<std::string>& ways, const Run& style, int width, double pixels) {
    constexpr double two_line_scale = 0.84;
    Text text;
    for (const std::string& words : ways) {
        text = {style};
        text.front().text = words;
        if (rough_size_of(text, pixels).x > width) text.front().scale *= two_line_scale;
        text = broken_to_fit(text, width, pixels);
        if (rough_size_of(text, pixels).x <= width) return text;
    }
    return squeezed_to_fit(text.at(0), width, pixels);
}

}  // namespace ohhell::ui
