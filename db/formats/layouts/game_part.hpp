#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "db/formats/layouts/game_breaks.hpp"
#include "model/rules/likely_points.hpp"

// Hand sizes may seem to go on from one game into the next. The scores then show whether the rounds on the
// two sides of a break are two games, or two parts of one.

namespace ohhell {

/// One player's figures in some rounds.
struct PlayerPart {
    /// Their points are the scores as they are written, so they may be running totals. No more are
    /// kept than a game can have.
    std::vector<PossiblePoints> hands{};
    /// From each line of totals below the rounds.
    std::vector<Points> totals{};

    [[nodiscard]] std::int64_t sum_of_scores() const;
};

/// The rounds on one side of a break.
struct GamePart {
    /// By the key of the name.
    std::map<std::string_view, PlayerPart> players{};
    /// Whether two lines of totals stand together further down. The second may add up this part and others.
    bool is_before_a_grand_total = false;

    void add_round(const TableEntries& entries, const TableEntry& round);
    void add_totals(const TableEntries& entries, const TableEntry& totals);
    /// The row may be a hand, or a player's total.
    void add(const SheetRow& row, const TableLayout& layout);
    /// For a game that turns out to go on below its totals.
    void forget_totals();
    [[nodiscard]] bool has_totals() const;
    /// Whether one of its lines of totals has what a common scoring gives for the bids and tricks.
    [[nodiscard]] bool has_totals_of_a_common_scoring() const;
    /// Whether the second round, if there is one, has as many cards as the first.
    [[nodiscard]] bool repeats_its_first_size() const;
    /// Whether the first scores are as low as a round's points, and one is as low as a miss.
    [[nodiscard]] bool begins_with_points_of_a_round() const;
    /// Whether the last line of `later` has each player's sum for both parts.
    [[nodiscard]] bool adds_up_to_last_line_of(const GamePart& later) const;
    /// Whether the first line of `later` has each player's sum for this part.
    [[nodiscard]] bool adds_up_to_first_line_of(const GamePart& later) const;
};

/// `sums` is a line of totals below the rounds, or null.
[[nodiscard]] GamePart part_played_in(const TableEntries& entries, std::span<const TableEntry* const> rounds,
                                      const TableEntry* sums);

/// The rounds at the start of `rest`, up to a gap or to the lines of totals below them.
[[nodiscard]] GamePart part_at_start(const TableEntries& entries, std::span<const TableEntry> rest);

/// Which rounds the lines of totals below a part add up.
struct AddedUp {
    bool later_alone = false;
    bool both_parts = false;
};
[[nodiscard]] AddedUp what_totals_add_up(const GamePart& earlier, const GamePart& later,
                                         const TableLayout& layout);

/// Whether the scores show that `later` is another game, or leave that unclear. Nothing if they fit one game,
/// or say nothing.
[[nodiscard]] std::optional<GameBreak> break_by_scores(const GamePart& earlier, const GamePart& later,
                                                       const TableLayout& layout);

/// Whether two parts that have different players seem to be the same rounds of one game: only together do
/// their bids or tricks fit the hand sizes.
[[nodiscard]] bool seem_to_share_their_rounds(const GamePart& one, const GamePart& other);

}  // namespace ohhell
