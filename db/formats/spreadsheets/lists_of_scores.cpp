#include "db/formats/spreadsheets/lists_of_scores.hpp"

#include <algorithm>

#include "db/formats/layouts/captions.hpp"
#include "db/formats/recognition/evidence.hpp"
#include "db/formats/spreadsheets/summaries.hpp"
#include "model/rules/likely_points.hpp"
#include "model/rules/short_games.hpp"

namespace ohhell {
namespace {

bool is_a_list_of_scores(const Worksheet& sheet) {
    if (sheet.tables.size() != 1) return false;
    const ReadTable& list = sheet.tables.front();
    return list.layout.each == EntryKind::hand && !list.layout.has(Column::round) &&
           !list.layout.has(Column::bid) && !list.reading.tables.empty() &&
           detail_of(list.reading.tables.front()) == Detail::one_list_of_totals;
}

const std::deque<SheetRow>& rows_of_list(const Worksheet& sheet) {
    return sheet.tables.front().reading.tables.front().rows;
}

/// Hardly any whole game ends with the points of a miss.
bool may_be_one_round(const std::deque<SheetRow>& rows) {
    const auto may_be_a_miss = [](const SheetRow& row) { return row.any_score() <= largest_usual_count; };
    const auto is_of_a_game = [](const SheetRow& row) { return row.any_score() > most_for_a_round; };
    return std::ranges::any_of(rows, may_be_a_miss) && std::ranges::none_of(rows, is_of_a_game);
}

void ask_about_list(Worksheet& sheet) {
    sheet.tables.front().reading.report.problem(
        {rows_of_list(sheet).front().line, sheet_note::PointsOrTotals{}});
}

}  // namespace

void settle_list_of_scores(Worksheet& sheet, BothWays& grids, CellPool& pool, ScoresAre said) {
    if (!is_a_list_of_scores(sheet) || sheet.tables.front().layout.has_rounds()) return;
    const bool is_named_as_a_round = is_name_of_a_round(pool(sheet.name));
    if (said == ScoresAre::unknown && is_named_as_a_round && may_be_one_round(rows_of_list(sheet)))
        ask_about_list(sheet);
    if (said != ScoresAre::points && !(said == ScoresAre::running_totals && is_named_as_a_round)) return;
    ReadTable& list = sheet.tables.front();
    list.layout.counts_rounds = true;
    list.layout.change_role(list.layout.score_role().value(),
                            said == ScoresAre::points ? Column::points : Column::total);
    list.reading = read_table(grids[list.layout.rounds], list.layout, pool, {0});
}

bool lists_look_like_rounds(const std::deque<Worksheet>& worksheets) {
    constexpr int fewest_lists = 3;
    if (std::ranges::count_if(worksheets, is_a_list_of_scores) < fewest_lists) return false;
    std::vector<Points> scores;
    std::vector<PossiblePoints> hands;
    for (const Worksheet& sheet : worksheets) {
        if (!is_a_list_of_scores(sheet)) continue;
        for (const SheetRow& row : rows_of_list(sheet)) {
            if (const auto score = row.any_score()) {
                scores.push_back(*score);
                hands.push_back({*score});
            }
        }
    }
    return evidence_of_points(hands) >=
           std::max(evidence_of_short_games(scores), evidence_of_whole_games(scores)) + clear_lead;
}

void ask_about_first_list(std::deque<Worksheet>& worksheets) {
    const auto first = std::ranges::find_if(worksheets, is_a_list_of_scores);
    if (first != worksheets.end() && !first->tables.front().layout.has_rounds() &&
        first->tables.front().reading.report.problem_count == 0)
        ask_about_list(*first);
}

}  // namespace ohhell
