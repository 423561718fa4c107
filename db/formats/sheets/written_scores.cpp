#include "db/formats/sheets/written_scores.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <ranges>
#include <span>
#include <utility>

#include "model/game/bonus.hpp"

namespace ohhell {
namespace {

std::optional<Points> figure_in(const SheetRow& row, Column column) {
    constexpr int largest = limits::max_points * limits::max_rounds;
    const auto figure = row[column].number;
    return figure && std::abs(std::int64_t{*figure}) <= largest ? figure : std::nullopt;
}

Observations observed(const std::vector<Round>& rounds, const std::vector<RowsOfRound>& rows,
                      ScoreReading reading) {
    Observations seen;
    std::vector<std::optional<Points>> before(rows.front().size(), 0);
    for (std::size_t i = 0; i < rounds.size(); ++i) {
        const Round& round = rounds[i];
        for (const Hand& hand : round.hands) {
            const auto figure = figure_in(*rows[i][index_of(hand.who)], reading.column);
            std::optional<Points>& last = before[index_of(hand.who)];
            const bool possible = hand.bid >= 0 && hand.bid <= limits::max_cards && hand.tricks >= 0 &&
                                  hand.tricks <= limits::max_cards && limits::within_limit(hand.bonus) &&
                                  limits::within_limit(hand.adjustment);
            if (figure && possible && (last || !reading.running)) {
                seen.push_back(
                    {{hand.bid, hand.tricks, round.cards, number_of(round_at(i)), count_of(round.hands)},
                     *figure - (reading.running ? *last : 0) - (reading.left_out.bonuses ? 0 : hand.bonus) -
                         (reading.left_out.adjustments ? 0 : hand.adjustment)});
            }
            // Many leave the total unwritten when a miss has not changed it.
            if (figure || hand.made()) last = figure;
        }
    }
    return seen;
}

/// What the sheet should say of a hand that has been scored.
std::int64_t figure_for(const Game& game, const Scoreboard& board, RoundNumber number, const Hand& hand,
                        const SheetRow& row, ScoreReading reading) {
    const HandScore score = board.score(number, hand.who).value();
    if (reading.running) return score.total;
    const bool adds_bonus =
        reading.left_out.bonuses && !bonus_is_forfeit(game.rules, game.round(number), hand);
    // The hand's own adjustment changes when the sheet's figures are kept.
    return std::int64_t{score.points} - (adds_bonus ? hand.bonus : 0) -
           (reading.left_out.adjustments ? row[Column::adjustment].number.value_or(0) : 0);
}

bool differ_in_extras(ScoreReading one, ScoreReading other) {
    const auto are_points = [](ScoreReading reading) {
        return !reading.running && !reading.is_second_choice;
    };
    return one.column == other.column && are_points(one) && are_points(other) &&
           one.left_out != other.left_out;
}

}  // namespace

WrittenScores::WrittenScores(const SheetCells& cells, const std::vector<RowsOfRound>& rows,
                             const RowsOfRound& totals)
    : rows_(rows), totals_(totals) {
    const ScoresAre said = cells.options.scores;
    for (const Column column : {Column::total, Column::score, Column::points}) {
        const auto has_figure = [column](const SheetRow* row) {
            return (*row)[column].number && row->has_play();
        };
        if (std::ranges::none_of(cells.rows, has_figure)) continue;
        const bool is_open =
            column == Column::score && said != ScoresAre::points && said != ScoresAre::running_totals;
        const bool running =
            column == Column::total || (column == Column::score && said == ScoresAre::running_totals);
        for (const LeftOut left_out :
             running ? std::vector<LeftOut>(1) : what_may_be_left_out(cells.rows, column))
            readings_.push_back({.column = column, .running = running, .left_out = left_out});
        if (is_open || !cells.options.layout) readings_.push_back({column, !running, !is_open});
    }
    // Points beside running totals are not running totals too.
    const auto has_column = [this](Column column) {
        return std::ranges::count(readings_, column, &ScoreReading::column) > 0;
    };
    if (has_column(Column::points) && has_column(Column::total))
        std::erase_if(readings_, [](ScoreReading reading) { return reading.is_second_choice; });
    has_only_totals_ = readings_.empty() && std::ranges::count(totals, nullptr) < count_of(totals);
    if (has_only_totals_) readings_.push_back({Column::total, true});
}

WrittenScores WrittenScores::totals_alone() const {
    WrittenScores alone = *this;
    alone.has_only_totals_ = true;
    alone.readings_ = {{Column::total, true}};
    return alone;
}

std::vector<WrittenScores> WrittenScores::by_what_is_left_out() const {
    std::vector<WrittenScores> ways{*this};
    const ScoreReading first = readings_.front();
    const auto is_other_way = [first](ScoreReading reading) { return differ_in_extras(reading, first); };
    std::erase_if(ways.front().readings_, is_other_way);
    for (const ScoreReading reading : readings_ | std::views::filter(is_other_way))
        ways.emplace_back(*this).readings_ = {reading};
    return ways;
}

std::vector<Observations> WrittenScores::observations(const std::vector<Round>& rounds) const {
    std::vector<Observations> all;
    for (const ScoreReading reading : readings_) {
        if (Observations seen = observed(rounds, rows_, reading); !seen.empty())
            all.push_back(std::move(seen));
    }
    return all;
}

/// A line of sums counts as the running totals of each player's last hand.
const SheetRow* WrittenScores::scored_row_of(const Game& game, const Scoreboard& board, std::size_t round,
                                             Participant who) const {
    if (!board.score(round_at(round), who)) return nullptr;
    if (!has_only_totals_) return rows_[round][index_of(who)];
    const auto is_scored = [who](const Round& later) {
        return later.closed && later.hand_of(who) != nullptr;
    };
    return std::ranges::any_of(std::span(game.rounds).subspan(round + 1), is_scored) ? nullptr
                                                                                     : totals_[index_of(who)];
}

ScoreComparison WrittenScores::compare(const Game& game, const Scoreboard& board,
                                       ScoreReading reading) const {
    ScoreComparison comparison{reading};
    std::vector<Points> carried(game.players.size());
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        for (const Hand& hand : game.rounds[i].hands) {
            const SheetRow* row = scored_row_of(game, board, i, hand.who);
            if (row == nullptr || (*row)[reading.column].blank) continue;
            ++comparison.hands.at(hand.made() ? 1 : 0);
            const std::int64_t computed = figure_for(game, board, round_at(i), hand, *row, reading);
            ScoreSlip slip{row, round_at(i), hand.who, static_cast<Points>(computed)};
            if (const auto figure = figure_in(*row, reading.column)) {
                const Points difference = *figure - slip.computed;
                // A running total carries an earlier slip on, which is no new slip.
                const Points earlier = std::exchange(carried[index_of(hand.who)], difference);
                slip.excess = difference - (reading.running ? earlier : 0);
                if (difference == 0 || slip.excess == 0) continue;
            }
            comparison.slips.push_back(slip);
        }
    }
    return comparison;
}

ScoreComparison WrittenScores::closest_in(const Game& game, const Scoreboard& board,
                                          std::optional<Column> column) const {
    std::optional<ScoreComparison> best;
    for (const ScoreReading reading : readings_) {
        if (column.value_or(reading.column) != reading.column || (best && best->slips.empty())) continue;
        ScoreComparison comparison = compare(game, board, reading);
        if (!best || (comparison.slips.size() < best->slips.size() &&
                      (comparison.slips.empty() || !reading.is_second_choice)))
            best = std::move(comparison);
    }
    return std::move(best).value();
}

ScoreComparison WrittenScores::closest(const Game& game, const Scoreboard& board) const {
    return closest_in(game, board, std::nullopt);
}

ScoreComparison WrittenScores::closest_to_keep(const Game& game, const Scoreboard& board) const {
    return closest_in(game, board, readings_.front().column);
}

std::optional<ScoreReading> WrittenScores::reading_to_keep(const Game& game, bool rules_are_known) const {
    const Scoreboard board(game);
    const ScoreComparison first = closest_to_keep(game, board);
    if (first.reading.column != Column::score || game.rounds_played() < 2) return first.reading;
    const bool is_open = std::ranges::any_of(readings_ | std::views::drop(1), [](ScoreReading other) {
        return other.column == Column::score && other.running && !other.is_second_choice;
    });
    const bool is_told = rules_are_known && 2 * count_of(first.slips) < first.hands[0] + first.hands[1];
    return !is_open || is_told ? std::optional(first.reading) : std::nullopt;
}

std::vector<Column> WrittenScores::extras_in_doubt(ScoreReading reading) const {
    std::vector<Column> extras;
    for (const auto& [extra, is_left_out] : {std::pair(Column::bonus, &LeftOut::bonuses),
                                             std::pair(Column::adjustment, &LeftOut::adjustments)}) {
        const auto differs = [&, member = is_left_out](ScoreReading other) {
            return differ_in_extras(other, reading) && other.left_out.*member != reading.left_out.*member;
        };
        // A line that adds up every column does not say which of its sums is the total.
        const auto is_final_total = [column = extra](const SheetRow* sums) {
            return sums != nullptr && !(*sums)[column].number;
        };
        if (std::ranges::any_of(readings_, differs) && !std::ranges::all_of(totals_, is_final_total))
            extras.push_back(extra);
    }
    return extras;
}

ScoreReading WrittenScores::with_extras_on_top(ScoreReading reading) const {
    for (const ScoreReading other : readings_) {
        if (differ_in_extras(other, reading))
            reading.left_out = {reading.left_out.bonuses || other.left_out.bonuses,
                                reading.left_out.adjustments || other.left_out.adjustments};
    }
    return reading;
}

bool WrittenScores::keep(const Rules& rules, Step& opening, ScoreReading reading) const {
    std::vector<Round>& rounds = std::get<Planned>(*std::ranges::find_if(opening.facts, [](const Fact& fact) {
                                     return std::holds_alternative<Planned>(fact);
                                 })).rounds;
    // Under some rules a changed total changes later points. Each pass settles at least one more round.
    bool has_changed = true;
    for (std::size_t pass = 0; pass <= rounds.size() && std::exchange(has_changed, false); ++pass) {
        const Game game = incoming_game(rules, opening, std::nullopt).game;
        const Scoreboard board(game);
        std::vector<std::int64_t> added(game.players.size());
        for (std::size_t i = 0; i < rounds.size(); ++i) {
            for (Hand& hand : rounds[i].hands) {
                const SheetRow* row = scored_row_of(game, board, i, hand.who);
                if (row == nullptr || !(*row)[reading.column].number) continue;
                const int figure = (*row)[reading.column].number.value();
                const std::int64_t carried = reading.running ? added[index_of(hand.who)] : 0;
                const std::int64_t change =
                    figure - carried - figure_for(game, board, round_at(i), hand, *row, reading);
                if (std::abs(hand.adjustment + change) > limits::max_points) return false;
                hand.adjustment += static_cast<Points>(change);
                added[index_of(hand.who)] += change;
                has_changed = has_changed || change != 0;
            }
        }
    }
    return true;
}

void WrittenScores::note_slips(SheetCells& cells, const Game& game, const Scoreboard& board,
                               bool are_kept) const {
    for (const Column column : {Column::points, Column::score, Column::total}) {
        if (std::ranges::count(readings_, column, &ScoreReading::column) == 0) continue;
        for (const auto& [row, round, who, computed, excess] : closest_in(game, board, column).slips) {
            const bool is_kept = are_kept && column == readings_.front().column && (*row)[column].number;
            cells.note(
                *row,
                sheet_note::ScoreDiffers{column, game.name_of(who), (*row)[column].text, computed, is_kept},
                round);
        }
    }
}

void WrittenScores::check_last_totals(SheetCells& cells, const Game& game, ScoreReading reading) const {
    if (!reading.running || has_only_totals_) return;
    for (const Participant who : game.participants()) {
        for (std::size_t i = rows_.size(); i-- > 0;) {
            const SheetRow* row = rows_[i][index_of(who)];
            if (row == nullptr || !game.rounds[i].closed) continue;
            if (!(*row)[reading.column].blank) break;
            if (!game.rounds[i].hand_of(who)->made()) continue;
            cells.problem(*row, sheet_note::EmptyCell{reading.column}, round_at(i));
            break;
        }
    }
}

void WrittenScores::check_numbers(SheetCells& cells, Column column) const {
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        for (const SheetRow* row : rows_[i]) {
            if (row != nullptr && row->has_play()) static_cast<void>(cells.number(*row, column, round_at(i)));
        }
    }
}

}  // namespace ohhell
