#include "app/draw/shapes.hpp"

#include <algorithm>
#include <cmath>
#include "model/text.hpp"

namespace ohhell {
namespace {

/// As a multiple of the size of the text.
constexpr double line_spacing = 1.18;
/// Text is measured at this one size, since each size is another font to load.
constexpr double measured_size = 100;

Type for_measuring(Type type) {
    type.size = measured_size;
    return type;
}

/// The width at the measured size that stands for this one, with a little to spare for rounding.
double measured_width(double width, Type type) {
    return std::max(1.0, 0.98 * width * measured_size / type.size);
}

bool fits_within(Canvas& canvas, const std::string& text, const Area& area, Type type) {
    const double width = measured_width(area.width, type);
    const std::vector<std::string> lines = canvas.lines_of(text, for_measuring(type), width);
    if (count_of(lines) * line_spacing * type.size > area.height) return false;
    const auto is_whole = [&](const std::string& word) {
        return canvas.width_of(word, for_measuring(type)) <= width;
    };
    std::string words = text;
    std::ranges::replace(words, '-', ' ');
    return lines.size() == 1 || std::ranges::all_of(text::split(words, ' '), is_whole);
}

}  // namespace

void draw_card(Canvas& canvas, const Area& area, double corner, ColourRole fill) {
    // On whole pixels, so that the parts of its shape meet with no seam.
    const Area card{std::round(area.x), std::round(area.y), std::round(area.right()) - std::round(area.x),
                    std::round(area.bottom()) - std::round(area.y)};
    if (fill != ColourRole::paper) return canvas.fill_rounded(card, corner, fill);
    // Paper is so like the page that it needs a line around it.
    canvas.fill_rounded(card, corner, ColourRole::line);
    canvas.fill_rounded(card.inset(1), corner - 1, fill);
}

void draw_badge(Canvas& canvas, Point centre, double diameter, const Badge& badge) {
    canvas.fill_circle(centre, diameter / 2, badge.fill);
    canvas.write(badge.text, centre, {std::round(0.42 * diameter), badge.ink, true}, Anchor::middle,
                 0.86 * diameter);
}

void draw_badges(Canvas& canvas, Area& row, std::span<const Badge> badges, double most_width) {
    constexpr double with_gap = 1.12;
    if (badges.empty()) return;
    const double step = std::min(with_gap * row.height, most_width / count_of(badges));
    for (const Badge& badge : badges) {
        const Area place = row.take_left(step);
        draw_badge(canvas, {place.x + step / with_gap / 2, place.centre().y}, step / with_gap, badge);
    }
}

double size_within(Canvas& canvas, const std::vector<std::string>& texts, const Area& area, Type type) {
    constexpr double smallest = 6;
    type.size = std::max(smallest, std::floor(type.size));
    for (const std::string& text : texts) {
        while (type.size > smallest && !fits_within(canvas, text, area, type))
            type.size = std::floor(0.95 * type.size);
    }
    return type.size;
}

void write_within(Canvas& canvas, const std::string& text, const Area& area, Type type, Anchor anchor) {
    if (text.empty()) return;
    type.size = size_within(canvas, {text}, area, type);
    const std::vector<std::string> lines =
        canvas.lines_of(text, for_measuring(type), measured_width(area.width, type));
    Point at{area.x, area.centre().y - (count_of(lines) - 1) * line_spacing * type.size / 2};
    if (anchor == Anchor::middle) at.x = area.centre().x;
    if (anchor == Anchor::end) at.x = area.right();
    for (const std::string& line : lines) {
        canvas.write(line, at, type, anchor, area.width);
        at.y += line_spacing * type.size;
    }
}

}  // namespace ohhell
