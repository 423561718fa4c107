#include <algorithm>
#include <cstdint>
#include <numeric>

#include "db/formats/sheets/sheet_game.hpp"
#include "model/game/transcript.hpp"
#include "model/rules/presets.hpp"

namespace ohhell {
namespace {

using From = sheet_note::TotalsOnly::From;

/// One player's figures, round by round.
struct Figures {
    std::vector<std::int64_t> rounds;
    std::optional<std::int64_t> written_sum;

    [[nodiscard]] std::int64_t total(bool running) const {
        if (running) return rounds.empty() ? 0 : rounds.back();
        return std::accumulate(rounds.begin(), rounds.end(), std::int64_t{0});
    }
};

/// Whether the figures are running totals rather than each round's points. Nothing if they could be either.
std::optional<bool> are_running(const std::vector<Figures>& table, Column role, ScoresAre said) {
    if (role != Column::score) return role == Column::total;
    if (said == ScoresAre::points || said == ScoresAre::running_totals)
        return said == ScoresAre::running_totals;
    const bool makes_no_difference =
        std::ranges::all_of(table, [](const Figures& own) { return own.total(true) == own.total(false); });
    return makes_no_difference ? std::optional(true) : std::nullopt;
}

/// The row's score of this kind. A running total that is not written follows from the points.
std::optional<std::int64_t> figure_in(SheetCells& cells, const SheetRow& row, Column column,
                                      const Figures& so_far) {
    if (row.is_sum()) return cells.number(row, Column::total);
    std::optional<std::int64_t> figure = cells.number(row, column);
    if (column == Column::total && figure) return figure;
    if (column == Column::total && row[Column::points].number)
        figure = so_far.total(true) + row[Column::points].number.value();
    for (const Column extra : {Column::bonus, Column::adjustment}) {
        if (column == Column::points && !row.is_exported && row[extra].number)
            figure = figure.value_or(0) + row[extra].number.value();
    }
    return figure;
}

std::vector<Figures> figures_in(SheetCells& cells, const std::vector<Name>& names, Column column) {
    SheetRows rows = cells.rows;
    std::ranges::stable_sort(rows, {}, [](const SheetRow* row) { return (*row)[Column::round].number; });
    std::vector<Figures> table(names.size());
    std::map<std::pair<std::size_t, std::optional<int>>, int> lines;
    for (const SheetRow* row : rows) {
        const auto seat = static_cast<std::size_t>(
            std::ranges::find(names, Name::parse((*row)[Column::player].text).value_or(names.front())) -
            names.begin());
        if (seat == names.size()) continue;
        const auto figure = figure_in(cells, *row, column, table[seat]);
        if (!figure) continue;
        if (row->is_sum()) {
            table[seat].written_sum = figure;
        } else if (const auto [earlier, is_new] =
                       lines.try_emplace({seat, cells.number(*row, Column::round)}, row->line);
                   is_new) {
            table[seat].rounds.push_back(*figure);
        } else {
            cells.problem(*row, sheet_note::RepeatedHand{names[seat].text(), earlier->second});
        }
    }
    return table;
}

/// Whether a formula for the sums was dragged across figures that can only be running totals.
bool sums_add_up_running_totals(const std::vector<Figures>& table) {
    constexpr std::size_t past_chance = 6;
    return std::ranges::all_of(table, [](const Figures& own) {
        return own.rounds.size() >= past_chance && std::ranges::is_sorted(own.rounds) &&
               own.written_sum == own.total(false);
    });
}

From source_of_totals(const std::vector<Figures>& table, bool are_running_totals) {
    if (std::ranges::none_of(table, [](const Figures& own) { return own.rounds.size() > 1; }))
        return From::totals;
    return are_running_totals ? From::last_running_total : From::points_added_up;
}

Column column_of_scores(const SheetCells& cells) {
    const auto has = [&](Column column) {
        return std::ranges::any_of(
            cells.rows, [&](const SheetRow* row) { return !row->is_sum() && !(*row)[column].blank; });
    };
    if (has(Column::total)) return Column::total;
    return has(Column::points) ? Column::points : Column::score;
}

}  // namespace

std::optional<IncomingGame> read_sheet_totals(SheetCells& cells) {
    const SheetRow& first_row = *cells.rows.front();
    const auto started = cells.date();
    const Rules rules = cells.named_rules().value_or(default_preset().rules);
    const std::vector<Name> names = cells.names();
    if (cells.problems() > 0) return std::nullopt;

    const Column column = column_of_scores(cells);
    std::vector<Figures> table = figures_in(cells, names, column);
    if (column == Column::total && sums_add_up_running_totals(table)) {
        for (Figures& own : table) own.written_sum.reset();
    }
    const std::optional<bool> running = are_running(table, column, cells.options.scores);
    if (!running) cells.problem(first_row, sheet_note::PointsOrTotals{});

    // One wrong sum is a slip. If most are wrong, the rounds have been misunderstood.
    const auto is_wrong = [&](const Figures& own) {
        return own.written_sum && own.written_sum != own.total(running.value_or(true));
    };
    if (const auto wrong = std::ranges::count_if(table, is_wrong);
        running && !cells.options.layout && wrong > 1 && 2 * wrong > count_of(table))
        cells.problem(*cells.rows.back(), sheet_note::UnclearLine{});

    std::vector<Player> players;
    for (std::size_t i = 0; i < names.size() && running; ++i) {
        constexpr std::int64_t largest = std::int64_t{2} * limits::max_points;
        const std::int64_t total = std::clamp(table[i].total(*running), -largest, largest);
        if (table[i].rounds.empty() && cells.problems() == 0)
            cells.problem(first_row, sheet_note::EmptyCell{column});
        const auto sum = table[i].written_sum;
        const bool keeps_sum = sum && cells.options.keep_points;
        if (sum && sum != total)
            cells.note(*cells.rows.back(), sheet_note::SumDiffers{names[i].text(), static_cast<Points>(*sum),
                                                                  static_cast<Points>(total), keeps_sum});
        players.push_back({names[i], static_cast<Points>(keeps_sum ? *sum : total)});
    }
    if (cells.problems() > 0) return std::nullopt;
    const auto step = transcribe_totals(players);
    if (!step) {
        cells.problem(first_row, sheet_note::Refused{step.error(), players});
        return std::nullopt;
    }

    const From from = source_of_totals(table, running == true);
    if (!first_row.is_exported && std::ranges::count(cells.memory.totals_notes_given, from) == 0) {
        cells.memory.totals_notes_given.push_back(from);
        cells.note(first_row, sheet_note::TotalsOnly{from});
    }
    return cells.game_of(rules, *step, started);
}

}  // namespace ohhell
