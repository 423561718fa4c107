#include "db/formats/files/csv.hpp"

#include <csv.h>

#include <algorithm>
#include <new>

namespace ohhell {
namespace {

/// Owns libcsv's parser.
struct CsvParser {
    explicit CsvParser(char separator) {
        csv_init(&parser, CSV_REPALL_NL);
        csv_set_delim(&parser, static_cast<unsigned char>(separator));
        // The buffer for a cell grows by this much at a time. The usual 128 bytes make a long cell slow.
        csv_set_blk_size(&parser, std::size_t{64} * 1024);
    }
    ~CsvParser() { csv_free(&parser); }
    CsvParser(const CsvParser&) = delete;
    CsvParser& operator=(const CsvParser&) = delete;

    csv_parser parser{};
};

struct Reading {
    GridRow row{.line = 1};
    std::size_t next_place = 0;
    bool row_ended = false;
};

void on_cell(void* bytes, std::size_t size, void* user_data) {
    Reading& reading = *static_cast<Reading*>(user_data);
    reading.row.put(reading.next_place,
                    size == 0 ? std::string() : std::string(static_cast<const char*>(bytes), size));
    reading.row.width = ++reading.next_place;
}

void on_row_end(int /*terminator*/, void* reading) {
    static_cast<Reading*>(reading)->row_ended = true;
}

/// Whether a cell begins with words in quotes and goes on after them, as "Ace" Al does. Whoever wrote such a
/// line did not use quotes to mark its cells.
bool has_plain_quotes(std::string_view line, char separator) {
    constexpr std::size_t none = std::string_view::npos;
    const std::size_t last_quote = line.rfind('"');
    for (std::size_t start = 0; last_quote != none && start < last_quote;) {
        std::size_t end = line.find(separator, start);
        if (line[start] == '"') {
            std::size_t close = line.find('"', start + 1);
            while (close != none && line.substr(close).starts_with("\"\"")) close = line.find('"', close + 2);
            end = close == none ? none : line.find_first_not_of(' ', close + 1);
            if (end != none && line[end] != separator) return true;
        }
        if (end == none) break;
        start = end + 1;
    }
    return false;
}

}  // namespace

int read_csv(std::string_view text, char separator, const TakeRow& take) {
    CsvParser csv(separator);
    Reading reading;
    const auto feed = [&](std::string_view bytes) {
        if (csv_parse(&csv.parser, bytes.data(), bytes.size(), on_cell, on_row_end, &reading) !=
            bytes.size()) {
            throw std::bad_alloc();
        }
    };
    // A line at a time, because libcsv does not count lines.
    int line = 1;
    for (; !text.empty(); ++line) {
        const std::size_t length = std::min(text.find('\n'), text.size());
        const bool quotes_are_text =
            reading.row.line == line && has_plain_quotes(text.substr(0, length), separator);
        csv_set_quote(&csv.parser, quotes_are_text ? '\0' : '"');
        feed(text.substr(0, length));
        feed("\n");
        text.remove_prefix(std::min(length + 1, text.size()));
        if (!reading.row_ended) continue;
        if (!take(reading.row)) return 0;
        reading.row.line = line + 1;
        reading.row.clear();
        reading.next_place = 0;
        reading.row_ended = false;
    }
    return reading.row.line == line ? 0 : reading.row.line;
}

std::string csv_cell(std::string_view text) {
    // A spreadsheet may be set to split at any of these.
    if (text.find_first_of(",;\t\"\n\r") == std::string_view::npos) return std::string(text);
    std::string cell(csv_write(nullptr, 0, text.data(), text.size()), '\0');
    csv_write(cell.data(), cell.size(), text.data(), text.size());
    return cell;
}

}  // namespace ohhell
