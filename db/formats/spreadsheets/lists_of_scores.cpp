#include "db/formats/spreadsheets/lists_of_scores.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "db/formats/layouts/captions.hpp"
#include "db/formats/layouts/title_date.hpp"
#include "db/formats/recognition/evidence.hpp"
#include "db/formats/spreadsheets/summaries.hpp"
#include "model/limits.hpp"
#include "model/rules/likely_points.hpp"
#include "model/rules/short_games.hpp"

namespace ohhell {
namespace {

bool is_a_list_of_scores(const Worksheet& sheet) {
    if (sheet.tables.size() != 1 || date_within(sheet.name)) return false;
    const ReadTable& list = sheet.tables.front();
    return !list.layout.has(Column::round) && !list.layout.has(Column::bid) &&
           list.reading.tables.size() == 1 &&
           detail_of(list.reading.tables.front()) == Detail::one_list_of_totals;
}

const std::deque<SheetRow>& rows_of_list(const Worksheet& sheet) {
    return sheet.tables.front().reading.tables.front().rows;
}

std::vector<Points> scores_in(const Worksheet& sheet) {
    std::vector<Points> scores;
    for (const SheetRow& row : rows_of_list(sheet)) scores.push_back(row.any_score().value_or(0));
    return scores;
}

void ask_about_list(Worksheet& sheet) {
    sheet.tables.front().reading.report.problem(
        {rows_of_list(sheet).front().line, sheet_note::PointsOrTotals{}});
}

/// With fewer, the figures show nothing.
constexpr std::size_t fewest_lists = 3;

using Lists = std::vector<Worksheet*>;

/// Each player's scores, from the first list to the last.
std::map<std::string_view, std::vector<Points>> scores_by_player(const Lists& lists) {
    std::map<std::string_view, std::vector<Points>> players;
    for (const Worksheet* sheet : lists) {
        for (const SheetRow& row : rows_of_list(*sheet)) {
            if (const auto score = row.any_score()) players[row[Column::player].key].push_back(*score);
        }
    }
    return players;
}

bool adds_up_the_others(const Worksheet& result, const Lists& lists) {
    std::map<std::string_view, std::int64_t> unexplained;
    for (const Worksheet* sheet : lists) {
        for (const SheetRow& row : rows_of_list(*sheet))
            unexplained[row[Column::player].key] +=
                (sheet == &result ? 1 : -1) * std::int64_t{row.any_score().value_or(0)};
    }
    return std::ranges::all_of(unexplained, [](const auto& each) { return each.second == 0; });
}

/// A first or last one that has the result is left out.
Lists lists_among(std::deque<Worksheet>& worksheets) {
    Lists lists;
    for (Worksheet& sheet : worksheets) {
        if (is_a_list_of_scores(sheet)) lists.push_back(&sheet);
    }
    if (lists.size() <= fewest_lists) return lists;
    if (adds_up_the_others(*lists.back(), lists)) {
        lists.pop_back();
    } else if (adds_up_the_others(*lists.front(), lists)) {
        lists.erase(lists.begin());
    }
    return lists;
}

bool look_like_rounds(const Lists& lists) {
    if (lists.size() < fewest_lists) return false;
    std::vector<Points> scores;
    std::vector<PossiblePoints> as_points;
    std::vector<PossiblePoints> as_running_totals;
    // Small differences between large figures are evidence in themselves.
    double gain_from_differences = 0;
    for (const auto& [name, own] : scores_by_player(lists)) {
        Points before = 0;
        for (const Points score : own) {
            const Points difference = limits::clamped(std::int64_t{score} - std::exchange(before, score));
            scores.push_back(score);
            as_points.push_back({score});
            as_running_totals.push_back({difference});
            gain_from_differences += log_chance_of_figure(difference) - log_chance_of_figure(score);
        }
    }
    double of_rounds = evidence_of_points(as_points);
    if (may_be_one_round(scores_in(*lists.front())))
        of_rounds = std::max(of_rounds, evidence_of_points(as_running_totals) + gain_from_differences);
    return of_rounds >=
           std::max(evidence_of_short_games(scores), evidence_of_whole_games(scores)) + clear_lead;
}

}  // namespace

void settle_list_of_scores(Worksheet& sheet, BothWays& grids, CellPool& pool, ScoresAre said) {
    if (!is_a_list_of_scores(sheet) || sheet.tables.front().layout.has_rounds()) return;
    if (said == ScoresAre::unknown && is_name_of_a_round(pool(sheet.name)) &&
        may_be_one_round(scores_in(sheet)))
        ask_about_list(sheet);
    if (said != ScoresAre::points && said != ScoresAre::running_totals) return;
    ReadTable& list = sheet.tables.front();
    list.layout.counts_rounds = list.layout.each == EntryKind::hand;
    if (!list.layout.counts_rounds) list.layout.each = EntryKind::round;
    list.layout.change_role(list.layout.score_role().value(),
                            said == ScoresAre::points ? Column::points : Column::total);
    list.reading = read_table(grids[list.layout.rounds], list.layout, pool, {0});
}

void find_lists_for_rounds(std::deque<Worksheet>& worksheets, const SheetOptions& options) {
    const Lists lists = lists_among(worksheets);
    if (options.scores == ScoresAre::whole_games || !look_like_rounds(lists)) return;
    if (options.scores != ScoresAre::unknown || options.layout) {
        for (Worksheet* sheet : lists) sheet->is_a_list_for_a_round = true;
    } else if (lists.front()->tables.front().reading.report.problem_count == 0) {
        ask_about_list(*lists.front());
    }
}

}  // namespace ohhell
