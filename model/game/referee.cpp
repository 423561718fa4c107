#include "model/game/referee.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "model/game/dealing.hpp"
#include "model/game/table_change.hpp"
#include "model/limits.hpp"
#include "model/rules/hand_plan.hpp"
#include "model/rules/hand_points.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

using limits::within_limit;

struct KindOfMove {
    MoveKind operator()(const Enter& /*move*/) const { return MoveKind::enter; }
    MoveKind operator()(const RestTookNone& /*move*/) const { return MoveKind::rest_took_none; }
    MoveKind operator()(const TookAll& /*move*/) const { return MoveKind::took_all; }
    MoveKind operator()(const CallTrump& /*move*/) const { return MoveKind::call_trump; }
    MoveKind operator()(const GiveBonus& /*move*/) const { return MoveKind::give_bonus; }
    MoveKind operator()(const LetStand& /*move*/) const { return MoveKind::let_stand; }
    MoveKind operator()(const WriteRound& /*move*/) const { return MoveKind::write_round; }
    MoveKind operator()(const EndGame& /*move*/) const { return MoveKind::end_game; }
    MoveKind operator()(const LetBidStand& /*move*/) const { return MoveKind::let_bid_stand; }
    MoveKind operator()(const Adjust& /*move*/) const { return MoveKind::adjust; }
    MoveKind operator()(const SetStartingScore& /*move*/) const { return MoveKind::set_starting_score; }
    MoveKind operator()(const Join& /*move*/) const { return MoveKind::join; }
    MoveKind operator()(const SitOut& /*move*/) const { return MoveKind::sit_out; }
    MoveKind operator()(const Leave& /*move*/) const { return MoveKind::leave; }
    MoveKind operator()(const ComeBack& /*move*/) const { return MoveKind::come_back; }
    MoveKind operator()(const SwapSeats& /*move*/) const { return MoveKind::swap_seats; }
    MoveKind operator()(const PlanRounds& /*move*/) const { return MoveKind::plan_rounds; }
    MoveKind operator()(const ChangeDealer& /*move*/) const { return MoveKind::change_dealer; }
    MoveKind operator()(const Redeal& /*move*/) const { return MoveKind::redeal; }
    MoveKind operator()(const ChangeRules& /*move*/) const { return MoveKind::change_rules; }
    MoveKind operator()(const TableChange& change) const { return std::visit(*this, change); }
};

/// Judges one move on its own copy of the game. Each fact is applied to the copy as it is decided.
class MoveReferee {
public:
    explicit MoveReferee(Game game) : game_(std::move(game)) {}

    tl::expected<Step, Refusal> step_for(const Move& move) && {
        if (std::optional<Refusal> refused =
                std::visit([this](const auto& kind) { return judge(kind); }, move)) {
            return tl::unexpected(*refused);
        }
        if (totals_changed_) {
            if (auto planned = replan(game_)) record(*planned);
        }
        return Step{std::visit(KindOfMove{}, move), std::move(facts_)};
    }

private:
    void record(const Fact& fact) {
        ohhell::apply(game_, fact);
        facts_.push_back(fact);
    }

    void enter(const Enter& entry) {
        const Hand& hand = *game_.round(entry.round).hand_of(entry.who);
        if (hand[entry.phase] != entry.number) record(entry);
    }

    void close(RoundNumber number) {
        record(RoundClosed{number});
        totals_changed_ = true;
    }

    void close_if_counted(RoundNumber number) {
        const Round& round = game_.round(number);
        if (round.complete() && round.total(Phase::tricks) == round.cards) close(number);
    }

    [[nodiscard]] std::optional<Refusal> check_in_play(RoundNumber number) const {
        if (game_.finished()) return refusal::GameOver{};
        if (number != game_.current_round()) return refusal::RoundNotOpen{number};
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Refusal> check_in_play(RoundNumber number, Participant who) const {
        if (std::optional<Refusal> refused = check_in_play(number)) return refused;
        if (game_.round(number).hand_of(who) == nullptr) return refusal::NotInRound{who};
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Refusal> check_played_or_in_play(RoundNumber number, Participant who) const {
        if (!game_.has(number) || !game_.round(number).closed) return check_in_play(number, who);
        if (game_.round(number).hand_of(who) == nullptr) return refusal::NotInRound{who};
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Refusal> check_all_in(RoundNumber number, Phase phase) const {
        if (const auto who = game_.round(number).awaited(phase)) return refusal::Awaited{*who, phase};
        return std::nullopt;
    }

    std::optional<Refusal> judge(const Enter& move) {
        if (std::optional<Refusal> refused = check_in_play(move.round, move.who)) return refused;
        const Round& round = game_.round(move.round);
        if (move.number < 0 || move.number > round.cards) {
            return refusal::OutOfRange{move.who, move.phase, move.number, round.cards};
        }
        if (std::optional<Refusal> refused =
                move.phase == Phase::bid ? check_bid(move) : check_all_in(move.round, Phase::bid)) {
            return refused;
        }
        enter(move);
        if (facts_.empty()) return std::nullopt;
        if (move.phase == Phase::bid && round.dealer && breaks_hook(game_.rules, round)) {
            record(BidWithdrawn{move.round, *round.dealer});
        }
        close_if_counted(move.round);
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Refusal> check_bid(const Enter& move) const {
        Round round = game_.round(move.round);
        Hand& hand = *round.hand_of(move.who);
        const bool in_turn =
            game_.rules.bidding.together || hand.bid || round.awaited(Phase::bid) == move.who;
        if (!in_turn) return check_all_in(move.round, Phase::bid);

        // If an imported sheet named no dealer, the hook applies to whoever bids last.
        const bool bids_last = !round.dealer || round.dealer == move.who;
        hand.bid = move.number;
        if (bids_last && breaks_hook(game_.rules, round))
            return refusal::ForbiddenBid{move.who, move.number, round.cards};
        return std::nullopt;
    }

    std::optional<Refusal> judge(const RestTookNone& move) {
        if (std::optional<Refusal> refused = check_in_play(move.round)) return refused;
        if (std::optional<Refusal> refused = check_all_in(move.round, Phase::bid)) return refused;
        const Round& round = game_.round(move.round);
        if (round.total(Phase::tricks) != round.cards) {
            return refusal::TricksUnaccounted{round.total(Phase::tricks), round.cards};
        }
        while (const auto who = round.awaited(Phase::tricks)) enter({move.round, *who, Phase::tricks, 0});
        close(move.round);
        return std::nullopt;
    }

    std::optional<Refusal> judge(const TookAll& move) {
        if (std::optional<Refusal> refused = check_in_play(move.round, move.who)) return refused;
        if (std::optional<Refusal> refused = check_all_in(move.round, Phase::bid)) return refused;
        const Round& round = game_.round(move.round);
        enter({move.round, move.who, Phase::tricks, round.cards});
        for (const Hand& hand : round.hands) {
            if (hand.who != move.who) enter({move.round, hand.who, Phase::tricks, 0});
        }
        close(move.round);
        return std::nullopt;
    }

    std::optional<Refusal> judge(const CallTrump& move) {
        if (std::optional<Refusal> refused = check_in_play(move.round)) return refused;
        const Round& round = game_.round(move.round);
        if (round.trump == move.trump) return std::nullopt;
        // A sheet may have left out a trump that the rules set, and then it can still be filled in.
        const auto ruled = ruled_trump(game_.rules, move.round, round.cards, count_of(round.hands));
        if (ruled && ruled != move.trump) return refusal::TrumpIsRuled{};
        if (!is_trump_of(game_.rules.table.suits, move.trump)) return refusal::UnknownSuit{move.trump.name};
        record(move);
        return std::nullopt;
    }

    std::optional<Refusal> judge(const GiveBonus& move) {
        if (game_.rules.scoring.bonus == BonusRule::none) return refusal::NoBonuses{};
        if (std::optional<Refusal> refused = check_played_or_in_play(move.round, move.who)) return refused;
        const Hand* hand = game_.round(move.round).hand_of(move.who);
        if (!within_limit(move.points)) return refusal::PointsOutOfRange{move.who, move.points};
        if (hand->bonus == move.points) return std::nullopt;
        record(move);
        totals_changed_ = game_.round(move.round).closed;
        return std::nullopt;
    }

    std::optional<Refusal> judge(const LetStand& move) {
        if (std::optional<Refusal> refused = check_in_play(move.round)) return refused;
        if (std::optional<Refusal> refused = check_all_in(move.round, game_.round(move.round).phase()))
            return refused;
        close(move.round);
        return std::nullopt;
    }

    std::optional<Refusal> judge(const WriteRound& move) {
        if (const auto refusals = refusals_of(game_, move); !refusals.empty()) return refusals.front();
        const Round round = as_written(move);
        if (round == game_.round(move.round)) return std::nullopt;
        record(RoundWritten{move.round, round});
        totals_changed_ = true;
        return std::nullopt;
    }

    std::optional<Refusal> judge(const EndGame& move) {
        if (game_.finished()) return refusal::GameOver{};
        record(move);
        return std::nullopt;
    }

    std::optional<Refusal> judge(const LetBidStand& move) {
        if (std::optional<Refusal> refused = check_in_play(move.round)) return refused;
        const Round& round = game_.round(move.round);
        const auto forbidden = forbidden_bid(game_.rules, round);
        if (!forbidden || !round.dealer) return refusal::NoForbiddenBid{};
        enter({move.round, *round.dealer, Phase::bid, *forbidden});
        close_if_counted(move.round);
        return std::nullopt;
    }

    std::optional<Refusal> judge(const Adjust& move) {
        if (std::optional<Refusal> refused = check_played_or_in_play(move.round, move.who)) return refused;
        if (!text::is_note(move.note)) return refusal::BadNote{};
        Round round = game_.round(move.round);
        Points& adjustment = round.hand_of(move.who)->adjustment;
        if (!within_limit(move.points) || !within_limit(adjustment + move.points))
            return refusal::PointsOutOfRange{move.who, move.points};
        if (move.points == 0) return std::nullopt;
        adjustment += move.points;
        record(Event{.kind = Event::Kind::adjusted,
                     .round = move.round,
                     .who = move.who,
                     .amount = move.points,
                     .note = text::tidy(move.note)});
        record(RoundWritten{move.round, round});
        totals_changed_ = round.closed;
        return std::nullopt;
    }

    std::optional<Refusal> judge(const SetStartingScore& move) {
        if (!game_.has(move.who)) return refusal::NotSeated{move.who};
        if (!within_limit(move.points)) return refusal::PointsOutOfRange{move.who, move.points};
        if (game_.player(move.who).starting_score == move.points) return std::nullopt;
        record(move);
        totals_changed_ = true;
        return std::nullopt;
    }

    std::optional<Refusal> judge(const TableChange& move) {
        const auto facts = change_table(game_, move);
        if (!facts) return facts.error();
        for (const Fact& fact : *facts) record(fact);
        // The totals that count may have changed: one of two tied leaders may have left.
        totals_changed_ = !facts->empty();
        return std::nullopt;
    }

    Game game_;
    std::vector<Fact> facts_;
    bool totals_changed_ = false;
};

void add_table_refusals(const Game& game, const Round& round, std::vector<Refusal>& refusals) {
    std::set<Participant> seen;
    for (const Hand& hand : round.hands) {
        if (!game.has(hand.who) || !seen.insert(hand.who).second)
            refusals.emplace_back(refusal::NotInRound{hand.who});
    }
    if (count_of(round.hands) < limits::min_players)
        refusals.emplace_back(refusal::TableSize{count_of(round.hands)});
    if (round.dealer && !seen.contains(*round.dealer))
        refusals.emplace_back(refusal::NotInRound{*round.dealer});
    if (round.trump && !is_trump_of(game.rules.table.suits, *round.trump))
        refusals.emplace_back(refusal::UnknownSuit{round.trump->name});
}

/// Returns whether it added none. If a bid or a number of tricks is impossible, their sum is not reported as
/// a foul as well.
bool add_phase_refusals(const Round& round, Phase phase, bool required, std::vector<Refusal>& refusals) {
    const std::size_t before = refusals.size();
    for (const Hand& hand : round.hands) {
        const std::optional<int>& number = hand[phase];
        if (!number && required) refusals.emplace_back(refusal::Awaited{hand.who, phase});
        if (number && (*number < 0 || *number > round.cards)) {
            refusals.emplace_back(refusal::OutOfRange{hand.who, phase, *number, round.cards});
        }
    }
    return refusals.size() == before;
}

}  // namespace

tl::expected<Step, Refusal> referee(const Game& game, const Move& move) {
    return MoveReferee(game).step_for(move);
}

Round as_written(const WriteRound& move) {
    Round round = move.contents;
    if (round.dealer) round.pass_deal_to(*round.dealer);
    round.forehead = round.forehead && round.cards == 1;
    round.closed = round.complete();
    if (round.cut_from <= round.cards) round.cut_from.reset();
    return round;
}

std::vector<Refusal> refusals_of(const Game& game, const WriteRound& move) {
    if (!game.has(move.round)) return {refusal::RoundNotOpen{move.round}};
    // A round that was played must still be complete after a correction.
    const bool played = game.round(move.round).closed;
    if (game.ended && !played) return {refusal::GameOver{}};
    if (!played && move.round != game.current_round()) return {refusal::RoundNotOpen{move.round}};
    return refusals_of_contents(game, move, played);
}

std::vector<Refusal> refusals_of_contents(const Game& game, const WriteRound& move, bool must_be_complete) {
    const Round& round = move.contents;
    if (round.cards < 1 || round.cards > limits::max_cards) return {refusal::HandSize{round.cards}};

    std::vector<Refusal> refusals;
    add_table_refusals(game, round, refusals);
    if (add_phase_refusals(round, Phase::bid, must_be_complete, refusals) && !move.let_fouls_stand &&
        breaks_hook(game.rules, round)) {
        refusals.emplace_back(refusal::HookBroken{round.cards});
    }
    if (add_phase_refusals(round, Phase::tricks, must_be_complete, refusals) && !move.let_fouls_stand &&
        is_miscounted(game.rules, round)) {
        refusals.emplace_back(refusal::Miscount{round.total(Phase::tricks), round.cards});
    }
    for (const Hand& hand : round.hands) {
        for (const Points points : {hand.bonus, hand.adjustment}) {
            if (!within_limit(points)) refusals.emplace_back(refusal::PointsOutOfRange{hand.who, points});
        }
    }
    if (auto problem = unscorable_hand(game.rules.scoring, move.round, round.cards, count_of(round.hands))) {
        refusals.emplace_back(*problem);
    }
    return refusals;
}

}  // namespace ohhell
