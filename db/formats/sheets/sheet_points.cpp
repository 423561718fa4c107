#include "db/formats/sheets/sheet_points.hpp"

#include <algorithm>
#include <cstdint>

#include "model/game/scoreboard.hpp"
#include "model/rules/inference.hpp"

namespace ohhell {
namespace {

constexpr std::array figure_columns{Column::points, Column::score, Column::total};

std::optional<Points> figure_in(const SheetRow& row, Column column) {
    constexpr int largest = limits::max_points * limits::max_rounds;
    const auto figure = row[column].number;
    return figure && std::abs(std::int64_t{*figure}) <= largest ? figure : std::nullopt;
}

Observations observed(const std::vector<Round>& rounds, const std::vector<RowsOfRound>& rows, Column column,
                      bool running) {
    Observations seen;
    std::vector<std::optional<Points>> before(rows.front().size(), 0);
    for (std::size_t i = 0; i < rounds.size(); ++i) {
        const Round& round = rounds[i];
        for (const Hand& hand : round.hands) {
            const auto figure = figure_in(*rows[i][index_of(hand.who)], column);
            std::optional<Points>& last = before[index_of(hand.who)];
            const bool possible = hand.bid >= 0 && hand.bid <= limits::max_cards && hand.tricks >= 0 &&
                                  hand.tricks <= limits::max_cards && limits::within_limit(hand.bonus) &&
                                  limits::within_limit(hand.adjustment);
            if (figure && possible && (last || !running)) {
                seen.push_back(
                    {{hand.bid, hand.tricks, round.cards, number_of(round_at(i)), count_of(round.hands)},
                     *figure - (running ? *last : 0) - hand.bonus - hand.adjustment});
            }
            // Many leave the total unwritten when a miss has not changed it.
            if (figure || hand.made()) last = figure;
        }
    }
    return seen;
}

/// Calls `slipped` for each cell of the column that is wrong, read as points or as running totals.
template <class Slipped>
void find_wrong_scores(const Game& game, const Scoreboard& board, const std::vector<RowsOfRound>& rows,
                       Column column, bool running, const Slipped& on_wrong) {
    std::vector<Points> carried(game.players.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        for (const Participant who : game.participants()) {
            const auto& score = board.score(round_at(i), who);
            const SheetRow* row = rows[i][index_of(who)];
            if (!score || (*row)[column].blank) continue;
            const Points right = running ? score->total : score->points;
            const auto figure = figure_in(*row, column);
            const bool carries_on = running && figure == right + carried[index_of(who)];
            if (figure != right && !carries_on) on_wrong(*row, round_at(i), right);
            if (figure) carried[index_of(who)] = *figure - right;
        }
    }
}

}  // namespace

std::optional<Rules> rules_from_points(SheetCells& cells, const std::vector<Round>& rounds,
                                       const std::vector<RowsOfRound>& rows) {
    // The heading cannot be trusted: "Score", and even "Points", may stand over running totals.
    std::vector<Observations> readings;
    for (const Column column : figure_columns) {
        for (const bool running : {column == Column::total, column != Column::total}) {
            if (Observations seen = observed(rounds, rows, column, running); !seen.empty())
                readings.push_back(std::move(seen));
        }
    }
    if (readings.empty()) return std::nullopt;
    std::vector<Rules>& known = cells.memory.inferred;
    const auto explains = [&](const ScoringRules& scoring) {
        int most = 0;
        for (const Observations& seen : readings) most = std::max(most, explained_by(scoring, seen));
        return most;
    };
    const int all = count_of(std::ranges::max(readings, {}, &Observations::size));
    if (const auto same =
            std::ranges::find(known, all, [&](const Rules& rules) { return explains(rules.scoring); });
        same != known.end())
        return *same;

    std::optional<ScoringRules> best;
    for (const Observations& seen : readings) {
        const auto scoring = infer_scoring(seen);
        if (scoring && (!best || explains(*scoring) > explains(*best))) best = scoring;
    }
    if (!best) {
        cells.note(cells.rows.front()->line, sheet_note::RulesNotInferred{});
        return std::nullopt;
    }
    // A family's games probably share their rules, so prefer known rules that fit just as well.
    for (const Rules& rules : known) {
        if (explains(rules.scoring) >= explains(*best)) return rules;
    }
    std::vector<int> sizes;
    for (const Round& round : rounds) sizes.push_back(round.cards);
    known.push_back(inferred_rules(*best, sizes, count_of(rows.front())));
    if (known.size() == 1) known.back().name = cells.options.name_for_inferred.value_or(known.back().name);
    cells.note(cells.rows.front()->line, sheet_note::RulesInferred{known.back()});
    return known.back();
}

void note_wrong_scores(SheetCells& cells, const Game& game, const Scoreboard& board,
                       const std::vector<RowsOfRound>& rows) {
    for (const Column column : figure_columns) {
        const auto count_wrong = [&](bool running) {
            int count = 0;
            find_wrong_scores(game, board, rows, column, running, [&](auto&&...) { ++count; });
            return count;
        };
        // Read the column as its heading says, unless the other reading gives fewer mistakes.
        bool as_running_totals = column == Column::total;
        const int wrong_as_headed = count_wrong(as_running_totals);
        if (wrong_as_headed == 0) continue;
        if (count_wrong(!as_running_totals) < wrong_as_headed) as_running_totals = !as_running_totals;
        find_wrong_scores(game, board, rows, column, as_running_totals,
                          [&](const SheetRow& row, RoundNumber number, Points right) {
                              cells.note(row.line,
                                         sheet_note::ScoreDiffers{column, row[Column::player].text,
                                                                  row[column].text, right},
                                         number);
                          });
    }
}

}  // namespace ohhell
