#include "db/formats/spreadsheets/continued_games.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "db/formats/layouts/across_a_break.hpp"
#include "db/formats/layouts/captions.hpp"
#include "db/formats/layouts/game_breaks.hpp"
#include "db/formats/layouts/game_part.hpp"
#include "db/formats/layouts/title_date.hpp"
#include "db/formats/recognition/evidence.hpp"
#include "db/formats/spreadsheets/lists_of_scores.hpp"
#include "db/formats/spreadsheets/next_page.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

/// The game at the start or at the end of a table.
struct OuterGame {
    /// Without its sums. Empty if the table has no such game, or is our own export.
    SheetRows hands{};
    GamePart played{};
    std::set<std::string> names{};
    /// As it is written, wherever that is.
    std::string date{};
    /// Whether its worksheet is called "Game 2" or the like.
    bool is_named_as_a_game = false;
    /// Whether it has bids, a worksheet to itself, and no column that numbers games or rounds.
    bool is_a_worksheet_of_bids = false;
    bool is_a_list_for_a_round = false;
    bool is_named_as_a_round = false;
    /// The number, if its worksheet is called "Round 2" or the like, and has no other table. With bids, "2"
    /// is enough. With only one round's scores, so is "Game 2" or "Sheet2".
    std::optional<int> named_round{};

    [[nodiscard]] bool has_one_round() const {
        return !hands.empty() && (*hands.front())[Column::round].key == (*hands.back())[Column::round].key;
    }
    [[nodiscard]] bool is_on_another_day_than(const OuterGame& other) const {
        return !date.empty() && !other.date.empty() && !are_on_same_day(date, other.date);
    }
};

enum class End : std::uint8_t { first, last };

/// For a game that has the worksheet to itself.
std::optional<int> round_in_name(const OuterGame& game, const Cell& name) {
    if (const auto round = numbers_in_caption(name).round) return round;
    if (game.is_a_list_for_a_round)
        return text::whole_number(name.text.substr(name.text.find_last_not_of("0123456789") + 1));
    const bool is_a_count = name.number > 0 && name.number <= limits::max_rounds;
    return game.is_a_worksheet_of_bids && is_a_count ? name.number : std::nullopt;
}

OuterGame game_at(End end, const ReadTable& table, const Worksheet& worksheet, CellPool& pool) {
    const std::vector<SheetTable>& sections = table.reading.tables;
    if (sections.empty() || !table.layout.has_rounds() || table.layout.has(Column::uuid)) return {};
    const SheetTable& section = end == End::first ? sections.front() : sections.back();
    const SheetRow& outer = end == End::first ? section.rows.front() : section.rows.back();
    OuterGame game;
    const CaptionNumbers in_name = numbers_in_caption(pool(worksheet.name));
    game.is_named_as_a_game = in_name.game && !in_name.round && &table == &worksheet.tables.front();
    for (const SheetRow& row : section.rows) {
        if (!row.is_of_same_game(outer)) continue;
        // Totals count only if they end the table. A line below them may have those of both halves.
        const bool ends_table = row.line >= table.reading.end;
        if (!row.is_sum() || ends_table) game.played.add(row, table.layout);
        if (row.is_sum()) continue;
        game.hands.push_back(&row);
        game.names.insert(row[Column::player].key);
        if (game.date.empty()) game.date = row[Column::date].text;
    }
    if (worksheet.tables.size() == 1) {
        const TableLayout& layout = table.layout;
        game.is_a_worksheet_of_bids =
            layout.has(Column::bid) && !layout.has(Column::game) && !layout.has(Column::round);
        game.is_a_list_for_a_round = worksheet.is_a_list_for_a_round;
        game.is_named_as_a_round = in_name.round.has_value();
        game.named_round = round_in_name(game, pool(worksheet.name));
    }
    if (game.date.empty())
        game.date = section.title_dates.contains(outer.part) ? section.title_dates.at(outer.part)
                                                             : date_within(worksheet.name).value_or("");
    return game;
}

/// Takes the later game's first scores for running totals, whatever role they have been given.
TotalsAcrossBreak totals_across(const OuterGame& earlier, const OuterGame& later) {
    std::map<std::string, std::int64_t> totals;
    for (const SheetRow* hand : earlier.hands) {
        std::int64_t& total = totals[(*hand)[Column::player].key];
        total += (*hand)[Column::points].number.value_or(0);
        if (const auto running = (*hand)[Column::total].number) total = *running;
    }
    TotalsAcrossBreak across;
    for (const SheetRow* hand : later.hands) {
        if ((*hand)[Column::round].key != (*later.hands.front())[Column::round].key) continue;
        across.add(totals[(*hand)[Column::player].key], hand->any_score().value_or(0));
    }
    return across;
}

/// What the numbers do from the end of one table to the start of the next.
enum class RoundNumbers : std::uint8_t { start_again, go_on, may_go_on };

/// Whether one round with no number follows a longer game of the same players, as a last round or a tie-break
/// would.
bool may_be_one_more_hand(const OuterGame& earlier, const OuterGame& later, const TableLayout& layout) {
    return later.has_one_round() && !earlier.has_one_round() && layout.has(Column::bid) &&
           !layout.has(Column::round) && !later.is_named_as_a_game &&
           !later.is_on_another_day_than(earlier) && std::ranges::includes(earlier.names, later.names);
}

GameBreak break_between(const OuterGame& earlier, const OuterGame& later, const TableLayout& layout,
                        RoundNumbers numbers) {
    if (std::ranges::find_first_of(earlier.names, later.names) == earlier.names.end())
        return GameBreak::begins;
    const SheetRow& last = *earlier.hands.back();
    const SheetRow& next = *later.hands.front();
    const auto mark = layout.marks.find(next.line - 1);
    const bool is_marked = mark != layout.marks.end();
    if ((is_marked && mark->second == LineMark::new_game) || last[Column::game].key != next[Column::game].key)
        return GameBreak::begins;
    if (numbers != RoundNumbers::start_again) {
        // A round may have been left out, a name misspelt, or somebody may have joined.
        const bool is_seamless = numbers == RoundNumbers::go_on && earlier.names == later.names;
        return is_seamless || is_marked ? GameBreak::none : GameBreak::unclear;
    }
    if (may_be_one_more_hand(earlier, later, layout)) return is_marked ? GameBreak::none : GameBreak::unclear;
    if (earlier.names != later.names) return GameBreak::begins;

    const SizesAcrossBreak sizes{(*earlier.hands.front())[Column::cards].number, last[Column::cards].number,
                                 next[Column::cards].number};
    const TotalsAcrossBreak totals = totals_across(earlier, later);
    // Where round 1 comes again, the hand sizes count only if the running totals may go on too.
    const bool may_be_last_round = sizes.step() == 1 && later.has_one_round();
    const bool sizes_go_on = (sizes.may_go_on() || may_be_last_round) &&
                             !later.is_on_another_day_than(earlier) && !later.is_named_as_a_game &&
                             (!layout.has(Column::round) ||
                              (sizes.step() == 1 && layout.has(Column::total) && totals.may_go_on()));
    // One line with no bids is more likely a whole game's totals.
    const bool totals_go_on = layout.has(Column::total) && totals.clearly_go_on() &&
                              (!later.has_one_round() || layout.has(Column::bid));
    if (!sizes_go_on && !totals_go_on) return GameBreak::begins;
    if (is_marked) return GameBreak::none;
    return break_by_scores(earlier.played, later.played, layout).value_or(GameBreak::unclear);
}

/// Whether the game seems to have a worksheet for each round. One worksheet that is named as a round is
/// enough. So are bids on the same day, since hardly any game ends after one round.
bool may_be_rounds_of_one_game(const OuterGame& earlier, const OuterGame& later) {
    if (!later.has_one_round()) return false;
    // A last worksheet that has no number and repeats the running totals is the result, and no round.
    if (earlier.is_a_list_for_a_round && later.is_a_list_for_a_round)
        return later.named_round || !totals_across(earlier, later).stand_still();
    const bool has_bids_of_same_day = later.is_a_worksheet_of_bids && !later.is_on_another_day_than(earlier);
    if (earlier.has_one_round()) {
        const auto is_of_a_game = [](const SheetRow* hand) {
            return hand->any_score() > most_for_a_round && !(*hand)[Column::tricks].number;
        };
        return earlier.is_named_as_a_round || later.is_named_as_a_round ||
               (has_bids_of_same_day && earlier.is_a_worksheet_of_bids &&
                std::ranges::none_of(earlier.hands, is_of_a_game));
    }
    const Cell* last_worksheet = earlier.hands.empty() ? nullptr : earlier.hands.back()->continued_on;
    return last_worksheet != nullptr && (has_bids_of_same_day || numbers_in_caption(*last_worksheet).round);
}

/// The later worksheet must be named as the next round of the same day, and its tricks or the user must say
/// what its scores are. A first worksheet that is not named as a round has round 1.
RoundNumbers numbers_of_worksheets(const OuterGame& earlier, const OuterGame& later,
                                   const TableLayout& layout, ScoresAre said) {
    // The "rounds" of a league are whole games, played on different days.
    if (later.is_on_another_day_than(earlier) && !layout.has_tricks()) return RoundNumbers::start_again;
    if (later.is_a_list_for_a_round && layout.has(Column::total) &&
        totals_across(earlier, later).start_again())
        return RoundNumbers::may_go_on;
    const int rounds_so_far = (*earlier.hands.back())[Column::round].number.value_or(0);
    const bool is_next = later.named_round == std::int64_t{earlier.named_round.value_or(1)} + rounds_so_far;
    const bool scores_are_known = layout.has_tricks() || later.is_a_list_for_a_round ||
                                  said == ScoresAre::points || said == ScoresAre::running_totals;
    return is_next && scores_are_known && !later.is_on_another_day_than(earlier) ? RoundNumbers::go_on
                                                                                 : RoundNumbers::may_go_on;
}

RoundNumbers numbers_of_rounds(const ReadTable& earlier, const ReadTable& later) {
    const std::int64_t step = step_in_round_numbers(earlier, later);
    if (step < 1) return RoundNumbers::start_again;
    return step == 1 ? RoundNumbers::go_on : RoundNumbers::may_go_on;
}

/// Moves the first game of `later` to the end of `earlier`.
void join(SheetTable& earlier, ReadTable& later, CellPool& pool) {
    std::deque<SheetRow>& game = earlier.rows;
    earlier.drop_last_sums();
    const SheetRow last = game.back();
    std::deque<SheetRow>& rows = later.reading.tables.front().rows;
    const SheetRow first = rows.front();
    const std::int64_t rounds_before =
        first[Column::round].number == 1 ? last[Column::round].number.value_or(0) : 0;

    for (; !rows.empty() && rows.front().is_of_same_game(first); rows.pop_front()) {
        SheetRow& row = game.emplace_back(rows.front());
        row.part = last.part;
        if (!later.layout.worksheet.empty()) row.continued_on = &pool(later.layout.worksheet);
        if (const auto round = row[Column::round].number)
            row.set(Column::round, pool(std::to_string(rounds_before + *round)));
    }
    std::erase_if(later.reading.tables, [](const SheetTable& section) { return section.rows.empty(); });

    SheetReport& report = later.reading.report;
    report.problem_count -= static_cast<int>(std::erase_if(report.problems, [&](const SheetNote& problem) {
        return problem.line == first.line &&
               problem.is_any_of<sheet_note::UnclearGameBreak, sheet_note::PointsOrTotals>();
    }));
    report.note({first.line, sheet_note::GameGoesOn{}});
    later.continues_a_game = true;
}

/// Running totals that begin in the middle of a game look like neither points nor totals, so the two kinds
/// count as the same here.
bool have_same_figures(const TableLayout& one, const TableLayout& other) {
    const auto count_scores = [](const TableLayout& layout) {
        return std::ranges::count_if(layout.cells, [](const auto& each) { return is_score(each.first); });
    };
    return one.has_tricks() == other.has_tricks() && count_scores(one) == count_scores(other);
}

/// Whether the later figures are of the same kind as the earlier. Running totals go on from the totals so
/// far, and points do not.
bool scores_go_on(const OuterGame& earlier, const OuterGame& later, const TableLayout& layout) {
    if (!layout.has(Column::total) && !layout.has(Column::points)) return true;
    return totals_across(earlier, later).may_go_on() == layout.has(Column::total);
}

/// Gives the table's scores the role that they have in the first part of the game.
void score_like(const TableLayout& earlier, ReadTable& later, Worksheet& worksheet) {
    if (earlier.score_role() == later.layout.score_role()) return;
    const Column wrong = later.layout.score_role().value();
    const Column right = earlier.score_role().value();
    for (SheetTable& section : later.reading.tables) {
        for (SheetRow& row : section.rows) {
            if (row.is_sum()) continue;
            row.set(right, row[wrong]);
            row.set(wrong, no_cell());
        }
    }
    change_kind_of_score(worksheet, later.layout, right);
}

/// A table, and the worksheet that has it.
struct PlacedTable {
    ReadTable* table = nullptr;
    Worksheet* worksheet = nullptr;
};

void join_if_continued(PlacedTable before, PlacedTable after, CellPool& pool, const SheetOptions& options) {
    const TableLayout& layout = before.table->layout;
    ReadTable& table = *after.table;
    const OuterGame earlier = game_at(End::last, *before.table, *before.worksheet, pool);
    const OuterGame later = game_at(End::first, table, *after.worksheet, pool);
    const bool has_a_worksheet_for_each_round = may_be_rounds_of_one_game(earlier, later);
    if (!have_same_figures(layout, table.layout)) {
        // One round gives little to go by, so one of the two worksheets has probably been misunderstood.
        const bool is_misunderstood = has_a_worksheet_for_each_round && later.named_round;
        if ((is_misunderstood || may_be_one_more_hand(earlier, later, table.layout)) && !options.layout)
            table.reading.report.problem({later.hands.front()->line, sheet_note::UnclearGameBreak{}});
        return;
    }
    const RoundNumbers numbers = has_a_worksheet_for_each_round
                                     ? numbers_of_worksheets(earlier, later, table.layout, options.scores)
                                     : numbers_of_rounds(*before.table, table);
    const GameBreak found = break_between(earlier, later, table.layout, numbers);
    if (found == GameBreak::begins) return;
    const int line = later.hands.front()->line;
    if (found == GameBreak::unclear)
        return table.reading.report.problem({line, sheet_note::UnclearGameBreak{}});
    const bool is_settled = (options.layout || has_a_worksheet_for_each_round) &&
                            layout.score_role() == table.layout.score_role();
    if (!is_settled && !scores_go_on(earlier, later, layout))
        return table.reading.report.problem(
            {line, sheet_note::TwoReadings{sheet_note::TwoReadings::About::kind_of_score}});
    score_like(layout, table, *after.worksheet);
    join(before.table->reading.tables.back(), table, pool);
}

/// In one round, figures under "Made" can pass for tricks although they say only yes or no. In a whole game,
/// somebody takes more than one trick.
void ask_about_yes_or_no(ReadTable& table) {
    const TableLayout& layout = table.layout;
    if (table.reading.tables.empty() || layout.score_role() || layout.has(Column::cards) ||
        layout.has(Column::round))
        return;
    const SheetTable& hands = table.reading.tables.back();
    const auto has_more_than_one = [&](Column role) {
        return std::ranges::any_of(hands.rows, [role](const SheetRow& row) { return row[role].number > 1; });
    };
    const bool is_headed_so =
        std::ranges::any_of(hands.headings, [](const auto& each) { return may_head_yes_or_no(each.first); });
    const bool is_joined = hands.rows.back().continued_on != nullptr;
    if ((is_joined || (is_headed_so && !has_more_than_one(Column::round))) &&
        has_more_than_one(Column::bid) && !has_more_than_one(Column::tricks))
        table.reading.report.problem(
            {0, sheet_note::TwoReadings{sheet_note::TwoReadings::About::figures,
                                        address_of(layout.spots(Column::tricks).front(), layout.rounds)}});
}

}  // namespace

void join_continued_games(std::deque<Worksheet>& worksheets, CellPool& pool, const SheetOptions& options) {
    find_lists_for_rounds(worksheets, options);
    std::optional<PlacedTable> before;
    for (Worksheet& worksheet : worksheets) {
        for (ReadTable& table : worksheet.tables) {
            if (table.lists_years_around_game) continue;
            if (before) join_if_continued(*before, {&table, &worksheet}, pool, options);
            if (!table.reading.tables.empty()) before = {&table, &worksheet};
        }
    }
    if (options.layout) return;
    for (Worksheet& worksheet : worksheets) std::ranges::for_each(worksheet.tables, ask_about_yes_or_no);
}

}  // namespace ohhell
