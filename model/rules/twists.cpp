#include "model/rules/twists.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <cstdint>
#include <map>

#include "model/rules/rule_formulas.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

/// Marks a text for app/locale/extract. It is stored in English, and translated when it is shown.
constexpr const char* rule_text(const char* english) {
    return english;
}

/// What one twist adds to the lists of a rule set.
struct TwistLines {
    std::optional<CallRule> call{};
    std::optional<TallyRule> tally{};
    std::optional<ThenLine> then{};
    std::optional<ForbidLine> forbid{};
    std::optional<Part> part{};
};

Formula formula_of(const std::string& text) {
    return Formula::parse(text).value();
}

TwistLines no_trump_lines() {
    Part part{.name = rule_text("No trump"), .at_top = true, .own_keys = {"trump.method"}};
    part.own.trump.method = TrumpMethod::none;
    return {.part = part};
}

TwistLines doubling_lines(const std::string& suit) {
    return {.then = ThenLine{doubling_name(suit), formula_of("trump == " + suit), Formula("2*points")}};
}

TwistLines blind_lines(const std::string& name, Points behind) {
    CallRule call{name, rule_text("Bid blind")};
    if (behind > 0) call.allowed = formula_of(fmt::format("behind >= {}", behind));
    return {
        .call = call,
        .then = ThenLine{rule_text("Blind bid made"), formula_of(name + " and made"), Formula("2*points")}};
}

TwistLines stake_lines(const std::string& name) {
    return {.call = CallRule{.name = name, .label = rule_text("Stake"), .values = {0, 5, 10}},
            .then = ThenLine{rule_text("Stake"), formula_of(name + " > 0"),
                             formula_of(fmt::format("made ? points + {0} : points - {0}", name))}};
}

/// What a hand with a `bid` of 0 adds to the run. Where not everyone is asked, a hand with no bid must add
/// nothing, and it is the only kind that is neither made nor off.
constexpr const char* any_zero = "1";
constexpr const char* spoken_zero = "(made or off)";

bool asks_everyone(const Rules& rules) {
    const auto leaves_out = [](const Part& part) { return part.own.bidding.asked.has_value(); };
    return !rules.bidding.asked && std::ranges::none_of(rules.parts, leaves_out);
}

TwistLines zeros_lines(const std::string& name, int most, const char* zero) {
    return {.tally = TallyRule{name, formula_of(fmt::format("bid == 0 ? {} + {} : 0", name, zero))},
            .forbid =
                ForbidLine{formula_of(fmt::format("bid == 0 and {} >= {}", name, most)), zeros_reason(most)}};
}

TwistLines canadian_lines() {
    return {.forbid = ForbidLine{Formula("last and ahead > 0 and bid > 0 and bids == cards"),
                                 rule_text("The leader may not make the bids add up")}};
}

// A twist is recognised by how it plays, whatever a file calls it.

bool plays_as(const CallRule& one, const CallRule& other) {
    return one.name == other.name && one.allowed == other.allowed && one.values == other.values &&
           one.after == other.after && one.bonus == other.bonus;
}
bool plays_as(const TallyRule& one, const TallyRule& other) {
    return one == other;
}
bool plays_as(const ThenLine& one, const ThenLine& other) {
    return one.when == other.when && one.points == other.points;
}
bool plays_as(const ForbidLine& one, const ForbidLine& other) {
    return one.when == other.when;
}
bool plays_as(Part one, const Part& other) {
    one.name = other.name;
    return one == other;
}

/// Calls `visit(list, entry)` for each entry of the twist, with the list that it belongs in.
void for_each_line(auto& rules, const TwistLines& lines, const auto& visit) {
    if (lines.call) visit(rules.calls, *lines.call);
    if (lines.tally) visit(rules.tallies, *lines.tally);
    if (lines.then) visit(rules.scoring.then, *lines.then);
    if (lines.forbid) visit(rules.bidding.forbid, *lines.forbid);
    if (lines.part) visit(rules.parts, *lines.part);
}

auto find_line(auto& list, const auto& entry) {
    return std::ranges::find_if(list, [&](const auto& each) { return plays_as(each, entry); });
}

bool has_lines(const Rules& rules, const TwistLines& lines) {
    bool has_all = true;
    for_each_line(rules, lines, [&](auto& list, const auto& entry) {
        has_all = has_all && find_line(list, entry) != list.end();
    });
    return has_all;
}

/// The lines of each twist that has any, in the order in which they score.
enum class LinedTwist : std::uint8_t { no_trump, doubling, blind, stakes, zeros, canadian };

struct FoundTwists {
    Twists twists;
    std::map<LinedTwist, TwistLines> lines{};
};

/// The N of an `allowed` that ends like "behind >= N".
Points last_number_in(const std::optional<Formula>& formula) {
    return formula ? text::whole_number(formula->tokens().back()).value_or(0) : 0;
}

FoundTwists find_twists(const Rules& rules) {
    FoundTwists found{{.turn_twice = rules.hands.turn_twice,
                       .dealer_bids_first = rules.bidding.first == FirstBidder::dealer &&
                                            rules.bidding.leads == Role::second_bidder}};
    Twists& twists = found.twists;
    const auto finds = [&](LinedTwist twist, const TwistLines& lines) {
        return has_lines(rules, lines) && found.lines.emplace(twist, lines).second;
    };
    twists.no_trump_at_top = finds(LinedTwist::no_trump, no_trump_lines());
    twists.canadian = !rules.bidding.hook && finds(LinedTwist::canadian, canadian_lines());
    for (const ThenLine& line : rules.scoring.then) {
        if (!line.when || line.when->suits().size() != 1 || line.when->suits().front() == Trump{}.name)
            continue;
        const std::string& suit = line.when->suits().front();
        if (finds(LinedTwist::doubling, doubling_lines(suit))) twists.doubling_suit = suit_word(suit);
    }
    for (const CallRule& call : rules.calls) {
        if (const Points behind = last_number_in(call.allowed);
            finds(LinedTwist::blind, blind_lines(call.name, behind))) {
            twists.blind_bids = true;
            twists.blind_when_behind = behind;
        }
        if (finds(LinedTwist::stakes, stake_lines(call.name))) twists.stakes = true;
    }
    for (const TallyRule& tally : rules.tallies) {
        for (int most = 1; most <= Twists::most_zeros_choice; ++most) {
            if (finds(LinedTwist::zeros, zeros_lines(tally.name, most, any_zero)) ||
                finds(LinedTwist::zeros, zeros_lines(tally.name, most, spoken_zero)))
                twists.most_zeros = most;
        }
    }
    return found;
}

bool differs_in(LinedTwist twist, const Twists& one, const Twists& other) {
    switch (twist) {
        case LinedTwist::no_trump: return one.no_trump_at_top != other.no_trump_at_top;
        case LinedTwist::doubling: return one.doubling_suit != other.doubling_suit;
        case LinedTwist::blind:
            return one.blind_bids != other.blind_bids || one.blind_when_behind != other.blind_when_behind;
        case LinedTwist::stakes: return one.stakes != other.stakes;
        case LinedTwist::zeros: return one.most_zeros != other.most_zeros;
        case LinedTwist::canadian: break;
    }
    return one.canadian != other.canadian;
}

/// The name, with a number added if a hand-written call or tally has it already.
std::string free_name(const Rules& rules, const std::string& usual) {
    std::string name = usual;
    for (int number = 2;
         rules.find_call(name) != nullptr || std::ranges::count(rules.tallies, name, &TallyRule::name) > 0;
         ++number)
        name = usual + std::to_string(number);
    return name;
}

bool any_formula_uses(const Rules& rules, const std::string& name) {
    bool is_found = false;
    for_each_formula(rules,
                     [&](const PlacedFormula& each) { is_found = is_found || each.formula.uses(name); });
    return is_found;
}

/// The lines that `lines_named` makes, with a name that the rules do not have yet. But if hand-written
/// formulas use the very call or tally that the twist would add, it shares that one.
TwistLines lines_to_add(const Rules& rules, const std::string& name, const auto& lines_named) {
    TwistLines lines = lines_named(name);
    if (!any_formula_uses(rules, name) || !has_lines(rules, {.call = lines.call, .tally = lines.tally}))
        return lines_named(free_name(rules, name));
    lines.call.reset();
    lines.tally.reset();
    return lines;
}

/// No lines if the twist is not wanted. `old` are those that it had, whose name it keeps.
TwistLines lines_for(LinedTwist twist, const Twists& wanted, const Rules& rules, const TwistLines& old) {
    if (!differs_in(twist, wanted, {})) return {};
    switch (twist) {
        case LinedTwist::no_trump: return no_trump_lines();
        case LinedTwist::doubling: return doubling_lines(wanted.doubling_suit.value());
        case LinedTwist::blind:
            if (!wanted.blind_bids) return {};
            return lines_to_add(rules, old.call ? old.call->name : "blind", [&](const std::string& name) {
                return blind_lines(name, wanted.blind_when_behind);
            });
        case LinedTwist::stakes: return lines_to_add(rules, "stake", stake_lines);
        case LinedTwist::zeros:
            return lines_to_add(rules, old.tally ? old.tally->name : "zeros", [&](const std::string& name) {
                return zeros_lines(name, wanted.most_zeros.value(),
                                   asks_everyone(rules) ? any_zero : spoken_zero);
            });
        case LinedTwist::canadian: break;
    }
    return canadian_lines();
}

/// Puts a twist's call or tally back where it was, if a hand-written formula still needs it.
template <class Named>
void restore_if_used(Rules& rules, const Rules& before, std::vector<Named> Rules::* list,
                     const Named& removed) {
    const auto is_named = [&](const Named& each) { return each.name == removed.name; };
    if (!any_formula_uses(rules, removed.name) || std::ranges::any_of(rules.*list, is_named)) return;
    const auto was = std::ranges::find_if(before.*list, is_named);
    const auto place = std::min(was - (before.*list).begin(), std::ssize(rules.*list));
    (rules.*list).insert((rules.*list).begin() + place, *was);
}

/// A stake is won or lost as it is, so it comes after whatever doubles.
void score_stake_last(Rules& rules) {
    const FoundTwists found = find_twists(rules);
    if (!found.twists.stakes) return;
    std::vector<ThenLine>& lines = rules.scoring.then;
    const auto stake = find_line(lines, found.lines.at(LinedTwist::stakes).then.value());
    std::rotate(stake, stake + 1, lines.end());
}

}  // namespace

Twists twists_of(const Rules& rules) {
    return find_twists(rules).twists;
}

void set_twists(Rules& rules, const Twists& wanted) {
    const Rules before = rules;
    const FoundTwists found = find_twists(rules);
    rules.hands.turn_twice = wanted.turn_twice;
    if (wanted.dealer_bids_first != found.twists.dealer_bids_first) {
        rules.bidding.first = wanted.dealer_bids_first ? FirstBidder::dealer : FirstBidder::next;
        rules.bidding.leads = wanted.dealer_bids_first ? Role::second_bidder : Role::first_bidder;
    }
    // The Canadian rule takes the place of the hook.
    if (wanted.canadian != found.twists.canadian) rules.bidding.hook = !wanted.canadian;

    using enum LinedTwist;
    for (const LinedTwist twist : {no_trump, doubling, blind, stakes, zeros, canadian}) {
        if (!differs_in(twist, wanted, found.twists)) continue;
        const TwistLines old = found.lines.contains(twist) ? found.lines.at(twist) : TwistLines{};
        for_each_line(rules, old, [](auto& list, const auto& entry) { list.erase(find_line(list, entry)); });
        const TwistLines added = lines_for(twist, wanted, rules, old);
        for_each_line(rules, added, [](auto& list, const auto& entry) { list.push_back(entry); });
        if (added.then) score_stake_last(rules);
    }
    for (const auto& [twist, old] : found.lines) {
        if (old.call) restore_if_used(rules, before, &Rules::calls, *old.call);
        if (old.tally) restore_if_used(rules, before, &Rules::tallies, *old.tally);
    }
}

std::string doubling_name(const std::string& suit) {
    static constexpr std::array names{rule_text("Spades double"), rule_text("Hearts double"),
                                      rule_text("Diamonds double"), rule_text("Clubs double")};
    const auto standard = Trump{suit}.standard_suit();
    return standard ? names.at(static_cast<std::size_t>(*standard)) : rule_text("The suit doubles");
}

std::string zeros_reason(int most_zeros) {
    static constexpr std::array<const char*, Twists::most_zeros_choice> reasons{
        rule_text("No second zero in a row"), rule_text("No third zero in a row"),
        rule_text("No fourth zero in a row"), rule_text("No fifth zero in a row"),
        rule_text("No sixth zero in a row")};
    return reasons.at(static_cast<std::size_t>(most_zeros - 1));
}

Rules without_twists(Rules rules) {
    set_twists(rules, {});
    return rules;
}

}  // namespace ohhell
