#include "app/draw/figure_drawing.hpp"

#include <algorithm>
#include <cmath>
#include "app/draw/shapes.hpp"

namespace ohhell {
namespace {

struct FigureLayout {
    Area title;
    Area figure;
    Area badges;
    Area names;
    Area detail;
};

FigureLayout figure_layout(const Area& area, const FigureCard& card, double em) {
    constexpr int most_badges_beside_names = 3;
    Area rest = area.inset(0.9 * em, 0.07 * area.height);
    const double height = rest.height;
    FigureLayout parts;
    parts.title = rest.take_top(std::min(2.3 * em, 0.27 * height));
    parts.title.take_right(1.3 * em);
    Area foot = rest.take_bottom(std::min(3.6 * em, 0.38 * height));
    parts.figure = rest;

    const double diameter = std::min(2.6 * em, 0.9 * foot.height);
    if (!card.badges.empty()) {
        const double beside_names = std::min(
            0.3 * foot.width, 1.12 * diameter * std::min(count_of(card.badges), most_badges_beside_names));
        parts.badges = foot.take_left(card.names.empty() ? foot.width : beside_names)
                           .inset(0, (foot.height - diameter) / 2);
        foot.take_left(0.3 * em);
    }
    if (!card.names.empty()) parts.names = foot.take_top(0.54 * foot.height);
    parts.detail = foot;
    return parts;
}

void draw_shares(Canvas& canvas, Area bar, const std::vector<HeadToHeadFace::Share>& shares, double em) {
    const Type type{std::floor(std::min(1.15 * em, 0.5 * bar.height)), ColourRole::white, true};
    const double gap = std::round(0.2 * em);
    // Each part has room for its shortest label, however few its games.
    const auto least_width = [&](const HeadToHeadFace::Share& share) {
        return canvas.width_of(share.labels.back(), type) + em;
    };
    double spare = bar.width - gap * (count_of(shares) - 1);
    int games = 0;
    for (const HeadToHeadFace::Share& share : shares) {
        spare -= least_width(share);
        games += share.games;
    }
    for (const HeadToHeadFace::Share& share : shares) {
        const Area part = bar.take_left(least_width(share) + spare * share.games / games);
        bar.take_left(gap);
        draw_card(canvas, part, 0.4 * em, share.fill);
        const auto fits = [&](const std::string& label) {
            return canvas.width_of(label, type) + em / 2 <= part.width;
        };
        const auto label = std::ranges::find_if(share.labels, fits);
        canvas.write(label == share.labels.end() ? share.labels.back() : *label, part.centre(), type,
                     Anchor::middle, part.width);
    }
}

}  // namespace

void draw_figure(Canvas& canvas, const Area& area, const std::vector<FigureCard>& cards, std::size_t index,
                 double em) {
    constexpr std::size_t most_badges = 5;
    Type title{em, ColourRole::muted};
    Type figure{2.4 * em, ColourRole::text, true};
    Type names{1.15 * em, ColourRole::text, true};
    Type detail{0.92 * em, ColourRole::muted};
    for (const FigureCard& card : cards) {
        const FigureLayout room = figure_layout(area, card, em);
        title.size = size_within(canvas, {card.title}, room.title, title);
        figure.size = size_within(canvas, {card.figure}, room.figure, figure);
        // Several names on one card may be smaller than the rest.
        if (card.badges.size() == 1 && !card.names.empty())
            names.size = size_within(canvas, {card.names}, room.names, names);
        if (card.badges.size() <= 1 && !card.detail.empty())
            detail.size = size_within(canvas, {card.detail}, room.detail, detail);
    }

    const bool has_room_for_details = detail.size >= 0.72 * em;
    if (!has_room_for_details) detail.size = 0.8 * em;

    const FigureCard& card = cards.at(index);
    FigureLayout parts = figure_layout(area, card, em);
    write_within(canvas, card.title, parts.title, title);
    write_within(canvas, card.figure, parts.figure, figure);
    draw_badges(canvas, parts.badges, std::span(card.badges).first(std::min(card.badges.size(), most_badges)),
                parts.badges.width);
    write_within(canvas, card.names, parts.names, names);
    write_within(canvas, has_room_for_details ? card.detail : card.brief_detail, parts.detail, detail);
}

void draw_head_to_head(Canvas& canvas, const Area& area, const HeadToHeadFace& face, double kept_free,
                       double em) {
    const Type caption{std::floor(em), ColourRole::muted};
    if (face.shares.empty()) return write_within(canvas, face.caption, area, caption, Anchor::middle);
    Area rest = area;
    draw_shares(canvas, rest.take_top(0.46 * area.height), face.shares, em);
    Area row = rest.take_bottom(0.44 * area.height);
    row.take_right(kept_free);
    write_within(canvas, face.caption,
                 row.take_left(std::min(0.3 * row.width, canvas.width_of(face.caption, caption) + em / 2)),
                 caption);
    row.take_left(em / 3);
    draw_badges(canvas, row, face.recent, row.width);
}

}  // namespace ohhell
