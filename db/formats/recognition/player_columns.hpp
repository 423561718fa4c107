#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "db/formats/recognition/frame.hpp"

namespace ohhell {

/// The lines above a table's entries, with the one that is taken to have the names.
struct HeadingLines {
    const SheetLine* names = nullptr;
    /// The nearest to the entries first.
    std::vector<const SheetLine*> others{};

    /// The heading over this place that says most about it, or an empty cell.
    [[nodiscard]] const Cell& over(int place) const;
};

/// One player's name, and the places of their cells.
struct PlayerColumns {
    int name_place = 0;
    /// By what makes a place match another player's: its heading, or else its position.
    std::map<int, int> places{};
};

/// The key in PlayerColumns::places for a heading of this role. No position is as large.
[[nodiscard]] constexpr int key_of_role(Column role) {
    return static_cast<int>(max_sheet_rows) + static_cast<int>(role);
}

/// One way to share a table's places out among its players.
struct Owners {
    std::vector<PlayerColumns> players{};
    bool names_in_headings = false;
    std::vector<sheet_note::UnclearColumn> doubts{};
    /// The places that were looked at one by one, and need no second look.
    std::set<int> judged_places{};
};

/// The ways in which the names could own the places below them.
[[nodiscard]] std::vector<Owners> owners_under(const HeadingLines& headings, const TableSample& sample);

/// The role that a heading gives a player's place, as "Bid" and "R1 bid" do.
[[nodiscard]] std::optional<Heading> heading_of_figures(const Cell& heading);

}  // namespace ohhell
