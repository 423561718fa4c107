#include "db/formats/files/workbook.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>

#include "db/system/clock.hpp"
#include "db/system/paths.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

// Excel allows a cell 32,767 characters. Without this limit a small zip could fill the memory.
constexpr std::size_t most_cell_bytes = std::size_t{4} * 32'767;

template <class Number>
std::optional<Number> parsed_as(std::string_view digits) {
    Number number{};
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error != std::errc{} || end != digits.data() + digits.size()) return std::nullopt;
    return number;
}

/// Counting from 0, so "C7" gives 2.
std::size_t column_of(std::string_view reference) {
    std::size_t column = 0;
    for (const char letter : reference.substr(0, 4)) {
        if (letter >= 'A' && letter <= 'Z') column = column * 26 + static_cast<std::size_t>(letter - 'A') + 1;
    }
    return column - 1;
}

/// Whether a format such as "d/m/yyyy" shows a day or a year. Quoted, bracketed and escaped text does not
/// count.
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

/// Excel writes a character that XML cannot hold as _x000D_, and a _ before such text as _x005F_. Other
/// programs write any character in that way, as its units in UTF-16.
std::string unescaped(std::string text) {
    constexpr std::size_t length = 7;
    const auto unit_at = [&](std::size_t at) -> std::optional<char16_t> {
        if (at + length > text.size() || text.compare(at, 2, "_x") != 0 || text[at + length - 1] != '_')
            return std::nullopt;
        std::uint16_t unit = 0;
        const char* end = &text[at + length - 1];
        return std::from_chars(&text[at + 2], end, unit, 16).ptr == end && unit != 0 ? std::optional(unit)
                                                                                     : std::nullopt;
    };
    if (text.find("_x") == std::string::npos) return text;
    std::string plain;
    for (std::size_t at = 0; at < text.size();) {
        std::u16string units;
        while (const auto unit = unit_at(at + length * units.size())) units += *unit;
        if (units.empty()) plain += text[at++];
        at += length * units.size();
        std::erase(units, u'\r');
        plain += text::from_utf16(units);
    }
    return plain;
}

}  // namespace

/// Collects the text of a cell or of a shared string, leaving out any formula and any phonetic guides.
class Workbook::TextCollector {
public:
    void start(std::string_view name) {
        if (name == "rPh") in_phonetic_guide_ = true;
        in_text_ = !in_phonetic_guide_ && (name == "v" || name == "t");
    }
    void end(std::string_view name) {
        if (name == "rPh") in_phonetic_guide_ = false;
        in_text_ = false;
    }
    void add(std::string_view text) {
        if (in_text_) text_ += text;
    }
    /// Leaves this empty for the next.
    [[nodiscard]] std::string take() { return std::exchange(text_, {}); }

private:
    std::string text_;
    bool in_text_ = false;
    bool in_phonetic_guide_ = false;
};

Workbook::Workbook(ZippedXml& zip) : zip_(zip) {
    read_worksheet_list();
    read_strings();
    read_styles();
}

void Workbook::read_worksheet_list() {
    std::map<std::string, std::string, std::less<>> parts_by_id;
    const auto on_link = [&](std::string_view name, const XmlAttributes& link) {
        if (name != "Relationship") return;
        const auto target = std::filesystem::path("/xl") / path_from_utf8(link["Target"]);
        const std::u8string part = target.lexically_normal().relative_path().generic_u8string();
        parts_by_id.emplace(link["Id"], std::string(part.begin(), part.end()));
    };
    zip_.read("xl/_rels/workbook.xml.rels", "Relationship", {.start = on_link});

    const auto on_sheet = [&](std::string_view name, const XmlAttributes& attributes) {
        if (name != "sheet") return;
        const auto part = parts_by_id.find(attributes["id"]);
        if (part == parts_by_id.end()) return;
        const std::string_view state = attributes["state"];
        worksheets_.push_back(
            {decoded(std::string(attributes["name"])), part->second, !state.empty() && state != "visible"});
        parts_by_id.erase(part);
    };
    const std::string list = "xl/workbook.xml";
    if (!zip_.read(list, "sheet", {.start = on_sheet})) zip_.fail(list);

    const auto on_properties = [this](std::string_view /*name*/, const XmlAttributes& attributes) {
        const std::string_view setting = attributes["date1904"];
        if (setting == "1" || setting == "true") counts_from_1904_ = true;
    };
    zip_.read(list, "workbookPr", {.start = on_properties});
}

void Workbook::read_strings() {
    TextCollector collector;
    const auto on_end = [&](std::string_view name) {
        collector.end(name);
        if (name == "si") strings_.push_back(decoded(collector.take()));
    };
    zip_.read(
        "xl/sharedStrings.xml", "si",
        {.start = [&](std::string_view name, const XmlAttributes& /*attributes*/) { collector.start(name); },
         .end = on_end,
         .text = [&](std::string_view text) { collector.add(text); }});
}

void Workbook::read_styles() {
    // By the number of the format. These are built into every workbook, and those from 27 on are East Asian.
    std::map<int, bool> is_date;
    for (const int number :
         {14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58})
        is_date[number] = true;
    const auto format_number = [](const XmlAttributes& attributes) {
        return parsed_as<int>(attributes["numFmtId"]).value_or(0);
    };
    const auto on_format = [&](std::string_view name, const XmlAttributes& format) {
        if (name == "numFmt") is_date[format_number(format)] = is_date_format(format["formatCode"]);
    };
    const auto on_style = [&](std::string_view name, const XmlAttributes& style) {
        if (name == "xf") shows_date_.push_back(is_date[format_number(style)]);
    };
    zip_.read("xl/styles.xml", "numFmts", {.start = on_format});
    zip_.read("xl/styles.xml", "cellXfs", {.start = on_style});
}

std::string Workbook::decoded(std::string text) const {
    if (text.size() > most_cell_bytes) zip_.fail(text::shortened(text, limits::name_length));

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
        const int day_number_of_1970 = counts_from_1904_ ? 24'107 : 25'569;
        const Instant instant{std::llround((*number - day_number_of_1970) * a_day)};
        if (!is_on_calendar(instant)) return value;
        // Without the final Z, because a spreadsheet's times are local.
        const std::string iso = When{instant}.iso();
        return iso.substr(0, iso.find('Z'));
    }
    return without_rounding_error(std::move(value));
}

/// Turns the XML of a worksheet's rows into GridRows.
class Workbook::RowReader {
public:
    RowReader(Workbook& workbook, const TakeRow& take) : workbook_(workbook), take_(take) {}

    void start(std::string_view name, const XmlAttributes& attributes) {
        if (name == "c") {
            start_cell(attributes);
        } else if (name == "row") {
            start_row(attributes);
        } else if (name == "f") {
            formula_ = "=";
            in_formula_ = true;
        }
        collector_.start(name);
    }

    void end(std::string_view name) {
        collector_.end(name);
        in_formula_ = false;
        if (name == "c") {
            end_cell();
        } else if (name == "row") {
            if (wants_more_) wants_more_ = take_(row_);
        }
    }

    void add_text(std::string_view text) {
        collector_.add(text);
        if (in_formula_) formula_ += text;
    }

    [[nodiscard]] bool has_enough() const { return !wants_more_; }

private:
    void start_row(const XmlAttributes& attributes) {
        constexpr int most_rows = 1 << 30;
        const int next_line = row_.line + 1;
        row_.line = std::clamp(parsed_as<int>(attributes["r"]).value_or(next_line), 1, most_rows);
        row_.clear();
        column_ = 0;
    }

    void start_cell(const XmlAttributes& attributes) {
        if (const std::string_view reference = attributes["r"]; !reference.empty())
            column_ = column_of(reference);
        type_ = attributes["t"];
        style_ = parsed_as<std::size_t>(attributes["s"]).value_or(0);
        formula_.clear();
    }

    void end_cell() {
        std::string value = collector_.take();
        // Scripts write formulas without their results. Such a cell must not be taken for an empty one.
        if (value.empty() && type_ != "str" && !formula_.empty()) {
            value = formula_;
            type_ = "str";
        }
        if (!value.empty()) {
            std::string text = workbook_.cell_text(type_, style_, std::move(value));
            workbook_.text_bytes_ += text.size();
            workbook_.zip_.check_size(workbook_.text_bytes_);
            row_.put(column_, std::move(text));
        }
        ++column_;
    }

    Workbook& workbook_;
    const TakeRow& take_;
    bool wants_more_ = true;
    GridRow row_;

    // The cell that is being read.
    std::size_t column_ = 0;
    std::string type_;
    std::size_t style_ = 0;
    TextCollector collector_;
    /// With its "=". Empty if the cell has no formula.
    std::string formula_;
    bool in_formula_ = false;
};

void Workbook::read(const TakeWorksheets& take, const Progress& progress) {
    const auto on_column = [&](std::string_view name, const XmlAttributes& column) {
        if (name != "col" || (column["hidden"] != "1" && column["hidden"] != "true")) return;
        const auto first = parsed_as<std::size_t>(column["min"]);
        const auto last = parsed_as<std::size_t>(column["max"]);
        if (first > 0U && last >= first) take.hide_columns(first.value() - 1, last.value() - 1);
    };
    for (std::size_t i = 0; i < worksheets_.size(); ++i) {
        const Worksheet& worksheet = worksheets_[i];
        take.begin(worksheet.name, worksheet.is_hidden);
        if (worksheet.is_hidden) continue;
        RowReader rows(*this, take.row);
        const XmlHandlers handlers{
            .start = [&](std::string_view name,
                         const XmlAttributes& attributes) { rows.start(name, attributes); },
            .end = [&](std::string_view name) { rows.end(name); },
            .text = [&](std::string_view text) { rows.add_text(text); },
            .start_outside = on_column,
            .has_enough = [&] { return rows.has_enough(); }};
        if (!zip_.read(worksheet.part, "row", handlers, progress.part(i, worksheets_.size())))
            zip_.fail(worksheet.part);
    }
}

}  // namespace ohhell
