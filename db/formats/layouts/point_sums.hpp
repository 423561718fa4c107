#pragma once

#include <cstdint>
#include <vector>

#include "db/formats/layouts/table_entries.hpp"

namespace ohhell {

/// Adds up each player's figures in one role, to see if some other line has those sums.
class PointSums {
public:
    PointSums(const TableEntries& entries, Column role)
        : entries_(entries), role_(role), sums_(entries.layout.players()) {}

    void add(const TableEntry& entry) {
        for (std::size_t seat = 0; seat < sums_.size(); ++seat) sums_[seat] += figure_in(entry, seat);
    }

    /// For how many players the entry has their sum.
    [[nodiscard]] std::size_t count_in(const TableEntry& entry) const {
        std::size_t right = 0;
        for (std::size_t seat = 0; seat < sums_.size(); ++seat)
            right += figure_in(entry, seat) == sums_[seat] ? 1U : 0U;
        return right;
    }

    [[nodiscard]] bool are_in(const TableEntry& entry) const { return count_in(entry) == sums_.size(); }

private:
    [[nodiscard]] int figure_in(const TableEntry& entry, std::size_t seat) const {
        return entries_.own(entry, seat, role_).number.value_or(0);
    }

    const TableEntries& entries_;
    Column role_;
    std::vector<std::int64_t> sums_;
};

}  // namespace ohhell
