#include "db/formats/recognition/unknown_scores.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <ranges>
#include <set>
#include <string_view>
#include <tuple>
#include <utility>

#include "db/formats/layouts/game_part.hpp"
#include "db/formats/recognition/evidence.hpp"
#include "model/limits.hpp"
#include "model/numbers.hpp"

namespace ohhell {
namespace {

/// What the hands would score, if the figures were scores.
struct Rewards {
    std::map<int, std::multiset<std::int64_t>> made_by_bid{};
    /// Whatever the scoring, two players with the same bid and tricks in the same round score the same.
    bool are_alike_for_all = true;
    /// Whether some player has the same for a bid made as for a miss, as they would under "Age".
    bool are_same_for_made_and_missed = false;
    /// The most that a miss scores, by its tricks.
    std::map<int, std::int64_t> best_miss{};
    std::multiset<std::int64_t> made{};
    std::multiset<std::int64_t> missed{};
};

void add_rewards(Rewards& rewards, const SheetRows& game) {
    std::map<std::string_view, std::int64_t> totals;
    // By the player and their points: whether the bid was made.
    std::map<std::pair<std::string_view, std::int64_t>, bool> outcomes;
    // By the round, the bid and the tricks.
    std::map<std::tuple<std::optional<int>, int, int>, std::int64_t> plays;
    for (const SheetRow* hand : game) {
        const auto bid = (*hand)[Column::bid].number;
        const auto tricks = (*hand)[Column::tricks].number;
        std::optional<std::int64_t> points = (*hand)[Column::points].number;
        if (const auto total = (*hand)[Column::total].number; total && !points)
            points = *total - std::exchange(totals[(*hand)[Column::player].key], *total);
        if (!bid || !tricks || !points) continue;
        if (outcomes.try_emplace({(*hand)[Column::player].key, *points}, bid == tricks).first->second !=
            (bid == tricks))
            rewards.are_same_for_made_and_missed = true;
        (bid == tricks ? rewards.made : rewards.missed).insert(*points);
        if (plays.try_emplace({(*hand)[Column::round].number, *bid, *tricks}, *points).first->second !=
            *points)
            rewards.are_alike_for_all = false;
        if (bid == tricks) {
            rewards.made_by_bid[*bid].insert(*points);
        } else {
            std::int64_t& best = rewards.best_miss.try_emplace(*tricks, *points).first->second;
            best = std::max(best, *points);
        }
    }
}

std::int64_t median_of(const std::multiset<std::int64_t>& figures) {
    return *std::next(figures.begin(), std::ssize(figures) / 2);
}

/// Whether making a bid nearly always scores the same, and a higher bid scores no less. Many houses have a
/// rule of their own for a bid of 0.
bool follow_from_bids(const Rewards& rewards) {
    std::size_t as_usual = 0;
    std::int64_t for_lower_bid = 1;
    for (const auto& [bid, points] : rewards.made_by_bid) {
        if (median_of(points) < (bid > 0 ? for_lower_bid : 0)) return false;
        if (bid > 0) for_lower_bid = median_of(points);
        as_usual += points.count(median_of(points));
    }
    return 8 * as_usual >= 7 * rewards.made.size();
}

/// Whether the same tricks always score more when they were bid, and higher bids score more. Where the reward
/// is small, a miss with many tricks may still score more than a low bid.
bool reward_is_small(const Rewards& rewards) {
    int compared = 0;
    for (const auto& [bid, points] : rewards.made_by_bid) {
        const auto miss = rewards.best_miss.find(bid);
        if (miss == rewards.best_miss.end()) continue;
        if (miss->second >= *points.begin()) return false;
        ++compared;
    }
    return compared > 0 && rewards.are_alike_for_all && *rewards.made.begin() < *rewards.made.rbegin() &&
           follow_from_bids(rewards);
}

AreScores verdict_on(const Rewards& rewards) {
    if (rewards.made.empty() || rewards.missed.empty()) return AreScores::no;
    const std::int64_t middle = median_of(rewards.made);
    const auto as_much_for_a_miss = std::distance(rewards.missed.lower_bound(middle), rewards.missed.end());
    if (middle <= 0) return AreScores::no;
    if (8 * as_much_for_a_miss > count_of(rewards.missed))
        return reward_is_small(rewards) ? AreScores::unclear : AreScores::no;
    if (*rewards.made.begin() == *rewards.made.rbegin()) {
        // Every made bid scores alike. A yes may be written as 1, or as 100 per cent.
        if (middle == 1 || middle == 100) return AreScores::no;
        constexpr int usual_reward = 10;
        return middle == usual_reward || *rewards.missed.begin() < 0 ? AreScores::yes : AreScores::unclear;
    }
    if (follow_from_bids(rewards)) return AreScores::yes;
    return rewards.are_alike_for_all && !rewards.are_same_for_made_and_missed && *rewards.made.begin() > 0
               ? AreScores::unclear
               : AreScores::no;
}

/// Whether each player has the same figure in this role all through each game.
bool never_change(const TableReading& reading, Column role) {
    return std::ranges::all_of(reading.tables, [role](const SheetTable& table) {
        return std::ranges::all_of(rows_by_game(table),
                                   [role](const SheetRows& game) { return each_has_one_figure(game, role); });
    });
}

/// In one or two rounds, every player may score the same each time by chance.
bool has_many_rounds(const SheetTable& table) {
    return table.rows.back()[Column::round].number >= 3;
}

/// Whether the first game has one total on all of a player's lines, and no common scoring gives those. They
/// may be a season's.
bool repeats_unexplained_totals(const TableReading& reading, const TableLayout& layout) {
    if (reading.tables.empty() || layout.each != EntryKind::hand) return false;
    const SheetRows game = rows_by_game(reading.tables.front()).front();
    if (!has_repeated_totals(game)) return false;
    GamePart played;
    for (const SheetRow* hand : game) {
        played.add(*hand, layout);
        played.players[(*hand)[Column::player].key].totals = {(*hand)[Column::total].number.value_or(0)};
    }
    return !played.has_totals_of_a_common_scoring();
}

/// A rating, or a season's total, under a heading that we do not know, may grow by each hand's points. But it
/// does not start from 0.
bool are_totals_of_more_than_the_game(const Roles& roles, const TableReading& reading) {
    const Slot* total = slot_for(roles, Column::total);
    if (total == nullptr || total->heading ||
        (total->title.empty() && !is_headed(slot_for(roles, Column::tricks), Column::tricks)) ||
        may_head_running_totals(total) || reading.tables.empty() ||
        (slot_for(roles, Column::points) == nullptr && slot_for(roles, Column::tricks) == nullptr))
        return false;
    const auto is_first = [](const SheetRow& hand) { return hand[Column::round].number == 1; };
    const auto starts_high = [](const SheetRow& hand) {
        const auto so_far = hand[Column::total].number;
        return so_far > 2 * most_for_a_round || (so_far > most_for_a_round && hand[Column::points].number &&
                                                 so_far != hand[Column::points].number);
    };
    auto first_hands = reading.tables.front().rows | std::views::filter(is_first);
    return !first_hands.empty() && std::ranges::all_of(first_hands, starts_high);
}

/// As a timestamp is, which counts the seconds since 1970.
bool is_far_too_large(const Slot& slot) {
    return !slot.heading && !slot.title.empty() &&
           slot.contents.mean() > limits::max_points * limits::max_rounds;
}

/// Whether the running totals grow by each hand's tricks and nothing else, whether its bid was made or not.
bool totals_only_count_tricks(const TableReading& reading) {
    constexpr int past_chance = 4;
    int made = 0;
    for (const SheetTable& table : reading.tables) {
        std::map<std::pair<int, std::string_view>, std::int64_t> tricks;
        for (const SheetRow& hand : table.rows) {
            const auto taken = hand[Column::tricks].number;
            if (!taken) continue;
            std::int64_t& so_far = tricks[{hand.part, hand[Column::player].key}];
            so_far += *taken;
            if (hand[Column::total].number != so_far) return false;
            made += hand[Column::bid].number == taken ? 1 : 0;
        }
    }
    return made >= past_chance;
}

/// Whether every one of many hands has the points of a bid that was made. An app may list what each hand
/// could have scored.
bool nobody_ever_misses(const TableReading& reading) {
    constexpr int past_chance = 12;
    int hands = 0;
    for (const SheetTable& table : reading.tables) {
        for (const SheetRow& hand : table.rows) {
            if (!hand[Column::bid].number) continue;
            if (hand[Column::points].number.value_or(0) < least_pay) return false;
            ++hands;
        }
    }
    return hands >= past_chance;
}

Rewards rewards_in(const TableReading& reading) {
    Rewards rewards;
    for (const SheetTable& table : reading.tables) {
        for (const SheetRows& game : rows_by_game(table)) add_rewards(rewards, game);
    }
    return rewards;
}

/// Figures with no heading at all are usual, except in a list of hands whose tricks have one.
bool lacks_a_known_heading(const Slot& score, const Roles& roles, const TableLayout& layout) {
    if (score.heading || score.part || is_headed_as_score(slot_for(roles, Column::total))) return false;
    const Slot* tricks = slot_for(roles, Column::tricks);
    return !score.title.empty() ||
           (layout.each == EntryKind::hand && is_headed(tricks, Column::tricks) && !tricks->part);
}

/// `role` is that of the figures in question.
AreScores verdict_under_unknown_heading(const Frame& frame, const Roles& roles, const TableReading& reading,
                                        Column role) {
    const auto has_tricks = [&](const Slot& slot) {
        return is_headed(&slot, Column::tricks) && slot.contents.has_figures() &&
               (&slot == slot_for(roles, Column::tricks) ||
                !may_be_flags(&slot, slot_for(roles, Column::bid)));
    };
    // A player's age stays the same, for example.
    const bool stay_the_same = never_change(reading, role);
    if (std::ranges::none_of(frame.slots, has_tricks))
        return (stay_the_same && std::ranges::any_of(reading.tables, has_many_rounds)) ||
                       nobody_ever_misses(reading)
                   ? AreScores::no
                   : AreScores::yes;
    const Rewards rewards = rewards_in(reading);
    if (rewards.are_same_for_made_and_missed && stay_the_same) return AreScores::no;

    const Slot& score = *slot_for(roles, role);
    const AreScores verdict = verdict_on(rewards);
    const bool all_bids_pay_alike = !rewards.made.empty() && *rewards.made.begin() == *rewards.made.rbegin();
    if ((verdict == AreScores::unclear || all_bids_pay_alike) && heads_a_statistic(score.title))
        return AreScores::no;
    // Where the lowest total wins, a made bid does not score more. But the play still decides the points.
    const bool follow_from_play = rewards.are_alike_for_all && !rewards.are_same_for_made_and_missed &&
                                  !rewards.made.empty() && !rewards.missed.empty();
    const bool may_be_totals = role == Column::total && may_head_running_totals(&score) &&
                               rewards.are_alike_for_all && !stay_the_same;
    return verdict == AreScores::no && (may_be_totals || (follow_from_play && score.title.empty()))
               ? AreScores::unclear
               : verdict;
}

}  // namespace

AreScores are_scores(const Frame& frame, const Roles& roles, const TableReading& reading) {
    const Slot* points = slot_for(roles, Column::points);
    const Slot* score = points != nullptr ? points : slot_for(roles, Column::total);
    if (score == nullptr) return AreScores::yes;
    if (score->title.ends_with('%') || is_far_too_large(*score)) return AreScores::no;
    if (are_totals_of_more_than_the_game(roles, reading))
        return score->title.empty() ? AreScores::unclear : AreScores::no;
    if (slot_for(roles, Column::total) != nullptr && totals_only_count_tricks(reading))
        return points == nullptr && is_headed_as_score(score) ? AreScores::unclear : AreScores::no;
    const Column role = points != nullptr ? Column::points : Column::total;
    if (lacks_a_known_heading(*score, roles, frame.layout))
        return verdict_under_unknown_heading(frame, roles, reading, role);
    if (role == Column::total)
        return repeats_unexplained_totals(reading, frame.layout) ? AreScores::unclear : AreScores::yes;
    // The final total may stand on every line.
    return never_change(reading, role) && rewards_in(reading).are_same_for_made_and_missed ? AreScores::no
                                                                                           : AreScores::yes;
}

}  // namespace ohhell
