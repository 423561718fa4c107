#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/numbers.hpp"
#include "model/rules/formula.hpp"
#include "model/rules/trump.hpp"

// A stored game's rules are read over the defaults in this file. So a default never changes, and a new
// option's default is the way the game was played before the option existed.

namespace ohhell {

enum class Direction : std::uint8_t { clockwise, anticlockwise };

struct TableRules {
    /// Cards in one deck; it may depend on `players`.
    Formula deck{"52"};
    int decks = 1;
    std::vector<std::string> suits{"spades", "hearts", "diamonds", "clubs"};
    Direction direction = Direction::clockwise;
    /// Advice only: any table within the limits may play.
    int fewest_players = 3;
    int most_players = 7;

    bool operator==(const TableRules&) const = default;
};

enum class Pattern : std::uint8_t { up, down, up_down, down_up };

/// Which of the one-card hands are held on the forehead.
enum class Forehead : std::uint8_t { none, first, last, all };

struct HandRules {
    Pattern pattern = Pattern::down_up;
    int min = 1;
    int max = 10;
    int step = 1;
    /// That hand is dealt once by each player.
    bool repeat_smallest = false;
    bool repeat_largest = false;
    /// When the deck runs out, keep the number of rounds and deal the largest possible hand again.
    bool repeat_when_short = false;
    /// Exact hand sizes; when given, they replace all of the above.
    std::vector<int> list;
    Forehead forehead = Forehead::none;
    /// The hands go round again and again until somebody's total reaches this.
    std::optional<Points> target;

    bool operator==(const HandRules&) const = default;
};

enum class TrumpMethod : std::uint8_t { turned, fixed, cycle, named, none };

/// What a turned trump becomes when the deal leaves no card over.
enum class FullDeal : std::uint8_t { keep_card, no_trump, last_card };

/// A player, by their part in the round.
enum class Role : std::uint8_t { first_bidder, highest_bidder, dealer };

struct TrumpRules {
    TrumpMethod method = TrumpMethod::turned;
    std::optional<Trump> suit;
    std::vector<Trump> cycle;
    Role named_by = Role::dealer;
    FullDeal full_deal = FullDeal::keep_card;

    bool operator==(const TrumpRules&) const = default;
};

struct BiddingRules {
    bool hook = true;
    int hook_from = 1;
    bool together = false;
    Role leads = Role::first_bidder;

    [[nodiscard]] bool hooks(int cards) const { return hook && !together && cards >= hook_from; }

    bool operator==(const BiddingRules&) const = default;
};

enum class BonusRule : std::uint8_t { none, always, when_made };
enum class TieRule : std::uint8_t { shared, most_made, extra_hands };

struct ScoringRules {
    Formula made{"10 + bid"};
    std::optional<Formula> made_zero;
    Formula missed{"0"};
    std::optional<Formula> too_many;
    std::optional<Formula> too_few;
    std::optional<Formula> missed_zero;
    BonusRule bonus = BonusRule::none;
    /// How many bids made, or missed, in a row make a streak; 0 for no streaks.
    int streak = 0;
    Points streak_made = 0;
    Points streak_missed = 0;
    /// Smaller hands neither extend nor break a streak.
    int streak_from = 1;
    /// How many tricks of a hand may go to nobody.
    int tricks_short = 0;
    bool lowest_wins = false;
    TieRule tie = TieRule::shared;

    bool operator==(const ScoringRules&) const = default;
};

inline constexpr const char* unnamed_rules = "House rules";

/// Everything that one house does differently from another.
struct Rules {
    std::string name = unnamed_rules;
    std::string note;
    TableRules table;
    HandRules hands;
    TrumpRules trump;
    BiddingRules bidding;
    ScoringRules scoring;

    /// Equal but for the name, the note and the advice on how many should play.
    [[nodiscard]] bool plays_like(const Rules& other) const {
        TableRules same_advice = table;
        same_advice.fewest_players = other.table.fewest_players;
        same_advice.most_players = other.table.most_players;
        return same_advice == other.table && hands == other.hands && trump == other.trump &&
               bidding == other.bidding && scoring == other.scoring;
    }

    bool operator==(const Rules&) const = default;
};

}  // namespace ohhell
