#pragma once

#include <vector>

#include "db/formats/layouts/entry_games.hpp"

namespace ohhell {

/// Many write a dash for 0. In a game with no points to show that, it shows in this way: some hand has a
/// figure and a dash, and the game never has a 0 where the dash is.
class DashesForZero {
public:
    DashesForZero(const TableEntries& entries, const EntryGame& game);

    /// Puts `zero` in place of each such dash in one round. Returns whether there was one.
    bool replace_in(std::vector<SheetRow>& hands, const Cell& zero) const;

private:
    bool in_bids_ = false;
    bool in_tricks_ = false;
};

}  // namespace ohhell
