#include "app/draw/sheet_heading.hpp"

#include <algorithm>
#include <utility>
#include "model/text.hpp"

namespace ohhell {

SheetHeading::SheetHeading(Canvas& measuring, std::vector<StandingLine> players, double column_width)
    : players_(std::move(players)) {
    constexpr double measuring_size = 100;
    constexpr double smallest_across = 7;
    constexpr double tallest = 110;
    const TextWidth width_of = [&](const std::string& text) {
        return measuring.width_of(text, {measuring_size, ColourRole::text, true}) / measuring_size;
    };
    std::vector<PlayerNames> names;
    for (const StandingLine& player : players_) names.push_back(player.name);

    // With no least size, no name is shortened.
    names_ =
        fit_names(names, {.width = column_width - 5, .one_line_size = 11, .two_line_size = 9.5}, width_of);
    if (names_.size >= smallest_across) return;

    runs_upwards_ = true;
    names_ = fit_names(names, {.width = tallest, .one_line_size = 9, .two_line_size = 9}, width_of);
    for (const std::string& name : names_.texts) {
        for (const std::string& line : text::split(name, '\n'))
            height_ = std::max(height_, names_.size * width_of(line) + 8);
    }
}

void SheetHeading::draw(Canvas& canvas, const Area& columns, Anchor anchor) const {
    const double line_height = 1.2 * names_.size;
    Area rest = columns;
    for (std::size_t i = 0; i < players_.size(); ++i) {
        const Area cell = rest.take_left(columns.width / count_of(players_));
        const Type type{names_.size, players_[i].colour, true};
        const std::vector<std::string> lines = text::split(names_.texts.at(i), '\n');
        const double x = anchor == Anchor::end ? cell.right() - 4 : cell.centre().x;
        // How far the line is from the middle of the name.
        double offset = -(count_of(lines) - 1) * line_height / 2;
        const double middle = anchor == Anchor::end ? x - count_of(lines) * line_height / 2 : x;
        for (const std::string& line : lines) {
            if (runs_upwards_) {
                canvas.write_upwards(line, {middle + offset, cell.y + height_ - 4}, type);
            } else {
                canvas.write(line, {x, cell.y + height_ / 2 + offset}, type, anchor);
            }
            offset += line_height;
        }
    }
}

}  // namespace ohhell
