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
    ++reading.next_place;
}

void on_row_end(int /*terminator*/, void* reading) {
    static_cast<Reading*>(reading)->row_ended = true;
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
