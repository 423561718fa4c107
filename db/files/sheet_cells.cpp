#include "db/files/sheet_cells.hpp"

#include <algorithm>

#include "model/text.hpp"

namespace ohhell {

void SheetCells::problem(int line, Remark what, std::optional<RoundNumber> round) {
    remarks_.problems.push_back({line, std::move(what), round});
}

void SheetCells::note(int line, Remark what, std::optional<RoundNumber> round) {
    remarks_.notes.push_back({line, std::move(what), round});
}

std::optional<int> SheetCells::number(const SheetRow& row, Column column, std::optional<RoundNumber> round) {
    if (is_blank(row[column])) return std::nullopt;
    const auto number = text::whole_number(row[column]);
    if (!number) problem(row.line, remark::NotANumber{column, row[column]}, round);
    return number;
}

const SheetRow* SheetCells::shared(const SheetRows& rows, Column column, std::optional<RoundNumber> round) {
    const auto alike = [](const std::string& one, const std::string& other) {
        return one == other || cell_key(one) == cell_key(other);
    };
    const SheetRow* first = nullptr;
    for (const SheetRow* row : rows) {
        if (is_blank((*row)[column])) continue;
        if (first == nullptr) first = row;
        if (!alike((*row)[column], (*first)[column])) {
            problem(row->line, remark::Disagreement{column, (*row)[column], (*first)[column], first->line},
                    round);
            break;
        }
    }
    return first;
}

std::string cell_key(const std::string& cell) {
    const auto number = text::whole_number(cell);
    return number ? std::to_string(*number) : text::fold(cell);
}

bool is_blank(const std::string& cell) {
    static constexpr std::array<std::string_view, 9> blanks{"",    "-",  "–",    "—",   "n/a",
                                                            "N/A", "NA", "null", "NULL"};
    return std::ranges::find(blanks, cell) != blanks.end();
}

}  // namespace ohhell
