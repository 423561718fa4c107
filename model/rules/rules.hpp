#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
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

constexpr bool turns_round(Pattern pattern) {
    return pattern == Pattern::up_down || pattern == Pattern::down_up;
}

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
    /// The hand at which the sizes turn round is played again on the way back.
    bool turn_twice = false;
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
enum class Role : std::uint8_t { first_bidder, highest_bidder, dealer, second_bidder };

struct TrumpRules {
    TrumpMethod method = TrumpMethod::turned;
    std::optional<Trump> suit;
    std::vector<Trump> cycle;
    Role named_by = Role::dealer;
    FullDeal full_deal = FullDeal::keep_card;

    bool operator==(const TrumpRules&) const = default;
};

/// Who bids first: the player after the dealer, the dealer, or whoever the scorer says in each round.
enum class FirstBidder : std::uint8_t { next, dealer, chosen };

/// Strikes a bid from the keypad.
struct ForbidLine {
    Formula when{};
    std::string why{};

    bool operator==(const ForbidLine&) const = default;
};

struct BiddingRules {
    bool hook = true;
    int hook_from = 1;
    bool together = false;
    Role leads = Role::first_bidder;
    FirstBidder first = FirstBidder::next;
    /// Who bids at all. Without it, everybody does.
    std::optional<Formula> asked{};
    std::vector<ForbidLine> forbid{};

    [[nodiscard]] bool hooks(int cards) const { return hook && !together && cards >= hook_from; }

    bool operator==(const BiddingRules&) const = default;
};

enum class BonusRule : std::uint8_t { none, always, when_made, in_formula };
enum class TieRule : std::uint8_t { shared, most_made, extra_hands };

/// Replaces a hand's points so far.
struct ThenLine {
    std::string name{};
    std::optional<Formula> when{};
    Formula points{};
    /// The rule in plain words.
    std::string note{};

    bool operator==(const ThenLine&) const = default;
};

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
    std::vector<ThenLine> then{};

    void drop_kinds_of_miss() {
        too_many.reset();
        too_few.reset();
        missed_zero.reset();
    }

    bool operator==(const ScoringRules&) const = default;
};

/// The rules that can differ from one round to the next.
struct RoundRules {
    TrumpRules trump{};
    BiddingRules bidding{};
    ScoringRules scoring{};

    bool operator==(const RoundRules&) const = default;
};

/// Something that a player may declare.
struct CallRule {
    /// Its name in formulas, sheets and JSON.
    std::string name{};
    std::string label{};
    /// Asked only of a value other than 0.
    std::optional<Formula> allowed{};
    /// Rising, and with 0 among them.
    std::vector<int> values{0, 1};
    /// It is entered with the tricks, not with the bid.
    bool after = false;
    /// The call's value times this is added to the hand's bonus.
    Points bonus = 0;

    [[nodiscard]] bool is_yes_or_no() const { return values == std::vector{0, 1}; }

    bool operator==(const CallRule&) const = default;
};

/// A number that is remembered for each player.
struct TallyRule {
    /// It starts at 0 once in each of these.
    enum class Span : std::uint8_t { game, part };

    std::string name{};
    Formula next{};
    Span per = Span::game;

    bool operator==(const TallyRule&) const = default;
};

/// One hand size, or every size from one to another.
struct CardRun {
    Formula from{"most"};
    std::optional<Formula> to{};

    bool operator==(const CardRun&) const = default;
};

/// Rounds with their own rules.
struct Part {
    std::string name{};
    std::string note{};
    CardRun cards{};
    Formula times{"1"};
    std::optional<Formula> when{};
    bool forehead = false;
    /// It is played beside the largest hand of the other rounds, and does not replace the pattern.
    bool at_top = false;
    /// The options that it sets, such as "trump.method". It takes the others from its rule set.
    std::set<std::string, std::less<>> own_keys{};
    /// The values of those options, and its own `then` and `forbid` lines.
    RoundRules own{};

    bool operator==(const Part&) const = default;
};

struct EndRules {
    Points start = 0;
    /// Puts a player out. The hands then go round again and again until one is left.
    std::optional<Formula> out{};
    /// Compared in order, the highest first, in place of the totals.
    std::vector<Formula> rank{};

    bool operator==(const EndRules&) const = default;
};

inline constexpr const char* unnamed_rules = "House rules";
inline constexpr const char* written_points_rules = "Points as written";

/// Everything that one house does differently from another.
struct Rules {
    std::string name = unnamed_rules;
    std::string note;
    TableRules table;
    HandRules hands;
    TrumpRules trump;
    BiddingRules bidding;
    ScoringRules scoring;
    EndRules end{};
    std::vector<CallRule> calls{};
    std::vector<TallyRule> tallies{};
    std::vector<Part> parts{};

    /// Null if there is no call of that name.
    [[nodiscard]] const CallRule* find_call(std::string_view call_name) const {
        const auto found = std::ranges::find(calls, call_name, &CallRule::name);
        return found == calls.end() ? nullptr : &*found;
    }

    /// Equal but for the name, the note and the advice on how many should play.
    [[nodiscard]] bool plays_like(const Rules& other) const {
        TableRules same_advice = table;
        same_advice.fewest_players = other.table.fewest_players;
        same_advice.most_players = other.table.most_players;
        return same_advice == other.table && hands == other.hands && trump == other.trump &&
               bidding == other.bidding && scoring == other.scoring && end == other.end &&
               calls == other.calls && tallies == other.tallies && parts == other.parts;
    }

    bool operator==(const Rules&) const = default;
};

}  // namespace ohhell
