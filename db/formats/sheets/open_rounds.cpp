#include "db/formats/sheets/open_rounds.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

namespace ohhell {
namespace {

struct WrittenHand {
    const Hand* hand = nullptr;
    const SheetRow* row = nullptr;
    std::optional<std::int64_t> points{};

    [[nodiscard]] bool is_incomplete() const { return !hand->tricks || (!hand->bid && !hand->has_no_bid); }
    [[nodiscard]] bool has_scored() const { return points.value_or(0) != 0; }
};

/// A form's formulas give points for a round that is yet to be played, as if nobody had taken a trick.
bool may_come_from_formulas(std::span<const WrittenHand> hands, const Game& game, RoundNumber number) {
    const auto is_untouched = [&](const WrittenHand& each) {
        return !each.row->has_play() && each.points == hands.front().points;
    };
    if (std::ranges::all_of(hands, is_untouched)) return true;
    Observations with_no_tricks;
    for (const WrittenHand& each : hands) {
        if (!each.is_incomplete() || !each.points) continue;
        if (each.hand->tricks) return false;
        with_no_tricks.push_back(
            {{each.hand->bid.value_or(0), 0, game.round(number).cards, number_of(number), count_of(hands)},
             limits::clamped(*each.points)});
    }
    return explained_by(game.rules.scoring, with_no_tricks) == count_of(with_no_tricks);
}

bool has_a_trick(const Round& round) {
    return std::ranges::any_of(round.hands, [](const Hand& hand) { return hand.tricks > 0; });
}

/// Whether the sheet has scored the round, and was not just broken off in it.
bool was_played_out(std::span<const WrittenHand> hands, const Game& game, RoundNumber number) {
    if (std::ranges::none_of(hands, &WrittenHand::has_scored)) return false;
    const auto has_points_too_soon = [](const WrittenHand& each) {
        return each.is_incomplete() && each.has_scored();
    };
    const bool game_goes_on =
        std::ranges::any_of(std::span(game.rounds).subspan(index_of(number) + 1), has_a_trick);
    return game_goes_on ||
           (std::ranges::any_of(hands, has_points_too_soon) && !may_come_from_formulas(hands, game, number));
}

}  // namespace

void report_several_open_rounds(SheetCells& cells, const Game& game, const std::vector<RowsOfRound>& rows) {
    const auto is_half_written = [](const Round& round) { return !round.closed && has_a_trick(round); };
    if (std::ranges::count_if(game.rounds, is_half_written) < 2) return;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        for (const Hand& hand : game.rounds[i].hands) {
            if (is_half_written(game.rounds[i]) && WrittenHand{&hand}.is_incomplete())
                cells.problem(*rows[i][index_of(hand.who)],
                              sheet_note::EmptyCell{hand.tricks ? Column::bid : Column::tricks}, round_at(i));
        }
    }
}

void report_open_rounds_with_points(SheetCells& cells, const Game& game, const std::vector<RowsOfRound>& rows,
                                    ScoreReading reading) {
    std::vector<std::optional<std::int64_t>> totals(game.players.size(), 0);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        std::vector<WrittenHand> hands;
        for (const Hand& hand : game.rounds[i].hands) {
            const SheetRow* row = rows[i][index_of(hand.who)];
            std::optional<std::int64_t> points = (*row)[reading.column].number;
            if (reading.running && points) {
                // Many forms show a running total of 0 until the round is played. It may also be a true 0.
                const bool may_be_idle = points == 0 && !game.rounds[i].closed;
                const auto before =
                    std::exchange(totals[index_of(hand.who)], may_be_idle ? std::nullopt : points);
                points = before && !may_be_idle ? std::optional(*points - *before) : std::nullopt;
            }
            hands.push_back({&hand, row, points});
        }
        const auto incomplete = std::ranges::find_if(hands, &WrittenHand::is_incomplete);
        if (!game.rounds[i].closed && incomplete != hands.end() && was_played_out(hands, game, round_at(i)))
            cells.problem(*incomplete->row,
                          sheet_note::PointsWithoutPlay{game.name_of(incomplete->hand->who)}, round_at(i));
    }
}

}  // namespace ohhell
