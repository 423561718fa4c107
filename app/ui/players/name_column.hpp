#pragma once

#include <vector>
#include "app/present/people.hpp"
#include "app/ui/parts/styled_text.hpp"

namespace ohhell::ui {

/// Whole names for a column of a table, all in one size, on two lines where they need them.
class NameColumn {
public:
    NameColumn() = default;
    NameColumn(const std::vector<Person>& people, int width);

    [[nodiscard]] Text cell(std::size_t row) const {
        return row < cells_.size() ? Text{cells_[row]} : Text{};
    }
    [[nodiscard]] bool has_two_lines() const { return has_two_lines_; }

private:
    std::vector<Run> cells_;
    bool has_two_lines_ = false;
};

}  // namespace ohhell::ui
