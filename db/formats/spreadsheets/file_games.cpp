#include "db/formats/spreadsheets/file_games.hpp"

#include <algorithm>

#include "db/formats/layouts/captions.hpp"
#include "db/formats/layouts/title_date.hpp"
#include "db/formats/sheets/slips.hpp"
#include "db/formats/sheets/xlsx_export.hpp"
#include "db/formats/spreadsheets/continued_games.hpp"
#include "db/formats/spreadsheets/side_worksheets.hpp"
#include "db/formats/spreadsheets/summaries.hpp"
#include "db/system/paths.hpp"

namespace ohhell {
namespace {

/// A table of a file, with all that stands under repeats of its headings.
struct FileTable {
    Worksheet* worksheet = nullptr;
    ReadTable* table = nullptr;
    Detail detail{};
    bool is_used = false;
    /// The rules showed that some game has another kind of score than the layout says.
    bool is_overruled = false;
};

class FileGames {
public:
    FileGames(TableGames& games, const std::filesystem::path& file, const SheetOptions& options,
              const TakeGame& take, SheetReport& report)
        : games_(games),
          date_in_name_(date_within(utf8_of(file.stem()))),
          options_(options),
          take_(take),
          report_(report) {}

    void add(Worksheet& worksheet) {
        for (ReadTable& table : worksheet.tables) {
            Detail detail = table.layout.has_tricks() ? Detail::bids_and_tricks : Detail::one_list_of_totals;
            if (table.layout.has(Column::round)) detail = std::max(detail, Detail::points_by_round);
            for (SheetTable& hands : table.reading.tables) {
                games_.prepare(hands);
                detail = std::max(detail, detail_of(hands));
                if (hands.totals_only) tables_of_scores_.push_back(&hands);
                ++sections_;
            }
            tables_.push_back({&worksheet, &table, detail, table.continues_a_game});
            best_ = std::max(best_, detail);
        }
    }

    /// Those that tell most come first, so that the others can be compared with them.
    void read(const Progress& progress) {
        if (tables_of_scores_.size() > 1) sums_so_far_ = tables_of_sums_so_far(tables_of_scores_);
        std::vector<FileTable*> order;
        for (FileTable& table : tables_) order.push_back(&table);
        std::ranges::stable_sort(order, std::greater{}, &FileTable::detail);
        for (std::size_t i = 0; i < order.size(); ++i) {
            say_where(*order[i]->worksheet);
            read(*order[i], progress.part(i, order.size()));
        }
    }

    void say_where(const Worksheet& worksheet) {
        report_.where = worksheet.name.empty() ? decltype(report_.where)() : worksheet.name;
    }

    [[nodiscard]] const std::vector<FileTable>& tables() const { return tables_; }

private:
    /// Whether the table may be left out if it cannot be read: it stands beside another kind that tells as
    /// much.
    [[nodiscard]] bool is_secondary(const FileTable& table) const {
        const TableLayout& first = table.worksheet->tables.front().layout;
        const Cell& name = games_.pool()(table.worksheet->name);
        const bool is_named_as_play =
            table.worksheet->tables.size() == 1 &&
            (is_name_of_a_round(name) ||
             (numbers_in_caption(name).game && table.table->layout.each == EntryKind::round));
        return !options_.layout && !table.table->continues_a_game && !is_named_as_play &&
               (table.detail < best_ || (first.has_tricks() && first.each != table.table->layout.each));
    }

    /// Whether the table is more than a line or two of totals, and a later one has a name in the same place.
    [[nodiscard]] static bool may_be_an_earlier_game(const FileTable& table) {
        const TableLayout& own = table.table->layout;
        const auto is_later_and_alike = [&](const ReadTable& other) {
            const std::vector<Spot>& names = own.spots(Column::player);
            return other.layout.first_line > own.first_line &&
                   std::ranges::find_first_of(names, other.layout.spots(Column::player), {}, &Spot::place,
                                              &Spot::place) != names.end();
        };
        return own.each != EntryKind::hand && table.table->reading.end > own.first_line + 2 &&
               std::ranges::any_of(table.worksheet->tables, is_later_and_alike);
    }

    /// Whether the table is a few lines between a game's names and its first round, such as its totals and
    /// ranks.
    [[nodiscard]] bool stands_under_next_tables_names(const FileTable& table) const {
        constexpr int most_lines = 3;
        const TableLayout& own = table.table->layout;
        const auto is_game_below = [&](const ReadTable& other) {
            return other.layout.first_line > own.first_line &&
                   other.layout.first_line <= own.first_line + most_lines &&
                   other.layout.spots(Column::player) == own.spots(Column::player);
        };
        return !options_.layout && !own.has(Column::round) && !own.has(Column::cards) &&
               !own.has(Column::date) && std::ranges::any_of(table.worksheet->tables, is_game_below);
    }

    /// Whether its problems must be answered even so: it has a date or a number for each game, or it is a
    /// worksheet's first table and has scores for numbered rounds.
    [[nodiscard]] static bool is_plainly_of_games(const FileTable& table, const SheetReport& report) {
        const auto has_a_score = [](const SheetTable& hands) {
            return std::ranges::any_of(hands.rows, [](const SheetRow& row) {
                return std::max({row[Column::points].number, row[Column::total].number,
                                 row[Column::score].number}) > largest_usual_count;
            });
        };
        const TableLayout& layout = table.table->layout;
        // A list of winners has one player for each game.
        const auto has_a_table_of_players = [](const SheetTable& hands) {
            return rows_by_game(hands).size() < hands.rows.size();
        };
        return (table.detail == Detail::totals_by_game &&
                std::ranges::any_of(table.table->reading.tables, has_a_table_of_players)) ||
               std::ranges::any_of(report.problems, &SheetNote::is_any_of<sheet_note::UnclearGameBreak>) ||
               (table.table == &table.worksheet->tables.front() && layout.each == EntryKind::round &&
                (layout.has(Column::round) || layout.has(Column::cards)) &&
                std::ranges::any_of(table.table->reading.tables, has_a_score));
    }

    /// Whether the table is a few unlabelled lines about the players of earlier games, such as their best
    /// scores.
    [[nodiscard]] bool is_about_earlier_games(const FileTable& table, const SheetTable& hands) const {
        constexpr int most_lines = 4;
        const TableLayout& layout = table.table->layout;
        const TableLayout& first = table.worksheet->tables.front().layout;
        const bool is_short_footer =
            !options_.layout && hands.totals_only && layout.each == EntryKind::round &&
            !layout.has(Column::round) && !layout.has(Column::cards) &&
            (first.has(Column::round) || first.has(Column::cards)) && layout.within == first.within &&
            hands.rows.back()[Column::round].number <= most_lines;
        const bool is_bare_list =
            detail_of(hands) == Detail::one_list_of_totals && !layout.has(Column::round) &&
            !layout.has(Column::cards) && best_ != Detail::one_list_of_totals &&
            !date_within(table.worksheet->name) && !table.table->caption.game && !table.table->caption.round;
        return (is_short_footer || is_bare_list) && !may_be_an_earlier_game(table) &&
               std::ranges::all_of(hands.rows, [this](const SheetRow& row) {
                   return summaries_.has_seen(row[Column::player].key);
               });
    }

    [[nodiscard]] std::optional<SheetMemory::BorrowedDate> other_date_for(const Worksheet& worksheet) const {
        const std::vector<SheetTable>& first = worksheet.tables.front().reading.tables;
        if (!first.empty() && first.front().title_dates.contains(first.front().rows.front().part))
            return {{DateSource::title, first.front().title_dates.at(first.front().rows.front().part)}};
        if (const auto date = date_within(worksheet.name)) return {{DateSource::worksheet_name, *date}};
        if (date_in_name_) return {{DateSource::file_name, *date_in_name_}};
        return std::nullopt;
    }

    /// One note does for a heading that every player has.
    void note_unread(const ReadTable& table, SheetReport& report) const {
        std::set<std::string> noted;
        for (const auto& [spot, heading] : table.reading.unread) {
            if (!games_.has_used(heading) && (heading.empty() || noted.insert(heading).second))
                report.note({0, sheet_note::ColumnSkipped{heading, address_of(spot, table.layout.rounds)}});
        }
    }

    /// For a table whose points are all the rules' own. They then include no penalty, and only totals could
    /// show whether one counts.
    void ask_about_penalties(const ReadTable& table, SheetReport& report) const {
        const TableLayout& layout = table.layout;
        if (report.problem_count > 0 || options_.layout || !layout.has_tricks() ||
            layout.score_role() != Column::points || layout.is_export() || table.reading.right_sums > 0)
            return;
        for (const auto& [spot, heading] : table.reading.unread) {
            if (!heads_penalties(heading) || games_.has_used(heading)) continue;
            if (std::ranges::any_of(table.reading.tables, has_unread_penalties))
                report.problem({0, sheet_note::UnclearExtra{heading, address_of(spot, layout.rounds)}});
            return;
        }
    }

    /// For a table that is left out, and whose own report is dropped.
    void note_skipped(int line, SheetNoteKind why, const TableLayout& layout) {
        report_.note(
            {.line = line, .what = std::move(why), .line_is_column = layout.rounds == RoundsRun::across});
    }

    [[nodiscard]] bool is_aside(const FileTable& table, const SheetTable& hands) const {
        return sums_so_far_.contains(&hands) || stands_under_next_tables_names(table) ||
               is_about_earlier_games(table, hands);
    }

    [[nodiscard]] bool is_wholly_aside(const FileTable& table) const {
        const TableReading& reading = table.table->reading;
        const bool may_go_on_from_earlier =
            std::ranges::any_of(reading.report.problems, &SheetNote::is_any_of<sheet_note::UnclearGameBreak>);
        return !reading.tables.empty() && !may_go_on_from_earlier &&
               std::ranges::all_of(reading.tables,
                                   [&](const SheetTable& hands) { return is_aside(table, hands); });
    }

    /// Whether it is titled as a round, or as a game other than the next. It may then have the standings.
    [[nodiscard]] bool has_doubtful_title(const ReadTable& list) const {
        return list.caption.round || (list.caption.game && list.caption.game != games_taken_ + 1);
    }

    void hand_over(IncomingGame game) {
        ++games_taken_;
        take_(std::move(game));
    }

    void read(FileTable& table, const Progress& progress) {
        const TableLayout& layout = table.table->layout;
        TableReading& reading = table.table->reading;
        if (is_wholly_aside(table))
            return note_skipped(reading.tables.front().rows.front().line, sheet_note::SummarySkipped{},
                                layout);
        const bool is_held_back = is_secondary(table);
        SheetReport report = std::move(reading.report);
        std::vector<IncomingGame> held;
        bool points_differ = false;
        const auto other_date = other_date_for(*table.worksheet);
        // Where the layout itself is in doubt, whatever else the referee would find is beside the point.
        const bool is_in_doubt = std::ranges::any_of(report.problems, [](const SheetNote& problem) {
            return problem.is_about_layout() || problem.is_any_of<sheet_note::PointsOrTotals>();
        });
        for (std::size_t i = 0; i < reading.tables.size() && !is_in_doubt; ++i) {
            const SheetTable& hands = reading.tables[i];
            const Summaries::Origin origin{detail_of(hands),
                                           layout.each,
                                           layout.rounds,
                                           layout.score_role(),
                                           layout.has(Column::cards),
                                           is_name_of_a_copy(table.worksheet->name)};
            bool has_summary = is_aside(table, hands);
            const auto take = [&](IncomingGame game) {
                points_differ = points_differ || game.check.differing > 0;
                if (sections_ > 1 && summaries_.is_summary(game, origin) &&
                    origin.detail != Detail::our_export) {
                    has_summary = true;
                } else if (is_held_back && origin.detail == Detail::one_list_of_totals &&
                           has_doubtful_title(*table.table)) {
                    report.problem({hands.rows.front().line, sheet_note::UnclearGameBreak{}});
                } else if (is_held_back) {
                    held.push_back(std::move(game));
                } else {
                    table.is_used = true;
                    hand_over(std::move(game));
                }
            };
            if (!has_summary) {
                games_.read(hands, take, report, other_date, progress.part(i, reading.tables.size()));
                table.is_overruled = table.is_overruled || games_.has_overruled_layout();
            }
            if (has_summary) note_skipped(hands.rows.front().line, sheet_note::SummarySkipped{}, layout);
            summaries_.end_table();
        }
        if (!points_differ) ask_about_penalties(*table.table, report);
        if (is_held_back && report.problem_count > 0 && !is_plainly_of_games(table, report) &&
            !may_be_an_earlier_game(table)) {
            report_.note(report.problems.front());
            return note_skipped(std::max(report.problems.front().line, layout.first_line + 1),
                                sheet_note::RestSkipped{}, layout);
        }
        table.is_used = table.is_used || !held.empty() || report.problem_count > 0;
        if (!table.is_used) return;
        for (IncomingGame& game : held) hand_over(std::move(game));
        if (table.detail != Detail::our_export) note_unread(*table.table, report);
        report_.take(std::move(report));
    }

    TableGames& games_;
    std::optional<std::string> date_in_name_;
    const SheetOptions& options_;
    const TakeGame& take_;
    SheetReport& report_;
    std::vector<FileTable> tables_;
    Detail best_{};
    std::size_t sections_ = 0;
    int games_taken_ = 0;
    /// Those that have no tricks.
    std::vector<const SheetTable*> tables_of_scores_;
    std::set<const SheetTable*> sums_so_far_;
    Summaries summaries_;
};

/// In the order of the worksheets, and within each in the order of the lines.
void sort_notes(std::vector<SheetNote>& notes, const std::deque<Worksheet>& worksheets) {
    std::map<std::string, std::size_t> places;
    for (const Worksheet& worksheet : worksheets) places.emplace(worksheet.name, places.size() + 1);
    std::ranges::stable_sort(notes, {}, [&](const SheetNote& note) {
        const auto* name = std::get_if<std::string>(&note.where);
        return std::pair(name != nullptr ? places.at(*name) : 0, note.line);
    });
}

}  // namespace

void read_file_games(std::deque<Worksheet>& worksheets, TableGames& games, const std::filesystem::path& file,
                     const SheetOptions& options, const TakeGame& take, FileContents& contents,
                     const Progress& progress) {
    SheetReport& report = contents.report;
    // Our own export has a worksheet that only lists its games.
    const auto has_export = [](const Worksheet& worksheet) {
        return !worksheet.tables.empty() && worksheet.tables.front().layout.is_export();
    };
    if (std::ranges::any_of(worksheets, has_export))
        std::erase_if(worksheets, [&](const Worksheet& worksheet) {
            return worksheet.name == list_of_games_worksheet && !has_export(worksheet);
        });
    skip_side_worksheets(worksheets);
    join_continued_games(worksheets, games.pool(), options);
    FileGames all(games, file, options, take, report);
    for (Worksheet& worksheet : worksheets) all.add(worksheet);
    all.read(progress);

    Layout& layout = contents.layout.emplace();
    for (const FileTable& table : all.tables()) {
        if (table.is_overruled) change_kind_of_score(*table.worksheet, table.table->layout, Column::score);
        if (table.is_used) layout.tables.push_back(table.table->layout);
    }
    for (Worksheet& worksheet : worksheets) {
        all.say_where(worksheet);
        report.take(std::move(worksheet.report));
        if (worksheet.why_empty && all.tables().empty()) {
            report.problem(*worksheet.why_empty);
        } else if (worksheet.why_empty) {
            report.note({0, sheet_note::WorksheetSkipped{}});
        }
        const bool is_used = std::ranges::count(layout.tables, worksheet.name, &TableLayout::worksheet) > 0;
        if (!is_used && !layout.tables.empty()) layout.skipped_worksheets.push_back(worksheet.name);
        if (!worksheet.view) continue;
        std::erase_if(worksheet.view->tables, [&](const WorksheetView::Table& shown) {
            return std::ranges::count(layout.tables, shown.layout) == 0;
        });
        contents.worksheets.push_back(std::move(*worksheet.view));
    }
    report.where = {};
    if (layout.tables.empty() && report.problem_count == 0) report.problem({0, sheet_note::NoGames{}});
    sort_notes(report.problems, worksheets);
    sort_notes(report.notes, worksheets);
}

}  // namespace ohhell
