#include "db/formats/spreadsheets/spreadsheet_file.hpp"

#include <algorithm>

#include "db/formats/files/csv.hpp"
#include "db/formats/files/open_document.hpp"
#include "db/formats/files/workbook.hpp"
#include "db/formats/spreadsheets/file_games.hpp"

namespace ohhell {
namespace {

/// The separator that splits the first rows into the most figures and known headings.
char separator_of(std::string_view text) {
    constexpr int rows_tried = 120;
    // The wrong separator leaves a whole line in one cell, which would be slow to read.
    constexpr std::size_t longest_heading = 200;
    char best = ',';
    int most = 0;
    for (const char separator : {',', ';', '\t', '|'}) {
        CellPool pool;
        int rows = 0;
        int cells = 0;
        read_csv(text, separator, [&](const GridRow& row) {
            for (const GridCell& each : row.cells) {
                // With a tab in it, "0<tab>1" would pass for a bid and its score.
                if (each.text.size() > longest_heading || each.text.find('\t') != std::string::npos) continue;
                const Cell& cell = pool(each.text);
                if (row.cells.size() < 2 || (!cell.is_figure() && !read_heading(cell.text))) continue;
                // "2|1" has two figures, whether it is split or not.
                cells += cell.text.find('|') != std::string::npos ? 2 : 1;
            }
            return (rows += row.empty() ? 0 : 1) < rows_tried;
        });
        if (cells > most) best = separator;
        most = std::max(most, cells);
    }
    return best;
}

Worksheet read_csv_worksheet(std::string text, CellPool& pool, const SheetOptions& options,
                             const Progress& progress) {
    const char separator = separator_of(text);
    const auto lines = static_cast<std::size_t>(std::ranges::count(text, '\n')) + 1;
    GridBuilder cells(pool);
    if (lines > max_sheet_rows) {
        // Counting alone is quicker than reading, and needs no memory.
        SheetSize size;
        read_csv(text, separator, [&](const GridRow& row) {
            if (const auto limit = size.add(row)) cells.past_limit = {row.line, *limit};
            return !cells.past_limit;
        });
    }
    int index = 0;
    const int unclosed = cells.past_limit ? 0 : read_csv(text, separator, [&](const GridRow& row) {
        if (row.line % 1024 == 0) progress(static_cast<std::size_t>(row.line), lines);
        return cells.add(row, index++);
    });
    // The text is as large as the grid, and no longer needed.
    std::string().swap(text);
    Worksheet sheet = read_worksheet("", cells, pool, options, nullptr);
    if (unclosed != 0) sheet.report.problem({unclosed, sheet_note::UnclosedQuote{}});
    return sheet;
}

}  // namespace

void read_csv_file(std::string text, const std::filesystem::path& file, const SheetOptions& options,
                   const TakeGame& take, FileContents& contents, const Progress& progress) {
    TableGames games(options);
    std::deque<Worksheet> worksheets;
    worksheets.push_back(read_csv_worksheet(std::move(text), games.pool(), options, progress.part(0, 2)));
    read_file_games(worksheets, games, file, options, take, contents, progress.part(1, 2));
}

void read_workbook_file(std::string_view bytes, const std::filesystem::path& file,
                        const SheetOptions& options, const TakeGame& take, FileContents& contents,
                        const Progress& progress) {
    TableGames games(options);
    std::deque<Worksheet> worksheets;
    std::string name;
    std::optional<GridBuilder> cells;
    const auto end_worksheet = [&] {
        const Worksheet* before = worksheets.empty() ? nullptr : &worksheets.back();
        if (cells) worksheets.push_back(read_worksheet(name, *cells, games.pool(), options, before));
        cells.reset();
    };
    const auto begin_worksheet = [&](const std::string& next, bool is_hidden) {
        end_worksheet();
        name = next;
        if (is_hidden) {
            worksheets.emplace_back(Worksheet{name}).report.note({0, sheet_note::HiddenWorksheet{}});
        } else {
            cells.emplace(games.pool());
        }
    };
    const TakeWorksheets take_cells{
        .begin = begin_worksheet,
        .hide_columns = [&](std::size_t first, std::size_t last) { cells.value().hide_columns(first, last); },
        .row = [&](const GridRow& row) { return cells.value().add(row, row.line - 1); }};
    ZippedXml zip(bytes, file);
    if (is_open_document(zip)) {
        read_open_document(zip, take_cells, progress.part(0, 2));
    } else {
        Workbook(zip).read(take_cells, progress.part(0, 2));
    }
    end_worksheet();
    read_file_games(worksheets, games, file, options, take, contents, progress.part(1, 2));
}

}  // namespace ohhell
