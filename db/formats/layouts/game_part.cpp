#include "db/formats/layouts/game_part.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ranges>
#include <utility>

#include "model/limits.hpp"
#include "model/rules/common_formulas.hpp"

namespace ohhell {
namespace {

/// Points are easier to check than running totals, so they are used if the table has both.
Column role_of_scores(const TableLayout& layout) {
    return layout.has(Column::points) ? Column::points : layout.score_role().value_or(Column::points);
}

void add_hand(PlayerPart& player, std::optional<int> score, PossiblePoints hand, const TableLayout& layout) {
    const bool is_played = layout.score_role() ? score.has_value() : hand.bid && hand.tricks;
    if (!is_played || count_of(player.hands) == limits::max_rounds) return;
    hand.points = limits::clamped(score.value_or(0));
    player.hands.push_back(hand);
}

bool is_like_a_round(const TableEntries& entries, const TableEntry& entry) {
    const TableLayout& layout = entries.layout;
    if (!entry.is_whole || entries.label(*entry.line).says_sum()) return false;
    if (layout.has(Column::cards)) return entries.cards(entry).has_value();
    return std::ranges::all_of(std::array{Column::bid, Column::tricks}, [&](Column role) {
        return !layout.has(role) || entries.count_filled(entry, role) > 0;
    });
}

/// Where the later running totals count from.
enum class CountFrom : std::uint8_t { zero, earlier_totals };

/// The logarithm of the chance of the points that the running totals give.
double log_chance_of_points(const GamePart& earlier, const GamePart& later, CountFrom start) {
    std::vector<PossiblePoints> hands;
    std::map<std::string_view, Points> totals;
    double chance = 0;
    for (const GamePart* part : {&earlier, &later}) {
        if (start == CountFrom::zero) totals.clear();
        for (const auto& [name, player] : part->players) {
            for (PossiblePoints hand : player.hands) {
                const Points before = std::exchange(totals[name], hand.points);
                hand.points = limits::clamped(std::int64_t{hand.points} - before);
                chance += log_chance_of_figure(hand.points);
                hands.push_back(hand);
            }
        }
    }
    return chance + evidence_of_points(hands);
}

std::optional<GameBreak> by_likelier_points(const GamePart& earlier, const GamePart& later) {
    // A line of totals is itself a sign that the game has ended.
    const double decisive_evidence = earlier.has_totals() ? 1 : 5;
    const double lead = log_chance_of_points(earlier, later, CountFrom::zero) -
                        log_chance_of_points(earlier, later, CountFrom::earlier_totals);
    if (lead >= decisive_evidence) return GameBreak::begins;
    return lead > 0 || (earlier.has_totals() && lead > -decisive_evidence) ? std::optional(GameBreak::unclear)
                                                                           : std::nullopt;
}

/// What each player scored in a part, by the key of the name.
using Scores = std::map<std::string_view, std::int64_t>;

Scores operator+(Scores scores, const Scores& more) {
    for (const auto& [name, score] : more) scores[name] += score;
    return scores;
}

/// Whether one of the part's lines of totals has these scores. It may have a slip, if most are right.
bool has_line_of(const GamePart& part, const Scores& scores) {
    std::map<std::size_t, int> right_less_wrong;
    for (const auto& [name, player] : part.players) {
        for (std::size_t line = 0; line < player.totals.size(); ++line)
            right_less_wrong[line] += player.totals[line] == scores.at(name) ? 1 : -1;
    }
    return std::ranges::any_of(right_less_wrong, [](const auto& line) { return line.second > 0; });
}

void compare_with_totals(AddedUp& added_up, const Scores& earlier_scores, const Scores& later_scores,
                         const GamePart& later) {
    added_up.later_alone = added_up.later_alone || has_line_of(later, later_scores);
    added_up.both_parts = added_up.both_parts || has_line_of(later, earlier_scores + later_scores);
}

Scores written_scores(const GamePart& part) {
    Scores scores;
    for (const auto& [name, player] : part.players) scores[name] = player.sum_of_scores();
    return scores;
}

/// What the formula gives for the bids that had this outcome.
Scores scores_under(const Formula& formula, Outcome outcome, const GamePart& part) {
    Scores scores;
    for (const auto& [name, player] : part.players) {
        std::int64_t& score = scores[name];
        for (const PossiblePoints& hand : player.hands) {
            if ((hand.bid == hand.tricks) == (outcome == Outcome::made))
                score += formula.evaluate({hand.bid, hand.tricks, hand.cards.value_or(0)}).value_or(0);
        }
    }
    return scores;
}

/// What each common scoring gives for the part, always in the same order.
std::vector<Scores> scores_under_common_scorings(const GamePart& part) {
    std::vector<Scores> for_misses;
    for (const Formula& formula : common_formulas(Outcome::missed))
        for_misses.push_back(scores_under(formula, Outcome::missed, part));
    std::vector<Scores> all;
    for (const Formula& formula : common_formulas(Outcome::made)) {
        const Scores made = scores_under(formula, Outcome::made, part);
        for (const Scores& missed : for_misses) all.push_back(made + missed);
    }
    return all;
}

/// With no points written, any common scoring that gives the earlier totals will do.
AddedUp added_up_under_common_scorings(const GamePart& earlier, const GamePart& later) {
    const std::vector<Scores> earlier_scores = scores_under_common_scorings(earlier);
    const std::vector<Scores> later_scores = scores_under_common_scorings(later);
    AddedUp added_up;
    for (std::size_t i = 0; i < earlier_scores.size(); ++i) {
        if (has_line_of(earlier, earlier_scores[i]))
            compare_with_totals(added_up, earlier_scores[i], later_scores[i], later);
    }
    return added_up;
}

std::optional<GameBreak> by_lines_of_totals(const GamePart& earlier, const GamePart& later,
                                            const TableLayout& layout) {
    if (!earlier.has_totals() || !later.has_totals()) return std::nullopt;
    const AddedUp added_up = what_totals_add_up(earlier, later, layout);
    // A total for each half and one for both look just like two games and the evening's total.
    if (added_up.later_alone == added_up.both_parts) return GameBreak::unclear;
    if (added_up.both_parts) return std::nullopt;
    return later.is_before_a_grand_total ? GameBreak::unclear : GameBreak::begins;
}

/// All the players' figures in one round, added up.
struct RoundCounts {
    std::int64_t bids = 0;
    std::int64_t tricks = 0;
    int cards = 0;
};

std::vector<RoundCounts> counts_by_round(std::initializer_list<const GamePart*> parts) {
    std::vector<RoundCounts> rounds;
    for (const GamePart* part : parts) {
        for (const auto& [name, player] : part->players) {
            rounds.resize(std::max(rounds.size(), player.hands.size()));
            for (std::size_t i = 0; i < player.hands.size(); ++i) {
                rounds[i].bids += player.hands[i].bid.value_or(0);
                rounds[i].tricks += player.hands[i].tricks.value_or(0);
                rounds[i].cards = player.hands[i].cards.value_or(0);
            }
        }
    }
    return rounds;
}

/// Whether the tricks go up or down by one, or stay, as hand sizes do. With no tricks, whether the bids come
/// to most of the cards.
bool could_be_a_whole_table(const std::vector<RoundCounts>& rounds) {
    std::int64_t bids = 0;
    std::int64_t cards = 0;
    for (const RoundCounts& round : rounds) {
        bids += round.bids;
        cards += round.cards;
    }
    if (std::ranges::all_of(rounds, [](const RoundCounts& round) { return round.tricks == 0; }))
        return cards > 0 && 10 * bids >= 7 * cards;
    const auto is_a_jump = [](const RoundCounts& one, const RoundCounts& next) {
        return one.tricks == 0 || std::abs(next.tricks - one.tricks) > 1;
    };
    return std::ranges::adjacent_find(rounds, is_a_jump) == rounds.end();
}

}  // namespace

std::int64_t PlayerPart::sum_of_scores() const {
    std::int64_t sum = 0;
    for (const PossiblePoints& hand : hands) sum += hand.points;
    return sum;
}

void GamePart::add_round(const TableEntries& entries, const TableEntry& round) {
    const std::optional<int> cards = entries.cards(round);
    for (std::size_t seat = 0; seat < entries.layout.players(); ++seat) {
        const auto figure = [&](Column role) { return entries.own(round, seat, role).number; };
        add_hand(players[entries.key_of_name(seat)], figure(role_of_scores(entries.layout)),
                 {.bid = figure(Column::bid), .tricks = figure(Column::tricks), .cards = cards},
                 entries.layout);
    }
}

void GamePart::add_totals(const TableEntries& entries, const TableEntry& totals) {
    for (std::size_t seat = 0; seat < entries.layout.players(); ++seat) {
        if (const auto total = entries.lone_figure(totals, seat))
            players[entries.key_of_name(seat)].totals.push_back(*total);
    }
}

void GamePart::add(const SheetRow& row, const TableLayout& layout) {
    PlayerPart& player = players[row[Column::player].key];
    if (row.is_sum()) return player.totals.push_back(row[Column::total].number.value_or(0));
    add_hand(player, row[role_of_scores(layout)].number,
             {.bid = row[Column::bid].number,
              .tricks = row[Column::tricks].number,
              .cards = row[Column::cards].number},
             layout);
}

void GamePart::forget_totals() {
    for (auto& [name, player] : players) player.totals.clear();
}

bool GamePart::has_totals() const {
    return std::ranges::any_of(players, [](const auto& each) { return !each.second.totals.empty(); });
}

bool GamePart::has_totals_of_a_common_scoring() const {
    return std::ranges::any_of(scores_under_common_scorings(*this),
                               [this](const Scores& scores) { return has_line_of(*this, scores); });
}

bool GamePart::repeats_its_first_size() const {
    return std::ranges::all_of(players, [](const auto& each) {
        const std::vector<PossiblePoints>& hands = each.second.hands;
        return hands.size() < 2 || hands[0].cards == hands[1].cards;
    });
}

bool GamePart::begins_with_points_of_a_round() const {
    std::vector<Points> first;
    for (const auto& [name, player] : players) {
        if (!player.hands.empty()) first.push_back(player.hands.front().points);
    }
    return may_be_one_round(first);
}

bool GamePart::adds_up_to_last_line_of(const GamePart& later) const {
    return std::ranges::all_of(later.players, [this](const auto& each) {
        const auto& [name, player] = each;
        return player.hands.size() > 1 && players.contains(name) &&
               players.at(name).sum_of_scores() + player.sum_of_scores() ==
                   2 * std::int64_t{player.hands.back().points};
    });
}

bool GamePart::adds_up_to_first_line_of(const GamePart& later) const {
    return std::ranges::all_of(later.players, [this](const auto& each) {
        const auto& [name, player] = each;
        return player.hands.empty() ||
               (players.contains(name) && players.at(name).sum_of_scores() == player.hands.front().points);
    });
}

GamePart part_played_in(const TableEntries& entries, std::span<const TableEntry* const> rounds,
                        const TableEntry* sums) {
    GamePart part;
    for (const TableEntry* round : rounds | std::views::take(limits::max_rounds))
        part.add_round(entries, *round);
    if (sums != nullptr) part.add_totals(entries, *sums);
    return part;
}

GamePart part_at_start(const TableEntries& entries, std::span<const TableEntry> rest) {
    GamePart part;
    for (const TableEntry& entry : rest | std::views::take(limits::max_rounds)) {
        const bool is_first = &entry == rest.data();
        if (!is_first && !is_like_a_round(entries, entry)) {
            part.add_totals(entries, entry);
        } else if (is_first || (!entry.after_gap && !part.has_totals())) {
            part.add_round(entries, entry);
        } else {
            break;
        }
    }
    const auto are_both_totals = [&](const TableEntry& one, const TableEntry& next) {
        return !is_like_a_round(entries, one) && entries.label(*next.line).says_sum();
    };
    const auto ahead = rest | std::views::take(limits::max_rounds);
    part.is_before_a_grand_total = std::ranges::adjacent_find(ahead, are_both_totals) != ahead.end();
    return part;
}

AddedUp what_totals_add_up(const GamePart& earlier, const GamePart& later, const TableLayout& layout) {
    AddedUp added_up;
    if (!later.has_totals()) return added_up;
    if (!layout.score_role()) return added_up_under_common_scorings(earlier, later);
    compare_with_totals(added_up, written_scores(earlier), written_scores(later), later);
    return added_up;
}

std::optional<GameBreak> break_by_scores(const GamePart& earlier, const GamePart& later,
                                         const TableLayout& layout) {
    const auto is_cut_short = [](const auto& each) {
        return count_of(each.second.hands) == limits::max_rounds;
    };
    if (std::ranges::any_of(earlier.players, is_cut_short)) return std::nullopt;
    return role_of_scores(layout) == Column::total ? by_likelier_points(earlier, later)
                                                   : by_lines_of_totals(earlier, later, layout);
}

bool seem_to_share_their_rounds(const GamePart& one, const GamePart& other) {
    constexpr std::size_t fewest_rounds = 4;
    const std::vector<RoundCounts> first = counts_by_round({&one});
    const std::vector<RoundCounts> second = counts_by_round({&other});
    return first.size() == second.size() && first.size() >= fewest_rounds &&
           !(could_be_a_whole_table(first) && could_be_a_whole_table(second)) &&
           could_be_a_whole_table(counts_by_round({&one, &other}));
}

}  // namespace ohhell
