#pragma once

#include <string>
#include <vector>

namespace ohhell::test {

/// A score sheet as some family might keep it, and the totals that they would read from it.
struct RandomSheet {
    std::string csv;
    std::vector<std::string> names;
    /// By game and by seat.
    std::vector<std::vector<int>> totals;
};

/// Inside a property only. It scores its games by arithmetic of its own.
[[nodiscard]] RandomSheet random_sheet();

}  // namespace ohhell::test
