#include "app/draw/ending_drawing.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include "app/draw/shapes.hpp"
#include "app/present/words/tr.hpp"

namespace ohhell {
namespace {

constexpr int awards_abreast = 2;

int rows_for(int count, int columns) {
    return (count + columns - 1) / columns;
}

struct PlaceRow {
    Area place;
    Area badge;
    Area name;
    Area detail;
    Area figure;
};

PlaceRow place_row(Area row, bool has_detail, double size) {
    row = row.inset(0.6 * size, 0);
    PlaceRow parts;
    parts.place = row.take_left(2.3 * size);
    parts.badge = row.take_left(2.2 * size);
    parts.figure = row.take_right(2.9 * size);
    if (has_detail) parts.detail = row.take_right(std::min(8.5 * size, 0.4 * row.width));
    parts.name = row;
    return parts;
}

struct AwardLayout {
    Area badge;
    Area title;
    Area name;
    Area detail;
};

AwardLayout award_layout(Area card, double em) {
    card = card.inset(0.7 * em, 0.09 * card.height);
    AwardLayout parts;
    parts.badge = card.take_left(std::min({2.9 * em, 0.8 * card.height, 0.2 * card.width}));
    card.take_left(0.6 * em);
    parts.title = card.take_top(0.29 * card.height);
    parts.detail = card.take_bottom(0.42 * card.height);
    parts.name = card;
    return parts;
}

/// One badge of this diameter, or smaller ones in a ring that takes about the same room.
void draw_badge_cluster(Canvas& canvas, Point centre, double diameter, const std::vector<Badge>& badges) {
    if (badges.size() == 1) return draw_badge(canvas, centre, diameter, badges.front());
    for (std::size_t i = 0; i < badges.size(); ++i) {
        const double angle = 2 * std::numbers::pi * static_cast<double>(i) / count_of(badges);
        const double reach = 0.34 * diameter;
        draw_badge(canvas, {centre.x - reach * std::sin(angle), centre.y - reach * std::cos(angle)},
                   0.6 * diameter, badges[i]);
    }
}

}  // namespace

void draw_places(Canvas& canvas, const Area& area, std::span<const EndingPlace> places, int columns,
                 double em) {
    if (places.empty()) return;
    const int rows = rows_for(count_of(places), columns);
    const double width = area.width / columns;
    const double height = area.height / rows;
    const double size = std::min({1.25 * em, 0.56 * height, width / 19});
    const bool has_room_for_details = width > 24 * size;
    const auto shows_detail = [&](const EndingPlace& place) {
        return has_room_for_details || place.left_early;
    };

    Type name{size, ColourRole::text, true};
    for (const EndingPlace& place : places)
        name.size = size_within(canvas, {place.person.name.whole},
                                place_row({0, 0, width, height}, shows_detail(place), size).name, name);

    for (int i = 0; i < count_of(places); ++i) {
        const EndingPlace& place = places[static_cast<std::size_t>(i)];
        const int column = i / rows;
        const Area row{area.x + column * width, area.y + (i % rows) * height, width, height};
        if (i % rows % 2 == 1) canvas.fill(row, ColourRole::stripe);
        const PlaceRow parts = place_row(row, shows_detail(place), size);
        write_within(canvas, place.place, parts.place, {0.9 * size, ColourRole::muted});
        draw_badge(canvas, {parts.badge.x + 0.85 * size, row.centre().y}, std::min(1.7 * size, 0.88 * height),
                   place.person.badge());
        write_within(canvas, place.person.name.whole, parts.name, name);
        if (shows_detail(place))
            write_within(canvas, place.detail, parts.detail, {0.8 * size, ColourRole::muted}, Anchor::end);
        write_within(canvas, place.figure, parts.figure, {size, ColourRole::text, true}, Anchor::end);
    }
}

double height_of_awards(const std::vector<AwardCard>& awards, double em) {
    return rows_for(count_of(awards), awards_abreast) * 5.6 * em;
}

void draw_awards(Canvas& canvas, const Area& area, const std::vector<AwardCard>& awards, double em) {
    if (awards.empty()) return;
    const double gap = std::round(0.6 * em);
    const int rows = rows_for(count_of(awards), awards_abreast);
    const Area first{area.x, area.y, (area.width - gap) / awards_abreast, (area.height + gap) / rows - gap};

    const AwardLayout room = award_layout(first, em);
    Type title{0.9 * em, ColourRole::muted};
    Type name{1.2 * em, ColourRole::text, true};
    Type detail{em};
    for (const AwardCard& award : awards) {
        title.size = size_within(canvas, {award.title}, room.title, title);
        // Several names on one card may be smaller than the rest.
        if (award.badges.size() == 1) name.size = size_within(canvas, {award.names}, room.name, name);
        detail.size = size_within(canvas, {award.detail}, room.detail, detail);
    }

    for (int i = 0; i < count_of(awards); ++i) {
        const AwardCard& award = awards[static_cast<std::size_t>(i)];
        const int row = i / awards_abreast;
        Area card{first.x + (i % awards_abreast) * (first.width + gap), first.y + row * (first.height + gap),
                  first.width, first.height};
        if (i + 1 == count_of(awards)) card.width = area.right() - card.x;
        draw_card(canvas, card, 0.55 * em);
        const AwardLayout parts = award_layout(card, em);
        draw_badge_cluster(canvas, parts.badge.centre(), room.badge.width, award.badges);
        write_within(canvas, award.title, parts.title, title);
        write_within(canvas, award.names, parts.name, name);
        write_within(canvas, award.detail, parts.detail, detail);
    }
}

std::string record_news_title(const std::vector<std::string>& records) {
    return trn("A new record", "New records", count_of(records));
}

double height_of_record_news(const std::vector<std::string>& records, double em) {
    return records.empty() ? 0 : (2.7 + 1.4 * count_of(records)) * em;
}

void draw_record_news(Canvas& canvas, const Area& area, const std::vector<std::string>& records, double em) {
    Area rest = area.inset(em, 0.5 * em);
    const double line = rest.height / (count_of(records) + 1.2);
    write_within(canvas, record_news_title(records), rest.take_top(1.2 * line),
                 {1.1 * em, ColourRole::on_amber, true});
    Type type{em, ColourRole::on_amber};
    type.size = size_within(canvas, records, {0, 0, rest.width, line}, type);
    for (const std::string& record : records) write_within(canvas, record, rest.take_top(line), type);
}

double height_of_series(double em) {
    return 5.8 * em;
}

void draw_series(Canvas& canvas, const Area& area, const SeriesCard& series, double em) {
    Area rest = area.inset(em, 0.09 * area.height);
    write_within(canvas, joined({series.title, series.outlook}, ". "), rest.take_top(0.48 * rest.height),
                 {1.1 * em, ColourRole::text, true});

    const double width = std::min(11 * em, rest.width / std::max(1, count_of(series.leaders)));
    const double diameter = std::min(0.9 * rest.height, 0.28 * width);
    const Area line{0, 0, width - 1.3 * diameter, rest.height / 2};
    Type name{em, ColourRole::text, true};
    for (const SeriesCard::Leader& leader : series.leaders)
        name.size = size_within(canvas, {leader.person.name.brief, leader.figure}, line, name);
    for (const SeriesCard::Leader& leader : series.leaders) {
        Area cell = rest.take_left(width);
        draw_badge(canvas, {cell.x + diameter / 2, cell.centre().y}, diameter, leader.person.badge());
        cell.take_left(1.2 * diameter);
        write_within(canvas, leader.person.name.brief, cell.take_top(line.height), name);
        write_within(canvas, leader.figure, cell, {name.size});
    }
}

}  // namespace ohhell
