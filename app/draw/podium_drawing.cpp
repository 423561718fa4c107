#include "app/draw/podium_drawing.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include "app/draw/shapes.hpp"
#include "app/present/words/tr.hpp"

namespace ohhell {
namespace {

// Lengths on the podium are in units, of which the winner's step with all that stands on it has this many.
constexpr double units_of_height = 17.8;
constexpr double units_for_name = 3.4;
constexpr double units_for_detail = 2.5;

void draw_crown(Canvas& canvas, const Area& box) {
    const auto at = [&](double across, double down) {
        return Point{box.x + across * box.width, box.y + down * box.height};
    };
    canvas.fill_shape(
        {at(0.12, 1), at(0.02, 0.3), at(0.3, 0.58), at(0.5, 0.12), at(0.7, 0.58), at(0.98, 0.3), at(0.88, 1)},
        ColourRole::amber);
    for (const Point& tip : {at(0.02, 0.26), at(0.5, 0.1), at(0.98, 0.26)})
        canvas.fill_circle(tip, 0.11 * box.height, ColourRole::amber);
}

/// Draws a step at the bottom of `column`, and takes its room from it.
void draw_step(Canvas& canvas, Area& column, const EndingPlace& place, double unit, double detail_size) {
    const bool is_first = place.rank == 1;
    const double units = is_first ? 7.6 : 8 - 0.8 * place.rank;
    const ColourRole fill = is_first ? ColourRole::amber : ColourRole::white;
    Area step = column.take_bottom(std::round(units * unit));
    draw_card(canvas, step, 0.6 * unit, fill);
    canvas.fill({step.x, step.bottom() - unit, step.width, unit}, fill);

    step = step.inset(0.3 * unit, 0);
    write_within(canvas, place.figure, step.take_top(2.8 * unit), {2.3 * unit, ColourRole::on_amber, true},
                 Anchor::middle);
    write_within(canvas, joined({place.place, place.detail}, "\n"), step.take_top(units_for_detail * unit),
                 {detail_size, ColourRole::on_amber}, Anchor::middle);
}

void draw_ringed_badge(Canvas& canvas, Point centre, double diameter, const Badge& badge) {
    canvas.fill_circle(centre, diameter / 2, ColourRole::white);
    draw_badge(canvas, centre, 0.92 * diameter, badge);
}

void draw_crown_on(Canvas& canvas, Area& column, double unit) {
    const Area room = column.take_bottom(2.1 * unit);
    draw_crown(canvas, {room.centre().x - 1.2 * unit, room.y, 2.4 * unit, 1.8 * unit});
}

void draw_steps(Canvas& canvas, const Area& area, std::span<const EndingPlace> places, double unit) {
    // The winner is in the middle, the second on the left and the third on the right.
    std::deque<const EndingPlace*> from_left;
    std::vector<std::string> names;
    std::vector<std::string> details;
    for (const EndingPlace& place : places) {
        from_left.insert(from_left.size() % 2 == 1 ? from_left.begin() : from_left.end(), &place);
        names.push_back(place.person.name.whole);
        details.push_back(joined({place.place, place.detail}, "\n"));
    }
    const double gap = std::round(0.6 * unit);
    const double width = std::floor(std::min(13 * unit, area.width / count_of(places) - gap));
    Type name{1.3 * unit, ColourRole::white, true};
    name.size = size_within(canvas, names, {0, 0, width, units_for_name * unit}, name);
    const double detail_size =
        size_within(canvas, details, {0, 0, width - 0.6 * unit, units_for_detail * unit}, {unit});
    const bool has_two_lines = std::ranges::any_of(
        names, [&](const std::string& each) { return canvas.width_of(each, name) > 0.96 * width; });

    double left = std::round(area.centre().x - (count_of(places) * (width + gap) - gap) / 2);
    for (const EndingPlace* place : from_left) {
        Area column{left, area.y, width, area.height};
        left += width + gap;
        draw_step(canvas, column, *place, unit, detail_size);
        write_within(canvas, place->person.name.whole,
                     column.take_bottom((has_two_lines ? units_for_name : 2.2) * unit), name, Anchor::middle);
        const double diameter = std::min(width, (place->rank == 1 ? 4.2 : 3.4) * unit);
        draw_ringed_badge(canvas, column.take_bottom(diameter).centre(), diameter, place->person.badge());
        if (place->rank == 1) draw_crown_on(canvas, column, unit);
    }
}

/// For more winners than there are steps. Their names are in the list below.
void draw_shared_step(Canvas& canvas, const Area& area, const std::vector<EndingPlace>& places, double unit) {
    const auto winners =
        std::span(places).first(static_cast<std::size_t>(std::ranges::count(places, 1, &EndingPlace::rank)));
    Area column{std::round(area.x), area.y, std::round(area.width), area.height};
    EndingPlace shared = winners.front();
    shared.detail.clear();
    draw_step(canvas, column, shared, unit, 1.2 * unit);
    const double step = std::min(4.6 * unit, column.width / count_of(winners));
    Area row = column.take_bottom(1.15 * step).inset((column.width - step * count_of(winners)) / 2, 0);
    for (const EndingPlace& winner : winners)
        draw_ringed_badge(canvas, row.take_left(step).centre(), 0.92 * step, winner.person.badge());
    draw_crown_on(canvas, column, unit);
}

}  // namespace

void draw_podium(Canvas& canvas, const Area& area, const Ending& ending, double em) {
    Area rest = area.inset(em, 0);
    rest.take_top(0.5 * em);
    const double headline = std::min(0.15 * area.height, 4.6 * em);
    write_within(canvas, ending.headline, rest.take_top(headline), {0.78 * headline, ColourRole::white, true},
                 Anchor::middle);
    const double story = std::min(0.1 * area.height, 3 * em);
    write_within(canvas, ending.story, rest.take_top(story),
                 {std::min(1.45 * em, 0.66 * story), ColourRole::white}, Anchor::middle);
    write_within(canvas, ending.about, rest.take_top(1.3 * em), {0.92 * em, ColourRole::white},
                 Anchor::middle);

    const double unit = std::min(1.5 * em, rest.height / units_of_height);
    if (ending.podium().empty()) {
        draw_shared_step(canvas, rest, ending.places, unit);
    } else {
        draw_steps(canvas, rest, ending.podium(), unit);
    }
}

}  // namespace ohhell
