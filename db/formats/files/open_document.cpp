#include "db/formats/files/open_document.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "model/text.hpp"

namespace ohhell {
namespace {

constexpr const char* content_part = "content.xml";

/// How many times a row, a column, a cell or a space stands.
std::size_t times_in(std::string_view attribute) {
    return static_cast<std::size_t>(std::max(1, text::whole_number(attribute).value_or(1)));
}

class OpenDocumentReader {
public:
    OpenDocumentReader(ZippedXml& zip, const TakeWorksheets& take) : zip_(zip), take_(take) {}

    void start_outside_rows(std::string_view name, const XmlAttributes& attributes) {
        if (name == "style") {
            style_ = attributes["name"];
        } else if (name == "table-properties" && attributes["display"] == "false") {
            hidden_styles_.insert(style_);
        } else if (name == "spreadsheet") {
            is_spreadsheet = true;
        } else if (name == "table" && is_spreadsheet) {
            start_worksheet(attributes);
        } else if (name == "table-column" && wants_rows_) {
            const std::size_t first =
                std::exchange(column_, column_ + times_in(attributes["number-columns-repeated"]));
            if (attributes["visibility"] == "collapse") take_.hide_columns(first, column_ - 1);
        }
    }

    void start(std::string_view name, const XmlAttributes& attributes) {
        ++depth_;
        if (depth_ == row_depth) {
            row_times_ = times_in(attributes["number-rows-repeated"]);
            row_.clear();
            column_ = 0;
        } else if (depth_ == cell_depth) {
            start_cell(attributes);
        } else if (depth_ == paragraph_depth) {
            // A cell's comments and drawings have paragraphs too, further down.
            in_paragraph_ = name == "p";
            if (in_paragraph_ && paragraphs_++ > 0) text_ += '\n';
        } else if (name == "s" || name == "tab" || name == "line-break") {
            add_text(name == "line-break" ? "\n" : " ");
        }
    }

    void end() {
        if (depth_ == paragraph_depth) in_paragraph_ = false;
        if (depth_ == cell_depth) end_cell();
        if (depth_ == row_depth) end_row();
        --depth_;
    }

    void add_text(std::string_view text) {
        if (in_paragraph_) text_ += text;
    }

    bool is_spreadsheet = false;

private:
    static constexpr int row_depth = 1;
    static constexpr int cell_depth = 2;
    static constexpr int paragraph_depth = 3;

    void start_worksheet(const XmlAttributes& attributes) {
        const bool is_hidden = hidden_styles_.contains(std::string(attributes["style-name"])) ||
                               attributes["display"] == "false";
        take_.begin(std::string(attributes["name"]), is_hidden);
        wants_rows_ = !is_hidden;
        rows_ = 0;
        column_ = 0;
    }

    void start_cell(const XmlAttributes& attributes) {
        cell_times_ = times_in(attributes["number-columns-repeated"]);
        text_.clear();
        paragraphs_ = 0;
        // The paragraphs have a number as it is shown, which may be rounded.
        const std::string_view type = attributes["value-type"];
        value_.clear();
        if (type == "float" || type == "percentage" || type == "currency")
            value_ = without_rounding_error(std::string(attributes["value"]));
        if (type == "date") value_ = attributes["date-value"];
        if (type == "boolean") value_ = attributes["boolean-value"];
        // Scripts write formulas without their results. Such a cell must not be taken for an empty one.
        const std::string_view formula = attributes["formula"];
        unworked_formula_ = type.empty() ? formula.substr(std::min(formula.find('='), formula.size())) : "";
    }

    void end_cell() {
        const bool is_error = text_.starts_with('#') || text_.starts_with("Err:");
        std::string text = value_.empty() || is_error ? text_ : value_;
        if (paragraphs_ == 0 && text.empty()) text = unworked_formula_;
        for (std::size_t i = 0;
             !text.empty() && wants_rows_ && i < std::min(cell_times_, max_sheet_columns + 1); ++i) {
            count_memory(text.size());
            row_.put(column_ + i, text);
        }
        column_ += cell_times_;
    }

    void end_row() {
        constexpr std::size_t most_rows = std::size_t{1} << 30;
        for (std::size_t i = 0; !row_.empty() && wants_rows_ && i < row_times_; ++i) {
            for (const GridCell& cell : i > 0 ? std::span(row_.cells) : std::span<GridCell>())
                count_memory(cell.text.size());
            row_.line = static_cast<int>(std::min(rows_ + i + 1, most_rows));
            wants_rows_ = take_.row(row_);
        }
        rows_ += row_times_;
    }

    /// A few bytes can ask for a cell a billion times.
    void count_memory(std::size_t text_bytes) {
        constexpr std::size_t bytes_for_a_cell = 48;
        bytes_ += text_bytes + bytes_for_a_cell;
        zip_.check_size(bytes_);
    }

    ZippedXml& zip_;
    const TakeWorksheets& take_;
    std::string style_;
    std::set<std::string> hidden_styles_;
    std::size_t bytes_ = 0;
    bool wants_rows_ = false;
    /// Of the worksheet so far.
    std::size_t rows_ = 0;
    /// Within the row that is being read.
    int depth_ = 0;
    GridRow row_;
    std::size_t row_times_ = 1;

    // The cell that is being read.
    std::size_t column_ = 0;
    std::size_t cell_times_ = 1;
    std::string value_;
    std::string text_;
    std::string unworked_formula_;
    int paragraphs_ = 0;
    bool in_paragraph_ = false;
};

}  // namespace

bool is_open_document(const ZippedXml& zip) {
    return std::ranges::count(zip.parts(), content_part) > 0;
}

void read_open_document(ZippedXml& zip, const TakeWorksheets& take, const Progress& progress) {
    OpenDocumentReader reader(zip, take);
    const XmlHandlers handlers{
        .start = [&](std::string_view name,
                     const XmlAttributes& attributes) { reader.start(name, attributes); },
        .end = [&](std::string_view /*name*/) { reader.end(); },
        .text = [&](std::string_view text) { reader.add_text(text); },
        .start_outside =
            [&](std::string_view name, const XmlAttributes& attributes) {
                reader.start_outside_rows(name, attributes);
            }};
    if (!zip.read(content_part, "table-row", handlers, progress) || !reader.is_spreadsheet)
        zip.fail(content_part);
}

}  // namespace ohhell
