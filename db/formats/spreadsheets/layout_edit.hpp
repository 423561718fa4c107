#pragma once

#include <variant>

#include "db/formats/spreadsheets/worksheet_view.hpp"

namespace ohhell {

/// The cells between two corners, by row and column.
struct CellRange {
    Spot first{};
    Spot last{};

    [[nodiscard]] bool holds(Spot spot) const {
        return spot.line >= first.line && spot.line <= last.line && spot.place >= first.place &&
               spot.place <= last.place;
    }
    bool operator==(const CellRange&) const = default;
};

struct NoRole {};
/// For cells such as "2/1".
using RolesInOneCell = decltype(TableLayout::in_one_cell);
/// What the user can say that some cells hold.
using GivenRole = std::variant<NoRole, Column, RolesInOneCell, LineMark>;

/// Changes how one worksheet of a file is read. What is said of one round holds for all, and what is said of
/// one player's figures holds for everybody's.
class LayoutEditor {
public:
    /// `rounds` is for a worksheet that has no table yet.
    LayoutEditor(Layout layout, const WorksheetView& view, RoundsRun rounds);

    [[nodiscard]] Layout with_role(CellRange cells, const GivenRole& role) &&;
    /// `lines` counts only for rounds.
    [[nodiscard]] Layout with_entries(EntryKind each, int lines) &&;
    /// So that nothing of this worksheet comes in.
    [[nodiscard]] Layout without_worksheet() &&;

private:
    /// The table that these cells are in or nearest to, which is made if there is none.
    TableLayout& table_at(CellRange cells);

    Layout layout_;
    const WorksheetView& view_;
    RoundsRun rounds_;
};

}  // namespace ohhell
