#pragma once

#include <array>
#include <concepts>
#include <string>
#include <string_view>

#include "model/limits.hpp"
#include "model/rules/rules.hpp"

namespace ohhell {

/// The whole numbers that an option takes.
struct Range {
    int least = 0;
    int most = 0;

    [[nodiscard]] constexpr bool holds(long long number) const { return number >= least && number <= most; }
};

/// How a rules file treats an option.
enum class Presence : std::uint8_t {
    /// Written whenever it has a value.
    usual,
    /// Written only if it is not at its default, so that a release without it can read the file.
    rare,
    /// A file that leaves it out is refused.
    required,
};

/// One option of a rule set, under its key in a rules file.
struct Option {
    std::string_view key;
    Range range{};
    Presence presence = Presence::usual;
};

namespace ranges_of {
inline constexpr Range players{limits::min_players, limits::max_players};
inline constexpr Range cards{1, limits::max_cards};
inline constexpr Range points{-limits::max_points, limits::max_points};
}  // namespace ranges_of

/// Calls `visit(Option, member...)` for every option that a part may set, with that member of each of the
/// rules given.
void for_each_round_option(auto&& visit, auto&... rules) {
    visit(Option{"trump.method"}, rules.trump.method...);
    visit(Option{"trump.suit"}, rules.trump.suit...);
    visit(Option{"trump.cycle"}, rules.trump.cycle...);
    visit(Option{"trump.named_by"}, rules.trump.named_by...);
    visit(Option{"trump.full_deal"}, rules.trump.full_deal...);

    visit(Option{"bidding.hook"}, rules.bidding.hook...);
    visit(Option{"bidding.hook_from", ranges_of::cards}, rules.bidding.hook_from...);
    visit(Option{"bidding.together"}, rules.bidding.together...);
    visit(Option{"bidding.leads"}, rules.bidding.leads...);
    visit(Option{"bidding.first", {}, Presence::rare}, rules.bidding.first...);
    visit(Option{"bidding.asked"}, rules.bidding.asked...);

    visit(Option{"scoring.made"}, rules.scoring.made...);
    visit(Option{"scoring.made_zero"}, rules.scoring.made_zero...);
    visit(Option{"scoring.missed"}, rules.scoring.missed...);
    visit(Option{"scoring.too_many"}, rules.scoring.too_many...);
    visit(Option{"scoring.too_few"}, rules.scoring.too_few...);
    visit(Option{"scoring.missed_zero"}, rules.scoring.missed_zero...);
    visit(Option{"scoring.bonus"}, rules.scoring.bonus...);
    visit(Option{"scoring.streak", {0, limits::max_rounds}}, rules.scoring.streak...);
    visit(Option{"scoring.streak_made", ranges_of::points}, rules.scoring.streak_made...);
    visit(Option{"scoring.streak_missed", ranges_of::points}, rules.scoring.streak_missed...);
    visit(Option{"scoring.streak_from", ranges_of::cards}, rules.scoring.streak_from...);
    visit(Option{"scoring.tricks_short", {0, limits::max_cards}}, rules.scoring.tricks_short...);
}

/// Calls `visit(Option, member)` for every option, in the order of a rules file. Reading, writing and the
/// editor all go by this one list.
template <class AnyRules>
void for_each_option(AnyRules& rules, auto&& visit) {
    using ranges_of::cards;
    using ranges_of::players;

    visit(Option{"name"}, rules.name);
    visit(Option{"note"}, rules.note);

    visit(Option{"table.deck"}, rules.table.deck);
    visit(Option{"table.decks", {1, limits::max_decks}}, rules.table.decks);
    visit(Option{"table.suits"}, rules.table.suits);
    visit(Option{"table.direction"}, rules.table.direction);
    visit(Option{"table.fewest_players", players}, rules.table.fewest_players);
    visit(Option{"table.most_players", players}, rules.table.most_players);

    visit(Option{"hands.pattern"}, rules.hands.pattern);
    visit(Option{"hands.min", cards}, rules.hands.min);
    visit(Option{"hands.max", cards}, rules.hands.max);
    visit(Option{"hands.step", cards}, rules.hands.step);
    visit(Option{"hands.repeat_smallest"}, rules.hands.repeat_smallest);
    visit(Option{"hands.repeat_largest"}, rules.hands.repeat_largest);
    visit(Option{"hands.repeat_when_short"}, rules.hands.repeat_when_short);
    visit(Option{"hands.turn_twice", {}, Presence::rare}, rules.hands.turn_twice);
    visit(Option{"hands.list", cards}, rules.hands.list);
    visit(Option{"hands.forehead"}, rules.hands.forehead);
    visit(Option{"hands.target", {1, limits::max_points}}, rules.hands.target);

    for_each_round_option(visit, rules);
    visit(Option{"scoring.lowest_wins"}, rules.scoring.lowest_wins);
    visit(Option{"scoring.tie"}, rules.scoring.tie);

    visit(Option{"end.start", ranges_of::points, Presence::rare}, rules.end.start);
    visit(Option{"end.out"}, rules.end.out);
    visit(Option{"end.rank"}, rules.end.rank);
}

/// `Entry`, or a constant one.
template <class Given, class Entry>
concept MaybeConst = std::same_as<std::remove_const_t<Given>, Entry>;

// The same for one entry of each list that a rules file can have.

void for_each_field(MaybeConst<ThenLine> auto& line, auto&& visit) {
    visit(Option{"name"}, line.name);
    visit(Option{"when"}, line.when);
    visit(Option{"points", {}, Presence::required}, line.points);
    visit(Option{"note"}, line.note);
}

void for_each_field(MaybeConst<ForbidLine> auto& line, auto&& visit) {
    visit(Option{"when", {}, Presence::required}, line.when);
    visit(Option{"why"}, line.why);
}

void for_each_field(MaybeConst<CallRule> auto& call, auto&& visit) {
    visit(Option{"name", {}, Presence::required}, call.name);
    visit(Option{"label"}, call.label);
    visit(Option{"allowed"}, call.allowed);
    visit(Option{"values", ranges_of::points, Presence::rare}, call.values);
    visit(Option{"after", {}, Presence::rare}, call.after);
    visit(Option{"bonus", ranges_of::points, Presence::rare}, call.bonus);
}

void for_each_field(MaybeConst<TallyRule> auto& tally, auto&& visit) {
    visit(Option{"name", {}, Presence::required}, tally.name);
    visit(Option{"next", {}, Presence::required}, tally.next);
    visit(Option{"per", {}, Presence::rare}, tally.per);
}

/// A part also has the round options in its `own_keys`.
void for_each_field(MaybeConst<Part> auto& part, auto&& visit) {
    visit(Option{"name"}, part.name);
    visit(Option{"note"}, part.note);
    visit(Option{"cards", {}, Presence::required}, part.cards);
    visit(Option{"times", {}, Presence::rare}, part.times);
    visit(Option{"when"}, part.when);
    visit(Option{"forehead", {}, Presence::rare}, part.forehead);
    visit(Option{"at_top", {}, Presence::rare}, part.at_top);
}

/// Calls `visit(key, list)` for the lists that a part may have as well as a rule set.
void for_each_round_list(auto& rules, auto&& visit) {
    visit("bidding.forbid", rules.bidding.forbid);
    visit("scoring.then", rules.scoring.then);
}

/// Calls `visit(key, list)` for every list of a rule set.
void for_each_list(MaybeConst<Rules> auto& rules, auto&& visit) {
    visit("call", rules.calls);
    visit("tally", rules.tallies);
    for_each_round_list(rules, visit);
    visit("part", rules.parts);
}

/// The key of one entry of a list, to which the key of a field is added: "part[2]."
[[nodiscard]] inline std::string entry_key(std::string_view list, std::size_t index) {
    return std::string(list) + '[' + std::to_string(index + 1) + "].";
}

/// How a rules file spells one choice.
template <class Enum>
struct Spelling {
    std::string_view word;
    Enum value;
};

constexpr auto spellings(Direction) {
    return std::to_array<Spelling<Direction>>({
        {"clockwise", Direction::clockwise},
        {"anticlockwise", Direction::anticlockwise},
    });
}
constexpr auto spellings(Pattern) {
    return std::to_array<Spelling<Pattern>>({
        {"up", Pattern::up},
        {"down", Pattern::down},
        {"up-down", Pattern::up_down},
        {"down-up", Pattern::down_up},
    });
}
constexpr auto spellings(Forehead) {
    return std::to_array<Spelling<Forehead>>({
        {"none", Forehead::none},
        {"first", Forehead::first},
        {"last", Forehead::last},
        {"all", Forehead::all},
    });
}
constexpr auto spellings(TrumpMethod) {
    return std::to_array<Spelling<TrumpMethod>>({
        {"turned", TrumpMethod::turned},
        {"fixed", TrumpMethod::fixed},
        {"cycle", TrumpMethod::cycle},
        {"named", TrumpMethod::named},
        {"none", TrumpMethod::none},
    });
}
constexpr auto spellings(FullDeal) {
    return std::to_array<Spelling<FullDeal>>({
        {"keep-card", FullDeal::keep_card},
        {"no-trump", FullDeal::no_trump},
        {"last-card", FullDeal::last_card},
    });
}
constexpr auto spellings(Role) {
    return std::to_array<Spelling<Role>>({
        {"first-bidder", Role::first_bidder},
        {"highest-bidder", Role::highest_bidder},
        {"dealer", Role::dealer},
        {"second-bidder", Role::second_bidder},
    });
}
constexpr auto spellings(FirstBidder) {
    return std::to_array<Spelling<FirstBidder>>({
        {"next", FirstBidder::next},
        {"dealer", FirstBidder::dealer},
        {"chosen", FirstBidder::chosen},
    });
}
constexpr auto spellings(TallyRule::Span) {
    return std::to_array<Spelling<TallyRule::Span>>({
        {"game", TallyRule::Span::game},
        {"part", TallyRule::Span::part},
    });
}
constexpr auto spellings(BonusRule) {
    return std::to_array<Spelling<BonusRule>>({
        {"none", BonusRule::none},
        {"always", BonusRule::always},
        {"when-made", BonusRule::when_made},
        {"in-formula", BonusRule::in_formula},
    });
}
constexpr auto spellings(TieRule) {
    return std::to_array<Spelling<TieRule>>({
        {"shared", TieRule::shared},
        {"most-made", TieRule::most_made},
        {"extra-hands", TieRule::extra_hands},
    });
}

template <class Type>
concept Choice = requires(Type choice) { spellings(choice); };

}  // namespace ohhell
