#include "db/formats/files/workbook.hpp"

#include <charconv>
#include <cmath>
#include <map>
#include <pugixml.hpp>

#include "db/system/clock.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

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
        if (code[i] == '\\' || code[i] == '_' || code[i] == '*') {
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

/// Empty if there is none.
std::string_view attribute_of(pugi::xml_node node, std::string_view name) {
    for (const pugi::xml_attribute attribute : node.attributes()) {
        if (is_xml_name(attribute.name(), name)) return attribute.value();
    }
    return {};
}

/// The text of a cell or a shared string, without the formula or the phonetic guides that it may have.
void add_text_of(pugi::xml_node parent, std::string& text) {
    for (pugi::xml_node node = parent.first_child(); !node.empty(); node = node.next_sibling()) {
        const std::string_view name = node.name();
        if (is_xml_name(name, "v") || is_xml_name(name, "t")) {
            for (pugi::xml_node run = node.first_child(); !run.empty(); run = run.next_sibling())
                text += run.value();
        } else if (!is_xml_name(name, "rPh")) {
            add_text_of(node, text);
        }
    }
}

}  // namespace

Workbook::Workbook(std::string_view bytes, const std::filesystem::path& file) : zip_(bytes, file) {
    read_worksheet_list();
    read_strings();
    read_styles();
}

void Workbook::read_worksheet_list() {
    std::map<std::string, std::string, std::less<>> parts;
    zip_.each("xl/_rels/workbook.xml.rels", "Relationship", [&](pugi::xml_node link) {
        const auto target = std::filesystem::path("/xl") / attribute_of(link, "Target");
        parts.emplace(attribute_of(link, "Id"), target.lexically_normal().relative_path().generic_string());
    });
    const std::string list = "xl/workbook.xml";
    const bool found = zip_.each(list, "sheet", [&](pugi::xml_node sheet) {
        const auto part = parts.find(attribute_of(sheet, "id"));
        if (part == parts.end()) return;
        worksheets_.push_back({decoded(std::string(attribute_of(sheet, "name"))), part->second});
        parts.erase(part);
    });
    if (!found) zip_.fail(list);
    zip_.each(list, "workbookPr", [this](pugi::xml_node properties) {
        const std::string_view says = attribute_of(properties, "date1904");
        counts_from_1904_ = counts_from_1904_ || says == "1" || says == "true";
    });
}

void Workbook::read_strings() {
    zip_.each("xl/sharedStrings.xml", "si", [this](pugi::xml_node string) {
        std::string text;
        add_text_of(string, text);
        strings_.push_back(decoded(std::move(text)));
    });
}

void Workbook::read_styles() {
    std::map<int, bool> formats;
    // The formats that every workbook has.
    for (const int date : {14, 15, 16, 17, 22}) formats[date] = true;
    const auto format_of = [&](pugi::xml_node node) -> bool& {
        return formats[parsed_as<int>(attribute_of(node, "numFmtId")).value_or(0)];
    };
    zip_.each("xl/styles.xml", "numFmts", [&](pugi::xml_node list) {
        for (const pugi::xml_node format : list)
            format_of(format) = is_date_format(attribute_of(format, "formatCode"));
    });
    zip_.each("xl/styles.xml", "cellXfs", [&](pugi::xml_node list) {
        for (const pugi::xml_node style : list) {
            if (is_xml_name(style.name(), "xf")) shows_date_.push_back(format_of(style));
        }
    });
}

std::string Workbook::decoded(std::string text) const {
    if (text.size() > most_cell_bytes) zip_.fail(text::shortened(text, limits::name_length));
    if (!text::is_utf8(text)) zip_.fail("UTF-8");
    return unescaped(std::move(text));
}

std::string Workbook::cell_text(std::string_view type, std::size_t style, std::string value) const {
    if (type == "s") {
        const std::size_t index = parsed_as<std::size_t>(value).value_or(strings_.size());
        if (index >= strings_.size()) zip_.fail("xl/sharedStrings.xml");
        return strings_[index];
    }
    if (type == "b") return value == "1" ? "true" : "false";
    const bool is_date = style < shows_date_.size() && shows_date_[style];
    if (!is_date && parsed_as<int>(value)) return value;
    const auto number = type.empty() || type == "n" ? parsed_as<double>(value) : std::nullopt;
    constexpr double largest = 1e9;
    if (!number || !(std::abs(*number) < largest)) return decoded(std::move(value));

    if (is_date) {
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

void Workbook::read_cells(pugi::xml_node row, std::vector<std::string>& cells) {
    cells.clear();
    std::size_t column = 0;
    for (pugi::xml_node cell = row.first_child(); !cell.empty(); cell = cell.next_sibling()) {
        if (!is_xml_name(cell.name(), "c")) continue;
        std::string_view type;
        std::size_t style = 0;
        for (auto attribute = cell.first_attribute(); !attribute.empty();
             attribute = attribute.next_attribute()) {
            const std::string_view name = attribute.name();
            if (name == "r") column = column_of(attribute.value());
            if (name == "t") type = attribute.value();
            if (name == "s") style = attribute.as_uint();
        }
        std::string text;
        add_text_of(cell, text);
        // A formula that was never worked out, as scripts write them, must not pass for an empty cell.
        if (text.empty() && type != "str" && is_xml_name(cell.first_child().name(), "f")) {
            text = '=' + std::string(cell.first_child().child_value());
            type = "str";
        }
        if (!text.empty() && column < most_columns) {
            cells.resize(std::max(cells.size(), column + 1));
            cells[column] = cell_text(type, style, std::move(text));
            zip_.check_size(text_bytes_ += cells[column].size());
        }
        ++column;
    }
}

void Workbook::read(const Worksheet& worksheet, const TakeRow& take, const Progress& progress) {
    GridRow row;
    bool wanted = true;
    const auto take_row = [&](pugi::xml_node node) {
        constexpr int most_rows = 1 << 30;
        const int line =
            std::clamp(parsed_as<int>(attribute_of(node, "r")).value_or(row.line + 1), 1, most_rows);
        wanted = wanted && (line <= row.line + 1 || take({row.line + 1, {}}));
        row.line = line;
        read_cells(node, row.cells);
        wanted = wanted && take(row);
    };
    if (!zip_.each(worksheet.part, "row", take_row, progress)) zip_.fail(worksheet.part);
}

}  // namespace ohhell
