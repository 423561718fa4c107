#include "db/formats/sheets/xlsx_export.hpp"

#include <xlsxwriter.h>

#include <cerrno>
#include <limits>
#include <map>
#include <optional>
#include <system_error>

#include "db/formats/files/zipped_xml.hpp"
#include "db/system/clock.hpp"
#include "db/system/disk.hpp"
#include "db/system/paths.hpp"
#include "db/system/process.hpp"
#include "db/system/read_file.hpp"
#include "model/game/scoreboard.hpp"

namespace ohhell {

/// How much the worksheets of a workbook hold.
struct WorkbookAmount {
    std::size_t cells = 0;
    std::size_t text_bytes = 0;
};

namespace {

/// Protects text that looks like one of Excel's escapes. Otherwise _x0041_ would be read back as A.
std::string escaped_for_excel(std::string text) {
    for (auto at = text.find("_x0"); at != std::string::npos; at = text.find("_x0", at + 7))
        text.insert(at, "_x005F");
    return text;
}

/// In characters.
double width_of(Column column) {
    static const std::map<Column, double> widths{
        {Column::game, 9},        {Column::date, 23},   {Column::rules, 16},  {Column::round, 10},
        {Column::cards, 9},       {Column::trump, 11},  {Column::dealer, 14}, {Column::seat, 8},
        {Column::player, 14},     {Column::bid, 8},     {Column::tricks, 9},  {Column::bonus, 10},
        {Column::adjustment, 14}, {Column::points, 10}, {Column::total, 9},   {Column::uuid, 40},
        {Column::status, 11},     {Column::foul, 8},    {Column::note, 30},   {Column::rules_toml, 15}};
    return widths.at(column);
}

/// Nothing unless the zip and every part of it can be read to the end.
std::optional<WorkbookAmount> amount_in(const std::filesystem::path& workbook) {
    WorkbookAmount found;
    bool in_text = false;
    const auto on_start = [&](std::string_view name, const XmlAttributes& /*attributes*/) {
        if (name == "c") ++found.cells;
        in_text = name == "t";
    };
    const auto on_text = [&](std::string_view text) {
        if (in_text) found.text_bytes += text.size();
    };
    try {
        constexpr std::size_t any_size = std::numeric_limits<std::size_t>::max();
        const std::string bytes = read_bytes(workbook, any_size);
        ZippedXml zip(bytes, workbook, any_size);
        for (const std::string& part : zip.parts()) zip.read(part, "c", {.start = on_start, .text = on_text});
    } catch (const FileError&) {
        return std::nullopt;
    }
    return found;
}

}  // namespace

struct XlsxExport::Book {
    Book(AtomicFile& file, HouseHeadings headings) : output(file), house(std::move(headings)) {}
    /// Only closing frees the library's temporary files.
    ~Book() { close(); }
    Book(const Book&) = delete;
    Book& operator=(const Book&) = delete;

    struct Sheet {
        lxw_worksheet* worksheet = nullptr;
        lxw_row_t rows = 0;
        lxw_col_t columns = 0;
    };
    using Columns = std::vector<std::pair<std::string_view, double>>;

    AtomicFile& output;
    HouseHeadings house;
    lxw_workbook* workbook = nullptr;
    lxw_format* heading = nullptr;
    lxw_format* day = nullptr;
    /// Text is indented, or it would touch the number before it.
    struct Formats {
        lxw_format* number = nullptr;
        lxw_format* text = nullptr;
    };
    Formats usual;
    Formats first_of_game;
    Sheet games;
    Sheet rounds;
    int sheets_of_rounds = 0;
    WorkbookAmount written;
    /// The library does not say why a write failed, but it leaves the reason in errno.
    int system_error = 0;

    void note_system_error() {
        if (is_about_the_disk(errno)) system_error = errno;
    }

    [[noreturn]] void fail() {
        note_system_error();
        throw FileError(FileError::Cause::incomplete, output.name(),
                        system_error == 0 ? "" : std::generic_category().message(system_error));
    }

    /// Returns whether the library believes that it has written the file.
    bool close() {
        if (workbook == nullptr) return false;
        // The library prints its errors, in English and with the file's name unchecked.
        const QuietStandardError quiet;
        const lxw_error error = workbook_close(workbook);
        workbook = nullptr;
        note_system_error();
        return error == LXW_NO_ERROR;
    }

    void count_cell(lxw_error result) {
        if (result != LXW_NO_ERROR) fail();
        ++written.cells;
    }

    void write_text(const Sheet& sheet, lxw_col_t column, const std::string& text, lxw_format* format) {
        count_cell(worksheet_write_string(sheet.worksheet, sheet.rows, column, text.c_str(), format));
        written.text_bytes += text.size();
    }

    Sheet add_sheet(const std::string& name, const Columns& columns) {
        Sheet sheet{workbook_add_worksheet(workbook, name.c_str())};
        if (sheet.worksheet == nullptr) fail();
        for (const auto& [title, width] : columns) {
            worksheet_set_column(sheet.worksheet, sheet.columns, sheet.columns, width, nullptr);
            write_text(sheet, sheet.columns, std::string(title), heading);
            ++sheet.columns;
        }
        ++sheet.rows;
        worksheet_freeze_panes(sheet.worksheet, 1, 0);
        worksheet_set_landscape(sheet.worksheet);
        worksheet_fit_to_pages(sheet.worksheet, 1, 0);
        worksheet_repeat_rows(sheet.worksheet, 0, 0);
        return sheet;
    }

    static void close_sheet(const Sheet& sheet) {
        worksheet_autofilter(sheet.worksheet, 0, 0, sheet.rows - 1, sheet.columns - 1);
    }

    void add_sheet_of_rounds() {
        Columns columns;
        for (std::size_t i = 0; i < export_columns; ++i) {
            const auto column = static_cast<Column>(i);
            columns.emplace_back(name_of(column), width_of(column));
        }
        for (const std::string& title : house)
            columns.emplace_back(title, std::max(14.0, 5.0 + count_of(title)));
        if (++sheets_of_rounds > 1) close_sheet(rounds);
        rounds = add_sheet(sheets_of_rounds == 1 ? "Rounds" : "Rounds " + std::to_string(sheets_of_rounds),
                           columns);
    }

    void write(const Sheet& sheet, lxw_col_t column, const ExportCell& cell, const Formats& formats) {
        if (const auto* number = std::get_if<int>(&cell)) {
            count_cell(worksheet_write_number(sheet.worksheet, sheet.rows, column, *number, formats.number));
        } else if (const auto* text = std::get_if<std::string>(&cell)) {
            write_text(sheet, column, escaped_for_excel(*text), formats.text);
        } else if (formats.number != nullptr) {
            count_cell(worksheet_write_blank(sheet.worksheet, sheet.rows, column, formats.number));
        }
    }

    void write_summary(const OutgoingGame& outgoing) {
        const Game& game = outgoing.game;
        std::string winners;
        std::string totals;
        for (const Standing& standing : Scoreboard(game).ranking()) {
            if (standing.rank == 1 && game.finished())
                winners += (winners.empty() ? "" : ", ") + game.name_of(standing.who);
            totals += (totals.empty() ? "" : ", ") + game.name_of(standing.who) + ' ' +
                      std::to_string(standing.total);
        }
        write(games, 0, static_cast<int>(outgoing.id), usual);
        if (outgoing.record.started) {
            const std::tm time = calendar_time(*outgoing.record.started);
            lxw_datetime date{time.tm_year + 1900, time.tm_mon + 1, time.tm_mday, 0, 0, 0};
            if (outgoing.record.started->precision == When::Precision::year || date.year < 1900) {
                write(games, 1, date.year, usual);
            } else {
                count_cell(worksheet_write_datetime(games.worksheet, games.rows, 1, &date, day));
            }
        }
        lxw_col_t column = 2;
        // Cells of text are never formulas, and these are not read back, so they need no apostrophe.
        for (const std::string& text : {game.rules.name, winners, totals, outgoing.record.note})
            write(games, column++, text, usual);
        ++games.rows;
    }
};

XlsxExport::XlsxExport(AtomicFile& output, HouseHeadings house)
    : book_(std::make_unique<Book>(output, std::move(house))) {
    errno = 0;
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    book_->workbook = workbook_new_opt(utf8_of(output.path()).c_str(), &options);
    if (book_->workbook == nullptr) throw std::bad_alloc();
    book_->heading = workbook_add_format(book_->workbook);
    format_set_bold(book_->heading);
    format_set_font_color(book_->heading, LXW_COLOR_WHITE);
    format_set_bg_color(book_->heading, 0x175A3A);
    book_->day = workbook_add_format(book_->workbook);
    format_set_num_format(book_->day, "yyyy-mm-dd");
    book_->usual.text = workbook_add_format(book_->workbook);
    book_->first_of_game = {workbook_add_format(book_->workbook), workbook_add_format(book_->workbook)};
    for (lxw_format* format : {book_->first_of_game.number, book_->first_of_game.text})
        format_set_top(format, LXW_BORDER_THIN);
    for (lxw_format* format : {book_->heading, book_->usual.text, book_->first_of_game.text})
        format_set_indent(format, 1);
    book_->games = book_->add_sheet(
        list_of_games_worksheet,
        {{"game", 8}, {"date", 12}, {"rules", 22}, {"winner", 18}, {"totals", 52}, {"note", 40}});
    book_->add_sheet_of_rounds();
}

XlsxExport::~XlsxExport() = default;

void XlsxExport::add(const OutgoingGame& outgoing) {
    book_->write_summary(outgoing);
    const std::vector<ExportRow> rows = export_rows(outgoing, book_->house);
    if (book_->rounds.rows + rows.size() > LXW_ROW_MAX) book_->add_sheet_of_rounds();
    // A fixed height, or the lines of the rules would make this row as tall as the screen.
    worksheet_set_row(book_->rounds.worksheet, book_->rounds.rows, LXW_DEF_ROW_HEIGHT + 0.5, nullptr);
    for (const ExportRow& row : rows) {
        lxw_col_t column = 0;
        for (const ExportCell& cell : row)
            book_->write(book_->rounds, column++, cell,
                         &row == rows.data() ? book_->first_of_game : book_->usual);
        ++book_->rounds.rows;
    }
    book_->note_system_error();
}

void XlsxExport::finish() {
    Book::close_sheet(book_->games);
    Book::close_sheet(book_->rounds);
    book_->output.let_library_write([this] {
        if (!book_->close()) book_->fail();
    });
    // The library misses failed writes, above all those to its temporary files. So the workbook is read back.
    // Its text may have grown, because the library spells out control characters.
    const std::optional<WorkbookAmount> found = amount_in(book_->output.path());
    if (!found || found->cells != book_->written.cells || found->text_bytes < book_->written.text_bytes)
        book_->fail();
}

}  // namespace ohhell
