#pragma once

#include <cstdint>
#include <cstdlib>
#include <optional>

// Another game may begin at any round, below headings that come again, or in another table. Wherever it is,
// the same two things show whether the game before goes on instead.

namespace ohhell {

/// The running totals of the first round after a break. They go on from those before it, or start from 0.
class TotalsAcrossBreak {
public:
    /// Call for each player.
    void add(std::int64_t before, std::int64_t after) {
        from_zero_ += std::abs(after);
        from_before_ += std::abs(after - before);
    }

    /// Whether every total is the same on both sides of the break.
    [[nodiscard]] bool stand_still() const { return from_before_ == 0; }
    [[nodiscard]] bool may_go_on() const { return from_before_ < from_zero_; }
    [[nodiscard]] bool clearly_go_on() const { return 3 * from_before_ < from_zero_; }
    [[nodiscard]] bool may_start_again() const { return from_zero_ > 0 && from_zero_ < from_before_; }
    [[nodiscard]] bool start_again() const { return may_start_again() && 2 * from_before_ > 3 * from_zero_; }
    [[nodiscard]] bool surely_start_again(std::size_t players) const {
        constexpr std::int64_t least_total = 10;
        return may_start_again() && from_before_ > 5 * from_zero_ &&
               from_before_ > least_total * static_cast<std::int64_t>(players);
    }

private:
    /// How far they are from 0, and from those before the break.
    std::int64_t from_zero_ = 0;
    std::int64_t from_before_ = 0;
};

/// The hand sizes around a break, as far as they are known.
struct SizesAcrossBreak {
    std::optional<int> first_of_game{};
    std::optional<int> before{};
    std::optional<int> after{};

    /// By how many cards the hands differ across the break.
    [[nodiscard]] std::optional<std::int64_t> step() const {
        return before && after ? std::optional(std::abs(std::int64_t{*after} - *before)) : std::nullopt;
    }
    [[nodiscard]] bool start_again() const { return after && after == first_of_game; }
    [[nodiscard]] bool may_go_on() const { return step() && step() <= 1 && !start_again(); }
};

}  // namespace ohhell
