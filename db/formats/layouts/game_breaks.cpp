#include "db/formats/layouts/game_breaks.hpp"

#include <algorithm>
#include <cstdlib>
#include <ranges>

#include "db/formats/layouts/across_a_break.hpp"
#include "db/formats/layouts/entry_sums.hpp"
#include "db/formats/layouts/game_part.hpp"
#include "db/formats/layouts/running_totals.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

using Rounds = std::vector<const TableEntry*>;

/// How far to look back for a round that was played.
constexpr std::size_t most_unplayed = 30;

/// What one kind of sign says about an entry.
enum class Sign : std::uint8_t { nothing, goes_on, may_go_on, may_start, starts, surely_starts };

/// Whether the entry names another game or another day than the game has.
bool names_another_game(const TableEntries& entries, const Rounds& rounds, const TableEntry& entry,
                        Column role) {
    const Cell& cell = entries.shared(entry, role);
    const Cell& last = entries.shared(*rounds.back(), role);
    const Cell& before = last.blank ? entries.shared(*rounds.front(), role) : last;
    return !cell.blank && !before.blank && cell.key != before.key;
}

bool has_only_zeros(const TableEntries& entries, const TableEntry& entry) {
    const Column role = entries.layout.has_tricks() ? Column::tricks : entries.layout.score_role().value();
    return std::ranges::all_of(std::views::iota(std::size_t{0}, entries.layout.players()),
                               [&](std::size_t seat) { return entries.own(entry, seat, role).number == 0; });
}

/// If the first round's size is not written, the next two show what it was.
std::optional<std::int64_t> first_size(const TableEntries& entries, const Rounds& rounds) {
    if (const auto written = entries.cards(*rounds.front()); written || rounds.size() < 3) return written;
    const auto second = entries.cards(*rounds[1]);
    const auto third = entries.cards(*rounds[2]);
    return second && third ? std::optional(2 * std::int64_t{*second} - *third) : std::nullopt;
}

/// Whether the hand sizes have gone up or down one card at a time, now jump, and then set off again. A jump
/// of two in the same direction is more likely a round that was left out.
bool sizes_jump_to_new_run(const TableEntries& entries, const Rounds& rounds, int now,
                           std::optional<int> next) {
    if (rounds.size() < 3 || !next || std::abs(std::int64_t{*next} - now) != 1) return false;
    std::int64_t last_step = 0;
    bool has_changed = false;
    for (std::size_t i = 1; i < rounds.size(); ++i) {
        const auto before = entries.cards(*rounds[i - 1]);
        const auto after = entries.cards(*rounds[i]);
        if (!before || !after || std::abs(std::int64_t{*after} - *before) > 1) return false;
        last_step = *after - *before;
        has_changed = has_changed || last_step != 0;
    }
    const std::int64_t jump = std::int64_t{now} - entries.cards(*rounds.back()).value();
    return has_changed && std::abs(jump) > 1 && jump != 2 * last_step;
}

Sign sign_of_hand_sizes(const TableEntries& entries, const Rounds& rounds, std::span<const TableEntry> rest) {
    const auto first = first_size(entries, rounds);
    // Rounds that nobody played have no tricks to show their size.
    std::optional<int> last;
    for (std::size_t back = 1; back <= std::min(rounds.size(), most_unplayed) && !last; ++back)
        last = entries.cards(*rounds[rounds.size() - back]);
    const auto now = entries.cards(rest.front());
    if (!first || !last || !now || rounds.size() < 2) return Sign::nothing;
    const std::int64_t first_step =
        std::optional<std::int64_t>(entries.cards(*rounds[1])).value_or(*first) - *first;
    const std::int64_t step = std::int64_t{*now} - *last;
    const auto next = rest.size() > 1 ? entries.cards(rest[1]) : std::nullopt;
    const bool sets_off_alike = first_step != 0 && next == *now + first_step;
    if (step != 0 && std::abs(step) <= std::max<std::int64_t>(1, std::abs(first_step))) {
        // A game may be given up after two rounds. And rounds that nobody played may lead up to the next
        // game's first size.
        const bool may_start = *now == *first && sets_off_alike &&
                               (rounds.size() == 2 || has_only_zeros(entries, *rounds.back()));
        return may_start ? Sign::may_start : Sign::goes_on;
    }
    if (*now == *first && sets_off_alike) return Sign::starts;
    if (*now == *first && (step != 0 || first_step != 0)) return Sign::may_start;
    // A jump back against the way that the sizes were going.
    if (sets_off_alike && step * first_step < 0) return Sign::may_start;
    return sizes_jump_to_new_run(entries, rounds, *now, next) ? Sign::may_start : Sign::nothing;
}

/// Running totals start again if they are much nearer to 0 than to what they were.
Sign sign_of_running_totals(const TableEntries& entries, const Rounds& rounds, const TableEntry& entry) {
    // Points beside the totals leave no doubt, however near to 0 they bring them.
    if (!has_no_totals(entries, *rounds.back()) && entries.totals_follow(entry, rounds.back()))
        return Sign::goes_on;
    TotalsAcrossBreak totals;
    for (std::size_t seat = 0; seat < entries.layout.players() && entries.layout.has(Column::total); ++seat) {
        const auto now = entries.own(entry, seat, Column::total).number;
        // Rounds that nobody played may have zeros.
        std::optional<int> before;
        for (std::size_t back = 1; back <= std::min(rounds.size(), most_unplayed) && before.value_or(0) == 0;
             ++back)
            before = entries.own(*rounds[rounds.size() - back], seat, Column::total).number;
        if (now && before) totals.add(*before, *now);
    }
    if (totals.may_go_on()) return totals.clearly_go_on() ? Sign::goes_on : Sign::may_go_on;
    if (totals.surely_start_again(entries.layout.players())) return Sign::surely_starts;
    if (totals.start_again()) return Sign::starts;
    return totals.may_start_again() ? Sign::may_start : Sign::nothing;
}

/// Where a sheet has points beside its running totals, a first round is one in which the two are the same.
bool totals_start_again(const TableEntries& entries, const Rounds& rounds, const TableEntry& entry) {
    if (has_no_totals(entries, entry) || !entries.totals_follow(entry, nullptr) ||
        !entries.totals_follow(*rounds.front(), nullptr))
        return false;
    // Rounds that nobody played may have zeros. But every total may also have been 0 in play.
    for (std::size_t back = 1; back <= std::min(rounds.size(), most_unplayed); ++back) {
        const TableEntry& round = *rounds[rounds.size() - back];
        if (!has_no_totals(entries, round))
            return back == 1 || !entries.totals_follow(*rounds[rounds.size() - back + 1], &round);
    }
    return false;
}

/// Whether the last running totals are zeros, or are written twice although a miss costs points.
bool seems_to_have_ended(const TableEntries& entries, const Rounds& rounds) {
    if (rounds.size() < 3 || has_no_totals(entries, *rounds[1])) return false;
    if (has_no_totals(entries, *rounds.back())) return has_only_zeros(entries, *rounds.back());
    const auto stands_still = [&](std::size_t seat) {
        return entries.own(*rounds.back(), seat, Column::total).number ==
               entries.own(*rounds[rounds.size() - 2], seat, Column::total).number;
    };
    return std::ranges::all_of(std::views::iota(std::size_t{0}, entries.layout.players()), stands_still) &&
           totals_can_fall(entries, rounds);
}

/// Whether a later line adds up the points of these rounds and of those between.
bool has_grand_total(const TableEntries& entries, const Rounds& rounds, std::span<const TableEntry> rest) {
    const auto role = entries.layout.score_role();
    if (!role || count_of(rounds) > limits::max_rounds) return false;
    EntrySums sums(entries);
    for (const TableEntry* round : rounds) sums.add(*round);
    for (const TableEntry& entry : rest.first(std::min<std::size_t>(rest.size(), limits::max_rounds))) {
        const bool says_sum = entries.label(*entry.line).says_sum();
        if (sums.count_game_sums(entry, *role) == entries.layout.players() &&
            (says_sum || &entry - rest.data() > 1))
            return true;
        if (says_sum) break;
        sums.add(entry);
    }
    return false;
}

GameBreak begins_if(bool begins) {
    return begins ? GameBreak::begins : GameBreak::none;
}

GameBreak unclear_if(bool is_unclear) {
    return is_unclear ? GameBreak::unclear : GameBreak::none;
}

/// Whether running totals that come near to 0 may have done so in play. Early in a game they are all small,
/// and where a missed bid costs points they can come back at any time.
bool may_be_chance(const TableEntries& entries, const Rounds& rounds, const TableEntry& entry, Sign sizes) {
    constexpr std::size_t rounds_to_build_a_total = 4;
    if (rounds.size() < rounds_to_build_a_total) return true;
    const auto is_below_zero = [&](std::size_t seat) {
        return entries.own(*rounds.back(), seat, Column::total).number.value_or(0) < 0;
    };
    return sizes == Sign::goes_on && entries.cards(entry) != entries.cards(*rounds.front()) &&
           std::ranges::any_of(std::views::iota(std::size_t{0}, entries.layout.players()), is_below_zero);
}

/// What stands between an entry and the rounds before it.
struct Separation {
    bool totals = false;
    /// A line of subtotals does not count as a separation.
    bool subtotals = false;
    bool gap = false;
    bool date = false;

    [[nodiscard]] bool any() const { return totals || gap || date; }
};

Separation separation_of(const TableEntries& entries, const Rounds& rounds, const TableEntry* sums,
                         std::span<const TableEntry> rest) {
    const TableEntry& entry = rest.front();
    // Some sheets have a gap after every round.
    const bool has_rounds_together =
        (rounds.size() > 1 && !rounds.back()->after_gap) ||
        (rest.size() > 1 && !rest[1].after_gap && (rest.size() == 2 || !rest[2].after_gap));
    return {.totals = sums != nullptr && !entries.is_subtotal(*sums),
            .subtotals = sums != nullptr && entries.is_subtotal(*sums),
            .gap = entry.after_gap && has_rounds_together,
            .date = entry.date.has_value()};
}

/// Running totals that seem to go on may be the first of a game, if the game before it ended low.
bool may_start_all_the_same(const TableEntries& entries, const Rounds& rounds, const TableEntry& entry,
                            Separation separation, Sign totals) {
    // Totals are always low after one round, so a gap there is left for the points to decide.
    if (rounds.size() == 1 && !separation.totals && !separation.date) return false;
    return separation.any() && !entries.cards(entry) &&
           (totals == Sign::may_go_on || (separation.totals && separation.gap) ||
            could_be_first_totals(entries, entry, rounds));
}

GameBreak break_where_totals_go_on(Sign sizes, bool is_set_apart) {
    if (sizes != Sign::starts) return unclear_if(sizes == Sign::may_start && is_set_apart);
    return is_set_apart ? GameBreak::begins : GameBreak::unclear;
}

/// For an entry that stands apart from the rounds before it, where neither hand sizes nor running totals
/// decide.
GameBreak break_at_separation(const TableEntries& entries, const Rounds& rounds,
                              std::span<const TableEntry> rest, Separation separation) {
    const SizesAcrossBreak sizes{entries.cards(*rounds.front()), entries.cards(*rounds.back()),
                                 entries.cards(rest.front())};
    const GamePart later = part_at_start(entries, rest);
    const AddedUp added_up =
        entries.layout.has(Column::total)
            ? AddedUp{.later_alone = true}
            : what_totals_add_up(part_played_in(entries, rounds, nullptr), later, entries.layout);
    if (separation.totals && sizes.may_go_on() && added_up.both_parts) return GameBreak::unclear;
    if (separation.totals || separation.date) return GameBreak::begins;
    // Hardly any game ends after one round, so a gap there counts only if the hand sizes do not go on.
    const bool sizes_start_again = sizes.start_again() && !later.repeats_its_first_size();
    if (rounds.size() == 1 && sizes_start_again) return GameBreak::unclear;
    const bool is_too_soon = rounds.size() == 1 && sizes.step() <= 1;
    if (separation.subtotals || sizes.may_go_on() || is_too_soon) return GameBreak::none;
    // Where every hand has the same size, the gap may be the only sign that a sheet gives.
    const bool totals_agree = !later.has_totals() || added_up.later_alone;
    return entries.layout.has(Column::cards) && sizes.start_again() && totals_agree ? GameBreak::begins
                                                                                    : GameBreak::unclear;
}

/// For a table in which nothing numbers the rounds or names the games. `totals` is the sign of the running
/// totals.
GameBreak break_by_signs(const TableEntries& entries, const Rounds& rounds, Separation separation,
                         std::span<const TableEntry> rest, Sign totals) {
    const TableEntry& entry = rest.front();
    const Sign sizes = sign_of_hand_sizes(entries, rounds, rest);
    const bool is_set_apart = separation.any();

    if (totals == Sign::goes_on || totals == Sign::may_go_on) {
        const bool is_in_doubt = may_start_all_the_same(entries, rounds, entry, separation, totals);
        return is_in_doubt ? GameBreak::unclear : break_where_totals_go_on(sizes, is_set_apart);
    }
    if (sizes == Sign::starts) return GameBreak::begins;
    if (totals != Sign::nothing && (is_set_apart || sizes == Sign::may_start)) {
        const bool sizes_go_on =
            sizes == Sign::goes_on && entries.cards(entry) != entries.cards(*rounds.front());
        return sizes_go_on ? GameBreak::unclear : GameBreak::begins;
    }
    if (sizes == Sign::may_start && is_set_apart) return GameBreak::begins;
    if (sizes == Sign::may_start) return unclear_if(rest.size() > 1);
    if (totals == Sign::surely_starts ||
        (totals == Sign::starts && !may_be_chance(entries, rounds, entry, sizes)))
        return GameBreak::unclear;
    if (sizes == Sign::goes_on || !is_set_apart || has_grand_total(entries, rounds, rest))
        return GameBreak::none;
    return break_at_separation(entries, rounds, rest, separation);
}

/// Whether the hand sizes go on up or down by the same step, and do not start again.
bool is_midway(const TableEntries& entries, const Rounds& rounds, const TableEntry& entry) {
    if (rounds.size() < 2 || entry.after_gap) return false;
    const auto before = entries.cards(*rounds[rounds.size() - 2]);
    const auto last = entries.cards(*rounds.back());
    const auto now = entries.cards(entry);
    return before && last && now && now != last && now != entries.cards(*rounds.front()) &&
           std::int64_t{*now} - *last == std::int64_t{*last} - *before;
}

/// Whether the entry is a round 0 that gives somebody points.
bool is_head_start(const TableEntries& entries, const TableEntry& entry) {
    const auto has_points = [&](std::size_t seat) {
        return entries.lone_figure(entry, seat).value_or(0) != 0;
    };
    return entries.shared(entry, Column::round).count() == 0 &&
           std::ranges::any_of(std::views::iota(std::size_t{0}, entries.layout.players()), has_points);
}

/// A game ends with round 1. But if the numbers then rise, they may have been hand sizes all along.
GameBreak break_with_newest_first(const TableEntries& entries, const Rounds& rounds,
                                  std::span<const TableEntry> rest) {
    const auto number_of = [&](const TableEntry& entry) {
        return entries.shared(entry, Column::round).count();
    };
    if (number_of(*rounds.back()) != 1) return GameBreak::none;
    return rest.size() > 1 && number_of(rest[1]) > number_of(rest[0]) ? GameBreak::unclear
                                                                      : GameBreak::begins;
}

/// `totals` is the sign of the running totals.
GameBreak break_by_round_numbers(const TableEntries& entries, const Rounds& rounds,
                                 std::span<const TableEntry> rest, Sign totals) {
    const TableEntry& entry = rest.front();
    if (is_head_start(entries, entry) && rest.size() > 1) return GameBreak::begins;
    if (entries.shared(entry, Column::round).count() == 1) {
        if (is_head_start(entries, *rounds.back())) return GameBreak::none;
        const bool totals_go_on =
            totals == Sign::goes_on && rounds.size() > 1 && !could_be_first_totals(entries, entry, rounds);
        return totals_go_on ? GameBreak::unclear : GameBreak::begins;
    }
    // A line with bids may have only those, for a round that was not finished.
    return unclear_if(totals == Sign::surely_starts && !entries.layout.has(Column::bid));
}

/// Whether the game's number and the hand sizes go on, in a game whose running totals may fall far in play.
bool is_named_as_the_same_game(const TableEntries& entries, const Rounds& rounds,
                               std::span<const TableEntry> rest) {
    return !entries.shared(rest.front(), Column::game).blank &&
           sign_of_hand_sizes(entries, rounds, rest) == Sign::goes_on && totals_can_fall(entries, rounds);
}

/// Where no number, date or caption says that another game begins. `totals` is the sign of the running
/// totals.
GameBreak break_without_labels(const TableEntries& entries, const Rounds& rounds, const TableEntry* sums,
                               std::span<const TableEntry> rest, Sign totals) {
    const TableEntry& entry = rest.front();
    const Separation separation = separation_of(entries, rounds, sums, rest);
    if (!separation.any() && is_named_as_the_same_game(entries, rounds, rest)) return GameBreak::none;
    const GameBreak found = break_by_signs(entries, rounds, separation, rest, totals);
    if (found == GameBreak::begins) return found;
    if (separation.any()) {
        const auto by_scores =
            break_by_scores(part_played_in(entries, rounds, separation.totals ? sums : nullptr),
                            part_at_start(entries, rest), entries.layout);
        if (by_scores) return *by_scores;
    } else if (entries.layout.has_tricks() && totals >= Sign::may_start &&
               !totals_can_fall(entries, rounds)) {
        // Only the running totals suggest a break, and the bids and tricks show what they should have been.
        const auto by_scores = break_by_scores(part_played_in(entries, rounds, nullptr),
                                               part_at_start(entries, rest), entries.layout);
        if (by_scores == GameBreak::begins) return GameBreak::unclear;
    }
    if (found != GameBreak::none || totals == Sign::nothing || !seems_to_have_ended(entries, rounds))
        return found;
    // Every total may be 0 for one round of a game, but hardly for two.
    const bool is_after_zeros =
        has_no_totals(entries, *rounds.back()) && has_no_totals(entries, *rounds[rounds.size() - 2]);
    return unclear_if(is_after_zeros || could_be_first_totals(entries, entry, rounds));
}

}  // namespace

GameBreak break_before(const TableEntries& entries, const Rounds& rounds, const TableEntry* sums,
                       std::span<const TableEntry> rest) {
    const TableEntry& entry = rest.front();
    if (entry.mark) return begins_if(entry.mark == LineMark::new_game);
    if (names_another_game(entries, rounds, entry, Column::game) ||
        names_another_game(entries, rounds, entry, Column::uuid))
        return GameBreak::begins;
    const Sign totals = sign_of_running_totals(entries, rounds, entry);
    if (entries.has_newest_first()) return break_with_newest_first(entries, rounds, rest);
    if (entries.layout.has(Column::round)) return break_by_round_numbers(entries, rounds, rest, totals);
    if (entry.begins_game) return GameBreak::begins;
    // A game may run past midnight.
    if (names_another_game(entries, rounds, entry, Column::date))
        return sums == nullptr && is_midway(entries, rounds, entry) ? GameBreak::unclear : GameBreak::begins;
    if (totals_start_again(entries, rounds, entry)) return GameBreak::begins;

    return break_without_labels(entries, rounds, sums, rest, totals);
}

}  // namespace ohhell
