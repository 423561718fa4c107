#include "db/formats/sheets/sheet_row.hpp"

#include <algorithm>

#include "model/text.hpp"

namespace ohhell {
namespace {

/// Removes the apostrophe that guarded_text() puts before a cell.
std::string unguarded(std::string cell) {
    const bool guarded =
        cell.size() > 1 && cell[0] == '\'' && std::string_view("=+-@'").find(cell[1]) != std::string::npos;
    return guarded ? cell.substr(1) : std::move(cell);
}

}  // namespace

const Cell& CellPool::operator()(const std::string& raw, Column column) {
    const bool keeps_lines = column == Column::note || column == Column::rules_toml;
    auto& cells = keeps_lines ? multi_line_cells_ : tidied_cells_;
    if (const auto found = cells.find(raw); found != cells.end()) return found->second;

    static constexpr std::array<std::string_view, 9> blanks{"",    "-",  "–",    "—",   "n/a",
                                                            "N/A", "NA", "null", "NULL"};
    const std::string tidy = text::tidy(raw);
    Cell cell{unguarded(keeps_lines && !tidy.empty() ? raw : tidy)};
    cell.number = text::whole_number(cell.text);
    cell.key = cell.number ? std::to_string(*cell.number) : text::fold(cell.text);
    cell.blank = std::ranges::find(blanks, tidy) != blanks.end();
    return cells.emplace(raw, std::move(cell)).first->second;
}

}  // namespace ohhell
