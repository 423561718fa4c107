#include "db/files/workbook.hpp"

#include <charconv>
#include <cmath>
#include <map>

#include "db/clock.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

using Attribute = XmlEvents::Attribute;

// Far past any score sheet, and Excel's own limit for a cell. Without them a small zip could fill the memory.
constexpr std::size_t most_columns = 512;
constexpr std::size_t most_cell_bytes = std::size_t{4} * 32'767;

template <class Number>
std::optional<Number> parsed_as(std::string_view digits) {
    Number number{};
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error != std::errc{} || end != digits.data() + digits.size()) return std::nullopt;
    return number;
}

/// "C7" is in column 2.
std::size_t column_of(std::string_view reference) {
    std::size_t column = 0;
    for (const char letter : reference.substr(0, 4)) {
        if (letter >= 'A' && letter <= 'Z') column = column * 26 + static_cast<std::size_t>(letter - 'A') + 1;
    }
    return column - 1;
}

bool is_date_format(std::string_view code) {
    bool skipping = false;
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (code[i] == '"' || code[i] == '[' || code[i] == ']') skipping = !skipping;
        if (code[i] == '\\') {
            ++i;
        } else if (!skipping && std::string_view("dDyY").find(code[i]) != std::string_view::npos) {
            return true;
        }
    }
    return false;
}

/// Excel writes a character that XML cannot hold as _x000D_, and a _ before such text as _x005F_.
std::string unescaped(std::string text) {
    constexpr std::size_t length = 7;
    for (auto at = text.find("_x00"); at != std::string::npos && at + length <= text.size();
         at = text.find("_x00", at + 1)) {
        unsigned code = 0;
        const bool is_code = std::from_chars(&text[at + 4], &text[at + 6], code, 16).ptr == &text[at + 6] &&
                             text[at + 6] == '_';
        if (is_code && code > 0 && code < 0x80)
            text.replace(at, length, code == '\r' ? 0 : 1, static_cast<char>(code));
    }
    return text;
}

/// The text of a cell or a shared string, without the phonetic guides that it may have.
struct CellText {
    std::string text;
    bool in_value = false;
    bool in_guide = false;

    void enter(std::string_view element, bool entering) {
        if (element == "t" || element == "v") in_value = entering;
        if (element == "rPh") in_guide = entering;
    }
    void add(std::string_view more) {
        if (in_value && !in_guide && text.size() < most_cell_bytes) text += more;
    }
};

}  // namespace

Workbook::Workbook(std::string_view bytes, const std::filesystem::path& file) : zip_(bytes, file) {
    read_worksheet_list();
    read_strings();
    read_styles();
}

void Workbook::read_worksheet_list() {
    std::map<std::string, std::string, std::less<>> parts;
    zip_.read("xl/_rels/workbook.xml.rels", {[&](std::string_view /*element*/, const Attribute& attribute) {
                  const std::string target(attribute("Target"));
                  parts.emplace(attribute("Id"), target.starts_with('/') ? target.substr(1) : "xl/" + target);
              }});
    const bool found =
        zip_.read("xl/workbook.xml", {[&](std::string_view element, const Attribute& attribute) {
                      if (element == "workbookPr")
                          counts_from_1904_ = attribute("date1904") == "1" || attribute("date1904") == "true";
                      const auto part = parts.find(attribute("id"));
                      if (element == "sheet" && part != parts.end()) {
                          worksheets_.push_back({std::string(attribute("name")), part->second});
                          parts.erase(part);
                      }
                  }});
    if (!found) zip_.fail("xl/workbook.xml");
}

void Workbook::read_strings() {
    CellText string;
    zip_.read("xl/sharedStrings.xml",
              {[&](std::string_view element, const Attribute& /*attribute*/) { string.enter(element, true); },
               [&](std::string_view element) {
                   string.enter(element, false);
                   if (element == "si") strings_.push_back(unescaped(std::exchange(string.text, {})));
               },
               [&](std::string_view text) { string.add(text); }});
}

void Workbook::read_styles() {
    std::map<int, bool> formats;
    // The formats that every workbook has.
    for (const int date : {14, 15, 16, 17, 22}) formats[date] = true;
    bool in_cell_styles = false;
    zip_.read("xl/styles.xml",
              {[&](std::string_view element, const Attribute& attribute) {
                   const int format = parsed_as<int>(attribute("numFmtId")).value_or(0);
                   if (element == "numFmt") formats[format] = is_date_format(attribute("formatCode"));
                   if (element == "xf" && in_cell_styles) shows_date_.push_back(formats[format]);
                   if (element == "cellXfs") in_cell_styles = true;
               },
               [&](std::string_view element) { in_cell_styles = in_cell_styles && element != "cellXfs"; }});
}

std::string Workbook::cell_text(std::string_view type, std::size_t style, const std::string& value) const {
    if (type == "s") {
        const std::size_t index = parsed_as<std::size_t>(value).value_or(strings_.size());
        if (index >= strings_.size()) zip_.fail("xl/sharedStrings.xml");
        return strings_[index];
    }
    if (type == "b") return value == "1" ? "true" : "false";
    const auto number = type.empty() || type == "n" ? parsed_as<double>(value) : std::nullopt;
    constexpr double largest = 1e9;
    if (!number || !(std::abs(*number) < largest)) return unescaped(value);

    if (style < shows_date_.size() && shows_date_[style]) {
        constexpr double a_day = 24 * 60 * 60;
        const Instant instant{std::llround((*number - (counts_from_1904_ ? 24'107 : 25'569)) * a_day)};
        // Without the Z, since a spreadsheet's times are local.
        const std::string iso = is_on_calendar(instant) ? When{instant}.iso() : value + 'Z';
        return iso.substr(0, iso.size() - 1);
    }
    constexpr double rounding_error = 1e-9;
    return std::abs(*number - std::round(*number)) < rounding_error ? std::to_string(std::llround(*number))
                                                                    : value;
}

void Workbook::read(const Worksheet& worksheet, const TakeRow& take, const Progress& progress) {
    GridRow row;
    CellText cell;
    std::string type;
    std::size_t style = 0;
    std::size_t column = 0;
    bool wanted = true;
    const auto open = [&](std::string_view element, const Attribute& attribute) {
        cell.enter(element, true);
        if (element == "c") {
            if (!attribute("r").empty()) column = column_of(attribute("r"));
            type = attribute("t");
            style = parsed_as<std::size_t>(attribute("s")).value_or(0);
            cell.text.clear();
        } else if (element == "row") {
            constexpr int most_rows = 1 << 30;
            const int line = std::clamp(parsed_as<int>(attribute("r")).value_or(row.line + 1), 1, most_rows);
            wanted = wanted && (line <= row.line + 1 || take({row.line + 1, {}}));
            row.line = line;
            row.cells.clear();
            column = 0;
        }
    };
    const auto close = [&](std::string_view element) {
        cell.enter(element, false);
        if (element == "row") wanted = wanted && take(row);
        if (element != "c") return;
        if (!cell.text.empty() && column < most_columns) {
            row.cells.resize(std::max(row.cells.size(), column + 1));
            row.cells[column] = cell_text(type, style, cell.text);
        }
        ++column;
    };
    if (!zip_.read(worksheet.part, {open, close, [&](std::string_view text) { cell.add(text); }}, progress))
        zip_.fail(worksheet.part);
}

}  // namespace ohhell
