#include "db/formats/sheets/score_sheet.hpp"

#include <algorithm>

#include <set>

#include "db/formats/files/workbook.hpp"
#include "db/formats/sheets/sheet_game.hpp"
#include "db/formats/sheets/table_finder.hpp"

namespace ohhell {
namespace {

std::string_view without_time(std::string_view date) {
    const std::size_t colon = date.find(':');
    return colon == std::string_view::npos ? date : date.substr(0, date.find_last_of(" T", colon));
}

/// In the order in which the games first appear.
std::vector<SheetRows> rows_by_game(const SheetTable& table) {
    std::vector<SheetRows> games;
    std::map<std::tuple<int, std::string_view, std::string_view, std::string_view>, std::size_t> places;
    // Each evening may number its games from 1, so the day is part of the key. A game's day is that of its
    // first round.
    std::map<std::string_view, std::string_view> days;
    const SheetRow* above = nullptr;
    std::size_t place = 0;
    for (const SheetRow& row : table.rows) {
        const auto differs = [&](Column column) { return &(*above)[column] != &row[column]; };
        if (above == nullptr || above->part != row.part || differs(Column::game) || differs(Column::uuid) ||
            differs(Column::date)) {
            std::string_view& day = days[row[Column::game].key];
            if (!row[Column::game].blank && row[Column::uuid].blank && !row[Column::date].blank &&
                row[Column::round].number <= 1 &&
                (above == nullptr || !day.empty() || differs(Column::game))) {
                day = without_time(row[Column::date].text);
            }
            place =
                places
                    .try_emplace({row.part, row[Column::game].key, row[Column::uuid].key, day}, games.size())
                    .first->second;
        }
        if (place == games.size()) games.emplace_back();
        games[place].push_back(&row);
        above = &row;
    }
    return games;
}

/// Whether the day or the month comes first, if the dates that show it all agree.
DateOrder order_of(const std::vector<const Cell*>& dates) {
    std::set<DateOrder> shown;
    const bool in_doubt =
        std::ranges::any_of(dates, [](const Cell* date) { return date->text.find_first_of("/-") <= 2; });
    for (std::size_t i = 0; in_doubt && i < dates.size(); ++i) shown.insert(order_shown_by(dates[i]->text));
    shown.erase(DateOrder::unknown);
    return shown.size() == 1 ? *shown.begin() : DateOrder::unknown;
}

void move_notes(SheetReport& from, SheetReport& to) {
    to.problem_count += from.problem_count - count_of(from.problems);
    to.note_count += from.note_count - count_of(from.notes);
    for (SheetNote& problem : from.problems) to.problem(std::move(problem));
    for (SheetNote& note : from.notes) to.note(std::move(note));
}

/// How much a worksheet holds, from least to most. Only the worksheets that hold the most are read, because
/// the others are summaries of them.
enum class Detail : std::uint8_t {
    nothing,
    one_list_of_totals,
    totals_by_game_or_round,
    bids_and_tricks,
    our_export
};

Detail detail_of(const SheetTable& table) {
    if (table.rows.empty()) return Detail::nothing;
    const SheetRow& first = table.rows.front();
    if (!first[Column::uuid].blank) return Detail::our_export;
    if (!table.totals_only) return Detail::bids_and_tricks;
    const bool is_one_list = first[Column::date].blank && first[Column::game].blank &&
                             first[Column::round].blank && table.rows.back().part == first.part;
    return is_one_list ? Detail::one_list_of_totals : Detail::totals_by_game_or_round;
}

}  // namespace

void TableGames::prepare(SheetTable& table) {
    for (SheetRow& row : table.rows) {
        row.index = rows_++;
        const auto& corrections = options_.corrections;
        for (auto fix = corrections.lower_bound({row.index, Column{}});
             fix != corrections.end() && fix->first.first == row.index; ++fix)
            row.set(fix->first.second, pool_(fix->second, fix->first.second));
        if (!row[Column::date].blank && (dates_.empty() || dates_.back() != &row[Column::date]))
            dates_.push_back(&row[Column::date]);
    }
}

void TableGames::read(const SheetTable& table, const Progress& progress) {
    if (!dates_seen_) {
        memory_.dates = options_.dates != DateOrder::unknown ? options_.dates : order_of(dates_);
        dates_seen_ = true;
    }
    memory_.headings = table.headings;
    const std::vector<SheetRows> games = rows_by_game(table);
    for (std::size_t i = 0; i < games.size(); ++i) {
        progress(i, games.size());
        SheetCells cells(games[i], options_, memory_, report_);
        const SheetRow& first = *games[i].front();
        if (games[i].size() == 1 && games.size() > 1 && !first[Column::game].blank) {
            cells.problem(first.line, sheet_note::AloneInGame{first[Column::game].text});
            continue;
        }
        const bool has_rounds = std::ranges::any_of(
            games[i], [](const SheetRow* row) { return !(*row)[Column::round].blank || row->has_play(); });
        auto game = has_rounds && !table.totals_only ? read_sheet_game(cells) : read_sheet_totals(cells);
        if (game && cells.problems() == 0) take_(std::move(*game));
    }
}

void read_csv_sheet(std::string_view text, const SheetOptions& options, const TakeGame& take,
                    SheetReport& report, const Progress& progress) {
    TableGames games(options, take, report);
    TableFinder finder(games.pool());
    find_in_csv(text, finder, progress.part(0, 2));
    finder.finish();
    move_notes(finder.report, report);
    games.prepare(finder.table);
    games.read(finder.table, progress.part(1, 2));
    std::ranges::stable_sort(report.problems, {}, &SheetNote::line);
    std::ranges::stable_sort(report.notes, {}, &SheetNote::line);
}

void read_xlsx_sheet(std::string_view bytes, const std::filesystem::path& file, const SheetOptions& options,
                     const TakeGame& take, SheetReport& report, const Progress& progress) {
    Workbook workbook(bytes, file);
    const auto& worksheets = workbook.worksheets();
    TableGames games(options, take, report);
    std::deque<TableFinder> finders;
    Detail best = Detail::nothing;
    for (const Workbook::Worksheet& worksheet : worksheets) {
        TableFinder& finder = finders.emplace_back(games.pool());
        workbook.read(
            worksheet, [&](const GridRow& row) { return finder.take(row); },
            progress.part(0, 2).part(finders.size() - 1, worksheets.size()));
        finder.finish();
        best = std::max(best, detail_of(finder.table));
        games.prepare(finder.table);
    }
    if (worksheets.empty()) report.problem({0, sheet_note::NoGames{}});
    for (std::size_t i = 0; i < finders.size(); ++i) {
        report.where = worksheets[i].name;
        // A table that was found but could not be read must be reported, not skipped as a summary.
        const bool unreadable =
            finders[i].found && finders[i].table.rows.empty() &&
            !std::holds_alternative<sheet_note::NoRows>(finders[i].report.problems.front().what);
        if (detail_of(finders[i].table) == best || unreadable) {
            move_notes(finders[i].report, report);
            games.read(finders[i].table, progress.part(1, 2).part(i, finders.size()));
        } else if (best != Detail::our_export) {
            report.note({0, sheet_note::WorksheetSkipped{}});
        }
    }
    report.where = {};
}

}  // namespace ohhell
