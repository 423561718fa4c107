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

using Objection = std::optional<Refusal>;

using limits::within_limit;

bool is_suit_of(const Rules& rules, const Trump& trump) {
    const auto choices = trump_choices(rules.table.suits);
    return std::ranges::find(choices, trump) != choices.end();
}

/// Judges one move on its own copy of the game, which each fact changes before the next is decided.
class Ruling {
public:
    explicit Ruling(Game game) : game_(std::move(game)) {}

    tl::expected<Step, Refusal> on(const Move& move) && {
        if (Objection objection = std::visit([this](const auto& kind) { return judge(kind); }, move)) {
            return tl::unexpected(*objection);
        }
        if (totals_changed_) {
            if (auto planned = replan(game_)) record(*planned);
        }
        return std::move(step_);
    }

private:
    void record(const Fact& fact) {
        ohhell::apply(game_, fact);
        step_.push_back(fact);
    }

    void enter(const Enter& entry) {
        if ((*game_.round(entry.round).hand_of(entry.who))[entry.call] != entry.number) record(entry);
    }

    void close(RoundNumber number) {
        record(RoundClosed{number});
        totals_changed_ = true;
    }

    void close_if_counted(RoundNumber number) {
        const Round& round = game_.round(number);
        if (round.complete() && round.total(Call::tricks) == round.cards) close(number);
    }

    [[nodiscard]] Objection in_play(RoundNumber number) const {
        if (game_.finished()) return refusal::GameOver{};
        if (number != game_.current_round()) return refusal::RoundNotOpen{number};
        return std::nullopt;
    }

    [[nodiscard]] Objection in_play(RoundNumber number, Participant who) const {
        if (Objection objection = in_play(number)) return objection;
        if (game_.round(number).hand_of(who) == nullptr) return refusal::NotInRound{who};
        return std::nullopt;
    }

    [[nodiscard]] Objection played_or_in_play(RoundNumber number, Participant who) const {
        if (!game_.has(number) || !game_.round(number).closed) return in_play(number, who);
        if (game_.round(number).hand_of(who) == nullptr) return refusal::NotInRound{who};
        return std::nullopt;
    }

    [[nodiscard]] Objection all_in(RoundNumber number, Call call) const {
        if (const auto who = game_.round(number).awaited(call)) return refusal::Awaited{*who, call};
        return std::nullopt;
    }

    Objection judge(const Enter& move) {
        if (Objection objection = in_play(move.round, move.who)) return objection;
        const Round& round = game_.round(move.round);
        if (move.number < 0 || move.number > round.cards) {
            return refusal::OutOfRange{move.who, move.call, move.number, round.cards};
        }
        if (Objection objection = move.call == Call::bid ? may_bid(move) : all_in(move.round, Call::bid)) {
            return objection;
        }
        enter(move);
        if (step_.empty()) return std::nullopt;
        if (move.call == Call::bid && round.dealer && breaks_hook(game_.rules, round)) {
            record(BidWithdrawn{move.round, *round.dealer});
        }
        close_if_counted(move.round);
        return std::nullopt;
    }

    [[nodiscard]] Objection may_bid(const Enter& move) const {
        Round round = game_.round(move.round);
        Hand& hand = *round.hand_of(move.who);
        const bool in_turn = game_.rules.bidding.together || hand.bid || round.awaited(Call::bid) == move.who;
        if (!in_turn) return all_in(move.round, Call::bid);

        // Where a sheet named no dealer, the hook falls on whoever completes the bids.
        const bool bids_last = !round.dealer || round.dealer == move.who;
        hand.bid = move.number;
        if (bids_last && breaks_hook(game_.rules, round))
            return refusal::ForbiddenBid{move.who, move.number, round.cards};
        return std::nullopt;
    }

    Objection judge(const RestTookNone& move) {
        if (Objection objection = in_play(move.round)) return objection;
        if (Objection objection = all_in(move.round, Call::bid)) return objection;
        const Round& round = game_.round(move.round);
        if (round.total(Call::tricks) != round.cards) {
            return refusal::TricksUnaccounted{round.total(Call::tricks), round.cards};
        }
        while (const auto who = round.awaited(Call::tricks)) enter({move.round, *who, Call::tricks, 0});
        close(move.round);
        return std::nullopt;
    }

    Objection judge(const TookAll& move) {
        if (Objection objection = in_play(move.round, move.who)) return objection;
        if (Objection objection = all_in(move.round, Call::bid)) return objection;
        const Round& round = game_.round(move.round);
        enter({move.round, move.who, Call::tricks, round.cards});
        for (const Hand& hand : round.hands) {
            if (hand.who != move.who) enter({move.round, hand.who, Call::tricks, 0});
        }
        close(move.round);
        return std::nullopt;
    }

    Objection judge(const CallTrump& move) {
        if (Objection objection = in_play(move.round)) return objection;
        const Round& round = game_.round(move.round);
        if (round.trump == move.trump) return std::nullopt;
        // A sheet may have left out a trump that the rules set, and then it can still be filled in.
        const auto ruled = ruled_trump(game_.rules, move.round, round.cards, count_of(round.hands));
        if (ruled && ruled != move.trump) return refusal::TrumpIsRuled{};
        if (!is_suit_of(game_.rules, move.trump)) return refusal::UnknownSuit{move.trump.name};
        record(move);
        return std::nullopt;
    }

    Objection judge(const GiveBonus& move) {
        if (game_.rules.scoring.bonus == BonusRule::none) return refusal::NoBonuses{};
        if (Objection objection = played_or_in_play(move.round, move.who)) return objection;
        const Hand* hand = game_.round(move.round).hand_of(move.who);
        if (!within_limit(move.points)) return refusal::PointsOutOfRange{move.who, move.points};
        if (hand->bonus == move.points) return std::nullopt;
        record(move);
        totals_changed_ = game_.round(move.round).closed;
        return std::nullopt;
    }

    Objection judge(const LetStand& move) {
        if (Objection objection = in_play(move.round)) return objection;
        if (Objection objection = all_in(move.round, game_.round(move.round).phase())) return objection;
        close(move.round);
        return std::nullopt;
    }

    Objection judge(const WriteRound& move) {
        if (const auto faults = faults_in(game_, move); !faults.empty()) return faults.front();
        const Round round = as_written(move);
        if (round == game_.round(move.round)) return std::nullopt;
        record(RoundWritten{move.round, round});
        totals_changed_ = true;
        return std::nullopt;
    }

    Objection judge(const EndGame& move) {
        if (game_.finished()) return refusal::GameOver{};
        record(move);
        return std::nullopt;
    }

    Objection judge(const LetBidStand& move) {
        if (Objection objection = in_play(move.round)) return objection;
        const Round& round = game_.round(move.round);
        const auto forbidden = forbidden_bid(game_.rules, round);
        if (!forbidden || !round.dealer) return refusal::NoForbiddenBid{};
        enter({move.round, *round.dealer, Call::bid, *forbidden});
        close_if_counted(move.round);
        return std::nullopt;
    }

    Objection judge(const Adjust& move) {
        if (Objection objection = played_or_in_play(move.round, move.who)) return objection;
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

    Objection judge(const SetStartingScore& move) {
        if (!game_.has(move.who)) return refusal::NotSeated{move.who};
        if (!within_limit(move.points)) return refusal::PointsOutOfRange{move.who, move.points};
        if (game_.player(move.who).starting_score == move.points) return std::nullopt;
        record(move);
        totals_changed_ = true;
        return std::nullopt;
    }

    Objection judge(const TableChange& move) {
        const auto facts = change_table(game_, move);
        if (!facts) return facts.error();
        for (const Fact& fact : *facts) record(fact);
        // One of two tied leaders may have left.
        totals_changed_ = !facts->empty();
        return std::nullopt;
    }

    Game game_;
    Step step_;
    bool totals_changed_ = false;
};

void add_table_faults(const Game& game, const Round& round, std::vector<Refusal>& faults) {
    std::set<Participant> seen;
    for (const Hand& hand : round.hands) {
        if (!game.has(hand.who) || !seen.insert(hand.who).second)
            faults.emplace_back(refusal::NotInRound{hand.who});
    }
    if (count_of(round.hands) < limits::min_players)
        faults.emplace_back(refusal::TableSize{count_of(round.hands)});
    if (round.dealer && !seen.contains(*round.dealer))
        faults.emplace_back(refusal::NotInRound{*round.dealer});
    if (round.trump && !is_suit_of(game.rules, *round.trump))
        faults.emplace_back(refusal::UnknownSuit{round.trump->name});
}

/// Returns whether every `call` of the round is possible. A sum with an impossible number in it is no foul
/// of its own.
bool add_call_faults(const Round& round, Call call, bool required, std::vector<Refusal>& faults) {
    const std::size_t before = faults.size();
    for (const Hand& hand : round.hands) {
        const std::optional<int>& number = hand[call];
        if (!number && required) faults.emplace_back(refusal::Awaited{hand.who, call});
        if (number && (*number < 0 || *number > round.cards)) {
            faults.emplace_back(refusal::OutOfRange{hand.who, call, *number, round.cards});
        }
    }
    return faults.size() == before;
}

}  // namespace

tl::expected<Step, Refusal> referee(const Game& game, const Move& move) {
    return Ruling(game).on(move);
}

Round as_written(const WriteRound& move) {
    Round round = move.contents;
    if (round.dealer) round.pass_deal_to(*round.dealer);
    round.forehead = round.forehead && round.cards == 1;
    round.closed = round.complete();
    if (round.cut_from <= round.cards) round.cut_from.reset();
    return round;
}

std::vector<Refusal> faults_in(const Game& game, const WriteRound& move) {
    if (!game.has(move.round)) return {refusal::RoundNotOpen{move.round}};
    // A correction never takes back a round that was played.
    const bool played = game.round(move.round).closed;
    if (game.ended && !played) return {refusal::GameOver{}};
    if (!played && move.round != game.current_round()) return {refusal::RoundNotOpen{move.round}};
    return faults_in_contents(game, move, played);
}

std::vector<Refusal> faults_in_contents(const Game& game, const WriteRound& move, bool must_be_complete) {
    const Round& round = move.contents;
    if (round.cards < 1 || round.cards > limits::max_cards) return {refusal::HandSize{round.cards}};

    std::vector<Refusal> faults;
    add_table_faults(game, round, faults);
    if (add_call_faults(round, Call::bid, must_be_complete, faults) && !move.let_fouls_stand &&
        breaks_hook(game.rules, round)) {
        faults.emplace_back(refusal::HookBroken{round.cards});
    }
    if (add_call_faults(round, Call::tricks, must_be_complete, faults) && !move.let_fouls_stand &&
        is_miscounted(game.rules, round)) {
        faults.emplace_back(refusal::Miscount{round.total(Call::tricks), round.cards});
    }
    for (const Hand& hand : round.hands) {
        for (const Points points : {hand.bonus, hand.adjustment}) {
            if (!within_limit(points)) faults.emplace_back(refusal::PointsOutOfRange{hand.who, points});
        }
    }
    if (auto problem = unscorable_hand(game.rules.scoring, move.round, round.cards, count_of(round.hands))) {
        faults.emplace_back(*problem);
    }
    return faults;
}

}  // namespace ohhell
