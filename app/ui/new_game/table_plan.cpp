#include "app/ui/new_game/table_plan.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "app/present/words/tr.hpp"
#include "app/ui/parts/styled_text.hpp"
#include "app/ui/platform/text.hpp"
#include "model/numbers.hpp"

namespace ohhell::ui {

void TablePlan::show(std::vector<Seat> clockwise) {
    seats_ = std::move(clockwise);
    Refresh();
}

void TablePlan::paint(Canvas& canvas) {
    const double em = platform::text_pixels();
    const Area room = as_area(GetClientRect());
    canvas.fill(room, ColourRole::paper);
    // More players need a larger table.
    if (room.height < (5 + 0.6 * count_of(seats_)) * em) return;

    const double tag_width = std::min((seats_.size() > 5 ? 7 : 10) * em, room.width / 3.6);
    const double tag_height = 1.9 * em;
    const Point middle{std::round(room.width / 2), std::round(room.height / 2)};
    const double down = std::round(std::min((room.height - tag_height) / 2 - 2, 8 * em));
    const double across = std::round(std::min((room.width - tag_width) / 2 - 2, 2.6 * down));
    canvas.fill_rounded({middle.x - across, middle.y - down, 2 * across, 2 * down}, down, ColourRole::felt);

    if (seats_.empty())
        return canvas.write(tr("Your table will show here."), middle, {em, ColourRole::white}, Anchor::middle,
                            2 * across - em);

    std::vector<PlayerNames> names;
    for (const Seat& seat : seats_) names.push_back(seat.name);
    const FittedNames fitted =
        fit_names(names, {.width = tag_width - em / 2, .one_line_size = em, .least_size = 0.85 * em});
    for (int i = 0; i < count_of(seats_); ++i) {
        const std::string& name = fitted.texts.at(static_cast<std::size_t>(i));
        const Seat& seat = seats_[static_cast<std::size_t>(i)];
        const double turn = 2 * std::numbers::pi * i / count_of(seats_);
        const Point at{middle.x + across * std::sin(turn), middle.y - down * std::cos(turn)};
        const Area tag{std::round(at.x - tag_width / 2), std::round(at.y - tag_height / 2),
                       std::round(tag_width), std::round(tag_height)};
        canvas.fill_rounded(tag, corner, seat.deals ? ColourRole::amber : ColourRole::paper);
        canvas.outline(tag, corner, ColourRole::edge, 1);
        canvas.write(name, at, {fitted.size, seat.deals ? ColourRole::on_amber : seat.colour, true},
                     Anchor::middle, tag.width - em / 2);
        if (seat.deals)
            canvas.write(tr("{} deals first", name), middle, {em, ColourRole::white}, Anchor::middle,
                         2 * across - tag_width - em);
    }
}

}  // namespace ohhell::ui
