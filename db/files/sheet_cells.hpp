#pragma once

#include <optional>
#include <vector>

#include "db/files/sheet_rows.hpp"

namespace ohhell {

using SheetRows = std::vector<const SheetRow*>;

/// Reads cells as what their column holds, and reports those that are something else.
class SheetCells {
public:
    explicit SheetCells(SheetRemarks& remarks)
        : remarks_(remarks), problems_before_(remarks.problems.size()) {}

    void problem(int line, Remark what, std::optional<RoundNumber> round = {});
    void note(int line, Remark what, std::optional<RoundNumber> round = {});
    /// Problems reported through this object.
    [[nodiscard]] std::size_t problems() const { return remarks_.problems.size() - problems_before_; }

    /// Nothing if the cell is empty, or is no number.
    [[nodiscard]] std::optional<int> number(const SheetRow& row, Column column,
                                            std::optional<RoundNumber> round = {});

    /// The first of the rows to fill in a column that they all share; null if none does.
    [[nodiscard]] const SheetRow* shared(const SheetRows& rows, Column column,
                                         std::optional<RoundNumber> round = {});

private:
    SheetRemarks& remarks_;
    std::size_t problems_before_;
};

/// Equal for cells that say the same: "Ann" and "ann", or "1" and "1.0".
[[nodiscard]] std::string cell_key(const std::string& cell);

/// Empty, or a dash or "n/a" that says so.
[[nodiscard]] bool is_blank(const std::string& cell);

}  // namespace ohhell
