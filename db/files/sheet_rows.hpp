#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "db/files/sheet_remark.hpp"

namespace ohhell {

/// One player's hand in one round, as the sheet has it. A column that the sheet lacks is empty.
struct SheetRow {
    int line = 0;
    std::array<std::string, column_names.size()> cells{};

    [[nodiscard]] const std::string& operator[](Column column) const {
        return cells.at(static_cast<std::size_t>(column));
    }
    [[nodiscard]] std::string& operator[](Column column) {
        return cells.at(static_cast<std::size_t>(column));
    }
};

/// Finds the table in a sheet's text, whatever its separator and whatever stands above or below it. A
/// game or round written only on its first row is filled in on the others.
[[nodiscard]] std::vector<SheetRow> read_sheet_rows(std::string_view text, SheetRemarks& remarks);

}  // namespace ohhell
