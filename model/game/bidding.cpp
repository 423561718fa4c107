#include "model/game/bidding.hpp"

#include <algorithm>

#include "model/rules/rule_formulas.hpp"

namespace ohhell {
namespace {

/// The bid that the hook denies this player. If a score sheet gave no order, the hook is on whoever is left.
std::optional<int> hooked_bid(const RoundInGame& round, const Hand& hand) {
    const Round& dealt = round.round();
    if (!round.in_force().bidding.hooks(dealt.cards) || dealt.last_bidder().value_or(hand.who) != hand.who)
        return std::nullopt;
    const auto has_yet_to_bid = [&](const Hand& other) {
        return other.who != hand.who && other.awaits(Phase::bid);
    };
    if (std::ranges::any_of(dealt.hands, has_yet_to_bid)) return std::nullopt;
    return dealt.cards - (dealt.total(Phase::bid) - hand.bid.value_or(0));
}

/// The index of the first line that strikes this bid; the number of lines if none does.
std::size_t first_line_against(const RoundInGame& round, const Hand& hand, int bid) {
    const std::vector<ForbidLine>& lines = round.in_force().bidding.forbid;
    const Situation situation = round.at_bid(hand, bid);
    const auto strikes = [&](const ForbidLine& line) { return line.when.holds(situation).value_or(false); };
    return static_cast<std::size_t>(std::ranges::find_if(lines, strikes) - lines.begin());
}

/// If no bid would be left, lines lapse from the last one up. So a line holds only if some other bid passes
/// it, every line above it, and the hook.
std::optional<ForbidLine> line_against(const RoundInGame& round, const Hand& hand, int bid) {
    const std::vector<ForbidLine>& lines = round.in_force().bidding.forbid;
    if (lines.empty()) return std::nullopt;
    const std::size_t line = first_line_against(round, hand, bid);
    if (line == lines.size()) return std::nullopt;
    const std::optional<int> hooked = hooked_bid(round, hand);
    for (int other = 0; other <= round.round().cards; ++other) {
        if (other != bid && other != hooked && first_line_against(round, hand, other) > line)
            return lines[line];
    }
    return std::nullopt;
}

tl::expected<bool, Miscalculation> is_asked_to_bid(const RoundInGame& round, const Hand& hand) {
    const std::optional<Formula>& asked = round.in_force().bidding.asked;
    return asked ? asked->holds(round.at_deal(hand)) : true;
}

void add_missing_entries(const RoundInGame& round, std::vector<Refusal>& fouls) {
    using What = refusal::EntryMissing::What;
    const auto add_if_used = [&](What what, FormulaNames names) {
        if (scoring_uses(round.rules(), round.in_force(), names))
            fouls.emplace_back(refusal::EntryMissing{what});
    };
    if (!round.round().trump) add_if_used(What::trump, {"trump"});
    const bool is_chosen = round.in_force().bidding.first == FirstBidder::chosen;
    if (!round.knows_bidding_order() && !is_chosen)
        return add_if_used(What::dealer, {"dealer", "first", "last"});
    if (!round.round().dealer) add_if_used(What::dealer, {"dealer"});
    if (!round.knows_bidding_order()) add_if_used(What::first_bidder, {"first", "last"});
}

}  // namespace

std::optional<refusal::ForbiddenBid> refusal_of_bid(const RoundInGame& round, const Hand& hand, int bid) {
    refusal::ForbiddenBid by_hook{hand.who, bid, round.round().cards};
    if (hooked_bid(round, hand) == bid) return by_hook;
    if (auto line = line_against(round, hand, bid))
        return refusal::ForbiddenBid{hand.who, bid, by_hook.cards, std::move(line)};
    return std::nullopt;
}

std::vector<refusal::ForbiddenBid> forbidden_bids(const RoundInGame& round, const Hand& hand) {
    std::vector<refusal::ForbiddenBid> forbidden;
    for (int bid = 0; bid <= round.round().cards && !hand.has_no_bid; ++bid) {
        if (auto refused = refusal_of_bid(round, hand, bid)) forbidden.push_back(std::move(*refused));
    }
    return forbidden;
}

std::vector<Participant> players_not_asked(const RoundInGame& round) {
    std::vector<Participant> left_out;
    for (const Hand& hand : round.round().hands) {
        if (!is_asked_to_bid(round, hand).value_or(true)) left_out.push_back(hand.who);
    }
    return left_out;
}

Round with_bidders_asked(const RoundInGame& round) {
    Round marked = round.round();
    for (Hand& hand : marked.hands) {
        const auto is_asked = is_asked_to_bid(round, hand);
        hand.has_no_bid = !is_asked.value_or(hand.bid || !hand.tricks);
        if (hand.has_no_bid) hand.bid.reset();
    }
    return marked;
}

bool awaits_first_bidder(const Rules& rules, const Round& round) {
    return !round.all_in(Phase::bid) &&
           std::ranges::none_of(round.hands, [](const Hand& hand) { return hand.bid.has_value(); }) &&
           rules_in_part(rules, round.place.part).bidding.first == FirstBidder::chosen;
}

bool awaits_trump(const Rules& rules, const Round& round, Phase phase) {
    if (round.trump) return false;
    const RoundRules in_force = rules_in_part(rules, round.place.part);
    if (phase == Phase::tricks) return scoring_uses(rules, in_force, {"trump"});
    const bool follows_bids =
        in_force.trump.method == TrumpMethod::named && in_force.trump.named_by == Role::highest_bidder;
    return !follows_bids && bidding_uses(rules, in_force, {"trump"});
}

tl::expected<bool, Miscalculation> allows_call(const RoundInGame& round, const Hand& hand,
                                               const CallRule& call) {
    if (!call.allowed || hand.call(call.name) == 0) return true;
    return call.allowed->holds(call.after ? round.at_count(hand) : round.at_bid(hand, hand.bid));
}

std::vector<Refusal> house_fouls(const RoundInGame& round) {
    std::vector<Refusal> fouls;
    for (const Hand& hand : round.round().hands) {
        if (const auto out = round.standings().at(index_of(hand.who)).out_after;
            out && (hand.bid || hand.tricks))
            fouls.emplace_back(refusal::AlreadyOut{hand.who, *out});
        if (auto line = hand.bid ? line_against(round, hand, *hand.bid) : std::nullopt)
            fouls.emplace_back(
                refusal::ForbiddenBid{hand.who, *hand.bid, round.round().cards, std::move(line)});
        for (const CallRule& call : round.rules().calls) {
            if (!allows_call(round, hand, call).value_or(true))
                fouls.emplace_back(refusal::CallNotAllowed{hand.who, call});
        }
    }
    if (round.round().complete()) add_missing_entries(round, fouls);
    return fouls;
}

}  // namespace ohhell
