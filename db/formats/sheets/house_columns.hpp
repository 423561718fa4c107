#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "db/formats/sheets/sheet_cells.hpp"
#include "model/game/round.hpp"

namespace ohhell {

/// Whether a cell that is a yes or a no says so, in any of our languages or with a mark.
[[nodiscard]] bool says_yes(const Cell& cell);
[[nodiscard]] bool says_no(const Cell& cell);

/// The player whom a cell names.
using FindPlayer = std::function<std::optional<Participant>(const Cell&)>;

/// Reads what only some house rules have: the calls, the order of bidding, and the parts.
class HouseColumns {
public:
    /// `players` is the size of the table for which the hands were planned.
    HouseColumns(SheetCells& cells, const Rules& rules, int players, FindPlayer find_player);

    [[nodiscard]] NamedNumbers calls(const SheetRow& row, RoundNumber number) const;
    /// Sets the round's place in the parts: as the sheet gives it, or else as the rules have it for that
    /// number.
    void read_place(const SheetRows& rows, RoundNumber number, Round& round) const;
    /// Puts the hands in the order that an export gives. `rows` are by participant.
    static void read_turns(const SheetRows& rows, Round& round);
    /// The round must have its dealer and its place.
    void read_first_bidder(const SheetRows& rows, RoundNumber number, Round& round) const;

private:
    SheetCells& cells_;
    const Rules& rules_;
    FindPlayer find_player_;
    /// Empty if all rounds are alike.
    HandPlan plan_;
    bool sheet_gives_parts_ = false;
    /// For each call: its name and its label, as text::skeleton() gives them.
    std::vector<std::pair<std::string, std::string>> call_headings_;
};

}  // namespace ohhell
