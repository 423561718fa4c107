#include "model/game/referee.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "model/game/bidding.hpp"
#include "model/game/bonus.hpp"
#include "model/game/dealing.hpp"
#include "model/game/running_score.hpp"
#include "model/game/table_change.hpp"
#include "model/limits.hpp"
#include "model/rules/hand_plan.hpp"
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
    MoveKind operator()(const MakeCall& /*move*/) const { return MoveKind::make_call; }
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
        const MoveKind kind = std::visit(KindOfMove{}, move);
        // Once bids are in, they are not taken away because an earlier round's points have changed.
        const auto in_play = game_.current_round();
        const bool changes_seats = kind == MoveKind::change_dealer || kind == MoveKind::change_rules;
        if (!facts_.empty() && in_play && (changes_seats || !game_.round(*in_play).begun())) settle_bidders();
        return Step{kind, std::move(facts_)};
    }

private:
    void settle_bidders() {
        if (const auto asked = ask_bidders(game_)) record(*asked);
    }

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

    [[nodiscard]] std::optional<Refusal> check_trump_is_in(RoundNumber number, Phase phase) const {
        if (!awaits_trump(game_.rules, game_.round(number), phase)) return std::nullopt;
        return refusal::EntryMissing{refusal::EntryMissing::What::trump};
    }

    [[nodiscard]] std::optional<Refusal> check_ready_for_tricks(RoundNumber number) const {
        if (std::optional<Refusal> refused = check_all_in(number, Phase::bid)) return refused;
        return check_trump_is_in(number, Phase::tricks);
    }

    /// Those whose bid, as it stands, is forbidden.
    [[nodiscard]] std::vector<Participant> with_forbidden_bids(RoundNumber number) const {
        const RoundInGame round = round_in_game(game_, number);
        std::vector<Participant> players;
        for (const Hand* hand : round.round().bidders()) {
            if (hand->bid && refusal_of_bid(round, *hand, *hand->bid)) players.push_back(hand->who);
        }
        return players;
    }

    /// Records the fact, and has everybody bid again whose bid it makes forbidden, but for `exempt`.
    void record_and_withdraw_bids(const Fact& fact, RoundNumber number,
                                  std::optional<Participant> exempt = {}) {
        const std::vector<Participant> stood = with_forbidden_bids(number);
        record(fact);
        for (const Participant who : with_forbidden_bids(number)) {
            if (who != exempt && std::ranges::count(stood, who) == 0) record(BidWithdrawn{number, who});
        }
    }

    std::optional<Refusal> judge(const Enter& move) {
        if (std::optional<Refusal> refused = check_in_play(move.round, move.who)) return refused;
        const Round& round = game_.round(move.round);
        if (move.number < 0 || move.number > round.cards) {
            return refusal::OutOfRange{move.who, move.phase, move.number, round.cards};
        }
        if (move.phase == Phase::bid) return judge_bid(move, /*may_be_forbidden=*/false);
        if (std::optional<Refusal> refused = check_ready_for_tricks(move.round)) return refused;
        enter(move);
        if (!facts_.empty()) close_if_counted(move.round);
        return std::nullopt;
    }

    std::optional<Refusal> judge_bid(const Enter& move, bool may_be_forbidden) {
        const Round& round = game_.round(move.round);
        if (std::optional<Refusal> refused = check_trump_is_in(move.round, Phase::bid)) return refused;
        if (awaits_first_bidder(game_.rules, round) && round.first != move.who) {
            record(FirstBidderChosen{move.round, move.who});
            settle_bidders();
        }
        const Hand& hand = *round.hand_of(move.who);
        if (hand.has_no_bid) return refusal::NotAskedToBid{move.who};
        const RoundInGame seen = round_in_game(game_, move.round);
        const bool in_turn =
            seen.in_force().bidding.together || hand.bid || round.awaited(Phase::bid) == move.who;
        if (!in_turn) return check_all_in(move.round, Phase::bid);

        const auto forbidden = refusal_of_bid(seen, hand, move.number);
        if (forbidden && !may_be_forbidden) return *forbidden;
        if (!forbidden && may_be_forbidden) return refusal::NoForbiddenBid{};
        if (hand.bid == move.number) return std::nullopt;
        if (round.last_bidder()) {
            record_and_withdraw_bids(move, move.round, move.who);
        } else {
            record(move);
        }
        close_if_counted(move.round);
        return std::nullopt;
    }

    std::optional<Refusal> judge(const MakeCall& move) {
        if (std::optional<Refusal> refused = check_played_or_in_play(move.round, move.who)) return refused;
        if (const auto bad = refusal_of_call(game_.rules, move)) return *bad;
        const Round& round = game_.round(move.round);
        Hand hand = *round.hand_of(move.who);
        if (hand.call(move.name) == move.value) return std::nullopt;

        hand.set_call(move.name, move.value);
        const CallRule& call = *game_.rules.find_call(move.name);
        const auto is_allowed = allows_call(round_in_game(game_, move.round), hand, call);
        if (!is_allowed.value_or(true)) return refusal::CallNotAllowed{move.who, call};
        if (!is_allowed && is_allowed.error() == Miscalculation::not_known && !round.closed && !call.after) {
            if (std::optional<Refusal> refused = check_trump_is_in(move.round, Phase::bid)) return refused;
            if (hand.awaits(Phase::bid)) return refusal::Awaited{move.who, Phase::bid};
        }
        if (round.closed) {
            record(move);
            totals_changed_ = true;
        } else {
            record_and_withdraw_bids(move, move.round);
            if (!call.after) settle_bidders();
        }
        return std::nullopt;
    }

    std::optional<Refusal> judge(const RestTookNone& move) {
        if (std::optional<Refusal> refused = check_in_play(move.round)) return refused;
        if (std::optional<Refusal> refused = check_ready_for_tricks(move.round)) return refused;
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
        if (std::optional<Refusal> refused = check_ready_for_tricks(move.round)) return refused;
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
        const auto ruled = ruled_trump(game_.rules, move.round, round.planned(), count_of(round.hands));
        if (ruled && ruled != move.trump) return refusal::TrumpIsRuled{};
        if (!is_trump_of(game_.rules.table.suits, move.trump)) return refusal::UnknownSuit{move.trump.name};
        record(move);
        if (rules_in_part(game_.rules, round.place.part).bidding.asked.value_or(Formula()).uses("trump"))
            settle_bidders();
        return std::nullopt;
    }

    std::optional<Refusal> judge(const GiveBonus& move) {
        if (std::optional<Refusal> refused = check_played_or_in_play(move.round, move.who)) return refused;
        if (!takes_bonuses(game_.rules, game_.round(move.round))) return refusal::NoBonuses{};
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
        if (std::optional<Refusal> refused = check_in_play(move.round, move.who)) return refused;
        if (move.bid < 0 || move.bid > game_.round(move.round).cards) return refusal::NoForbiddenBid{};
        return judge_bid({move.round, move.who, Phase::bid, move.bid}, /*may_be_forbidden=*/true);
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

}  // namespace

tl::expected<Step, Refusal> referee(const Game& game, const Move& move) {
    return MoveReferee(game).step_for(move);
}

}  // namespace ohhell
