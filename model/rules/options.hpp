#pragma once

#include <array>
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

/// One option of a rule set, under its key in a rules file.
struct Option {
    std::string_view key;
    Range range{};
};

/// Calls `visit(Option, member)` for every option, in the order of a rules file. Reading, writing and the
/// editor all go by this one list.
template <class AnyRules>
void for_each_option(AnyRules& rules, auto&& visit) {
    constexpr Range players{limits::min_players, limits::max_players};
    constexpr Range cards{1, limits::max_cards};
    constexpr Range points{-limits::max_points, limits::max_points};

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
    visit(Option{"hands.list", cards}, rules.hands.list);
    visit(Option{"hands.forehead"}, rules.hands.forehead);
    visit(Option{"hands.target", {1, limits::max_points}}, rules.hands.target);

    visit(Option{"trump.method"}, rules.trump.method);
    visit(Option{"trump.suit"}, rules.trump.suit);
    visit(Option{"trump.cycle"}, rules.trump.cycle);
    visit(Option{"trump.named_by"}, rules.trump.named_by);
    visit(Option{"trump.full_deal"}, rules.trump.full_deal);

    visit(Option{"bidding.hook"}, rules.bidding.hook);
    visit(Option{"bidding.hook_from", cards}, rules.bidding.hook_from);
    visit(Option{"bidding.together"}, rules.bidding.together);
    visit(Option{"bidding.leads"}, rules.bidding.leads);

    visit(Option{"scoring.made"}, rules.scoring.made);
    visit(Option{"scoring.made_zero"}, rules.scoring.made_zero);
    visit(Option{"scoring.missed"}, rules.scoring.missed);
    visit(Option{"scoring.too_many"}, rules.scoring.too_many);
    visit(Option{"scoring.too_few"}, rules.scoring.too_few);
    visit(Option{"scoring.missed_zero"}, rules.scoring.missed_zero);
    visit(Option{"scoring.bonus"}, rules.scoring.bonus);
    visit(Option{"scoring.streak", {0, limits::max_rounds}}, rules.scoring.streak);
    visit(Option{"scoring.streak_made", points}, rules.scoring.streak_made);
    visit(Option{"scoring.streak_missed", points}, rules.scoring.streak_missed);
    visit(Option{"scoring.streak_from", cards}, rules.scoring.streak_from);
    visit(Option{"scoring.tricks_short", {0, limits::max_cards}}, rules.scoring.tricks_short);
    visit(Option{"scoring.lowest_wins"}, rules.scoring.lowest_wins);
    visit(Option{"scoring.tie"}, rules.scoring.tie);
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
    });
}
constexpr auto spellings(BonusRule) {
    return std::to_array<Spelling<BonusRule>>({
        {"none", BonusRule::none},
        {"always", BonusRule::always},
        {"when-made", BonusRule::when_made},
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
