#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "db/formats/layouts/table_entries.hpp"
#include "model/limits.hpp"

namespace ohhell {

/// Ranks begin at 1. After a tie they may skip a number or not.
[[nodiscard]] bool could_be_ranks(std::vector<int> ranks);

/// What the entries of a game add up to so far. It tells lines of sums and of ranks from rounds.
class EntrySums {
public:
    explicit EntrySums(const TableEntries& entries) : entries_(entries), players_(entries.layout.players()) {}

    void start_game();
    /// A subtotal may count from here.
    void end_part();
    void add(const TableEntry& entry);

    [[nodiscard]] int entries() const { return added_; }
    /// How many players have a figure on the entry's line.
    [[nodiscard]] int count_figures(const TableEntry& entry) const;
    /// How many of those have a sum of their bids, tricks or points there, or their last running total.
    [[nodiscard]] int count_right(const TableEntry& entry) const;
    /// How many players have, in this role, the sum of all their figures in it. There must have been an
    /// entry.
    [[nodiscard]] std::size_t count_game_sums(const TableEntry& entry, Column role) const;
    /// Whether the line adds up this table's points, and leaves out the rounds before it.
    [[nodiscard]] bool are_only_of_second_page(const TableEntry& totals) const;
    /// Whether every player's lone figure is their sum in this role.
    [[nodiscard]] bool are_sums_of(const TableEntry& entry, Column role) const;
    /// Whether the line adds up the others, and is larger than any of them.
    [[nodiscard]] bool could_be_sum(const TableEntry& entry) const;
    /// Whether the line has every player's last running total, not counting rounds that have only zeros.
    [[nodiscard]] bool repeats_totals(const TableEntry& entry) const;
    /// How many players have a figure there that is far larger than any so far.
    [[nodiscard]] int count_far_larger(const TableEntry& entry) const;
    /// Whether a line that passes could_be_sum() is too good a match to be a round.
    [[nodiscard]] bool is_past_chance(const TableEntry& entry) const;
    /// Whether its tricks add up to within one of the last entry's.
    [[nodiscard]] bool has_tricks_of_next_round(const TableEntry& entry) const;
    /// Whether some round has scores as small as ranks are.
    [[nodiscard]] bool has_points_like_ranks() const { return has_small_score_; }
    /// Whether each player has one figure that is no count of bids or tricks.
    [[nodiscard]] bool looks_like_totals(const TableEntry& entry) const;
    /// Whether some entry so far has a figure that is too large to be a rank.
    [[nodiscard]] bool has_large_figures() const { return largest_ > limits::max_players; }
    [[nodiscard]] bool are_ranks(const TableEntry& entry) const;
    [[nodiscard]] bool has_only_zeros(const TableEntry& entry) const;

private:
    struct RoleSums {
        std::int64_t game = 0;
        /// Of the rounds since the last subtotal, if there are several. Otherwise it is the same as `game`.
        std::int64_t part = 0;
        /// Up to the last subtotal.
        std::int64_t before_part = 0;
        /// The last that is not 0.
        std::int64_t last = 0;
        bool ends_at_zero = false;
    };
    using PlayerSums = std::map<Column, RoleSums>;

    [[nodiscard]] std::vector<int> figures(const TableEntry& entry, std::size_t seat) const;
    [[nodiscard]] bool has_figures_in_several_places(const TableEntry& entry, std::size_t seat) const;
    [[nodiscard]] std::int64_t tricks_in(const TableEntry& entry) const;

    const TableEntries& entries_;
    std::vector<PlayerSums> players_;
    int added_ = 0;
    std::int64_t largest_ = 0;
    std::int64_t last_tricks_ = 0;
    bool has_small_score_ = false;
    bool has_part_ended_ = false;
};

}  // namespace ohhell
