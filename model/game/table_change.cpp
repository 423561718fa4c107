#include "model/game/table_change.hpp"

#include <algorithm>
#include <cmath>

#include "model/game/bonus.hpp"
#include "model/game/dealing.hpp"
#include "model/game/new_plan.hpp"
#include "model/game/scoreboard.hpp"
#include "model/game/written_round.hpp"
#include "model/limits.hpp"
#include "model/rules/consistency.hpp"
#include "model/rules/playable.hpp"
#include "model/rules/trial.hpp"

namespace ohhell {
namespace {

/// Judges one change on its own copy of the game. Each fact is applied to the copy as it is decided.
class TableReferee {
public:
    explicit TableReferee(const Game& game)
        : game_(game), rules_before_(game.rules), from_(game.next_deal()) {}

    tl::expected<std::vector<Fact>, Refusal> judge(const TableChange& change) && {
        const bool reopens = std::holds_alternative<PlanRounds>(change) && !game_.ended;
        const bool rescores = std::holds_alternative<ChangeRules>(change);
        if (game_.finished() && !reopens && !rescores) return tl::unexpected(refusal::GameOver{});
        if (std::optional<Refusal> refused =
                std::visit([this](const auto& kind) { return make(kind); }, change))
            return tl::unexpected(*refused);
        return std::move(facts_);
    }

private:
    using Kind = Event::Kind;

    std::optional<Refusal> make(const Join& move) {
        const auto known = std::ranges::find(game_.players, move.name, &Player::name);
        if (known != game_.players.end())
            return refusal::AlreadyInGame{
                participant_at(static_cast<std::size_t>(known - game_.players.begin()))};
        if (count_of(game_.players) == limits::max_players)
            return refusal::TableSize{limits::max_players + 1};
        const Participant who = participant_at(game_.players.size());
        if (!limits::within_limit(move.starting_score))
            return refusal::PointsOutOfRange{who, move.starting_score};
        record(Joined{{move.name, move.starting_score}});
        return seat(who, move.after, Kind::joined);
    }

    std::optional<Refusal> make(const SitOut& move) {
        if (!game_.is_seated(move.who)) return refusal::NotSeated{move.who};
        if (sits_out(game_, from_, move.who)) return std::nullopt;
        if (std::ranges::count(still_in(game_), move.who) == 0) return refusal::NotInRound{move.who};
        return reseat({Kind::sat_out, from_, move.who, dealer_due(game_, from_)}, game_.seats);
    }

    std::optional<Refusal> make(const Leave& move) {
        if (!game_.is_seated(move.who)) return refusal::NotSeated{move.who};
        std::vector<Participant> seats = game_.seats;
        std::erase(seats, move.who);
        return reseat({Kind::left, from_, move.who}, seats,
                      move.keeps_place ? std::optional(move.who) : std::nullopt);
    }

    std::optional<Refusal> make(const ComeBack& move) {
        if (!game_.has(move.who)) return refusal::NotSeated{move.who};
        if (!game_.is_seated(move.who)) return seat(move.who, move.after, Kind::came_back);
        if (!can_come_back(game_, move.who)) return refusal::AlreadyInGame{move.who};
        return reseat({Kind::came_back, from_, move.who}, game_.seats);
    }

    std::optional<Refusal> make(const SwapSeats& move) {
        for (const Participant who : {move.one, move.other}) {
            if (!game_.is_seated(who)) return refusal::NotSeated{who};
        }
        if (move.one == move.other) return std::nullopt;
        std::vector<Participant> seats = game_.seats;
        std::iter_swap(std::ranges::find(seats, move.one), std::ranges::find(seats, move.other));
        return reseat({Kind::swapped, from_, move.one, move.other}, seats);
    }

    std::optional<Refusal> make(const PlanRounds& move) {
        const int rounds = static_cast<int>(index_of(from_)) + count_of(move.cards);
        if (rounds == 0) return refusal::NoRoundToCome{};
        if (game_.previous_round() && is_decided(game_)) return refusal::TargetReached{};
        if (rounds > limits::max_rounds) return RulesProblem{"", rules_problem::TooManyRounds{rounds}};
        // In a game to a target, even the same hands say something new: that no more follow.
        if (std::ranges::equal(move.cards, rounds_to_come(), {}, {}, &Round::cards) && !is_open_ended(game_))
            return std::nullopt;

        std::vector<Round> plan = rounds_to_come();
        plan.resize(move.cards.size());
        for (std::size_t i = 0; i < plan.size(); ++i) {
            const int cards = move.cards[i];
            if (cards < 1 || cards > limits::max_cards) return refusal::HandSize{cards};
            const int players = count_of(playing_in(game_, round_at(index_of(from_) + i)));
            if (cards > largest_hand(game_.rules, players).value_or(0))
                return RulesProblem{"", rules_problem::CannotDeal{
                                            cards, players, deck_size(game_.rules, players).value_or(0)}};
            plan[i].tie_break = false;
            if (cards == plan[i].cards) continue;
            plan[i] = {.cards = cards,
                       .hands = plan[i].hands,
                       .forehead = cards == 1 && game_.rules.hands.forehead == Forehead::all};
        }
        keep_special_rounds(game_.rules, rounds_to_come(), plan);
        record(Event{.kind = Kind::replanned, .round = from_, .amount = count_of(plan)});
        return deal_again(plan);
    }

    std::optional<Refusal> make(const ChangeDealer& move) {
        const RoundNumber number = game_.current_round().value_or(from_);
        Round round = game_.round(number);
        if (round.hand_of(move.dealer) == nullptr) return refusal::NotInRound{move.dealer};
        if (round.dealer == move.dealer) return std::nullopt;
        round.pass_deal_to(move.dealer);
        settle_first_bidder(game_.rules, round);
        record(Event{Kind::dealer_changed, number, move.dealer});
        record(RoundWritten{number, round});
        return deal_again(rounds_to_come());
    }

    std::optional<Refusal> make(const Redeal& /*move*/) {
        const RoundNumber number = game_.current_round().value_or(from_);
        // An imported sheet may have entries in later rounds, and dealing again would wipe those too.
        if (index_of(from_) > index_of(number) + 1) return refusal::RoundNotOpen{from_};
        from_ = number;
        record(Event{Kind::redealt, number});
        std::vector<Round> plan = rounds_to_come();
        plan.front().trump.reset();
        for (Hand& hand : plan.front().hands) hand = {.who = hand.who, .adjustment = hand.adjustment};
        return deal_again(plan);
    }

    std::optional<Refusal> make(const ChangeRules& move) {
        Rules rules = move.rules;
        if (const auto problems = make_consistent(rules); !problems.empty()) return problems.front();
        if (rules == game_.rules) return std::nullopt;
        const auto hands = playable_plan(rules, count_of(game_.seats));
        if (!hands) return hands.error();

        const bool is_over = game_.finished();
        const bool has_new_hands =
            rules.hands != game_.rules.hands || plan_hands(game_.rules, count_of(game_.seats)) != *hands;
        record(Event{Kind::rules_changed, game_.current_round().value_or(from_)});
        if (has_new_hands) place_rounds_begun(rules, *hands);
        if (std::optional<Refusal> refused = check_rounds_begun(rules)) return refused;
        clear_entries_unknown_to(rules);
        record(ChangeRules{rules});
        if (game_.totals_only()) return std::nullopt;
        shift_starting_scores(rules.end.start - rules_before_.end.start);
        return deal_again(has_new_hands && !is_over ? rounds_with(*hands) : rounds_to_come());
    }

    /// A round that has begun keeps its part, if the new rules have it too. Any other takes the part that
    /// the new plan has in its place, if that has the same size.
    void place_rounds_begun(const Rules& rules, const HandPlan& plan) {
        for (std::size_t i = 0; i < index_of(from_); ++i) {
            Round round = game_.rounds[i];
            if (const auto kept = same_part_in(rules, round.place.part)) {
                round.place.part = kept;
            } else {
                const auto hand = hand_in_round(rules, plan, round_at(i));
                round.place = hand && hand->cards == uncut_size(round) ? hand->place : PlaceInParts{};
            }
            if (round != game_.rounds[i]) record(RoundWritten{round_at(i), round});
        }
    }

    /// The number that these rules have for a part of the old ones.
    [[nodiscard]] std::optional<PartNumber> same_part_in(const Rules& rules,
                                                         std::optional<PartNumber> number) const {
        const Part* old = find_part(rules_before_, number);
        if (old == nullptr) return std::nullopt;
        const auto is_same = [&](const Part& part) {
            return part == *old || (!part.name.empty() && part.name == old->name);
        };
        if (const Part* now = find_part(rules, number); now != nullptr && is_same(*now)) return number;
        const auto moved = std::ranges::find_if(rules.parts, is_same);
        if (moved == rules.parts.end()) return std::nullopt;
        return part_at(static_cast<std::size_t>(moved - rules.parts.begin()));
    }

    /// Takes away the bonuses and the calls that the new rules do not have.
    void clear_entries_unknown_to(const Rules& rules) {
        for (std::size_t i = 0; i < game_.rounds.size(); ++i) {
            const Round round = game_.rounds[i];
            const bool loses_bonuses = takes_bonuses(game_.rules, round) && !takes_bonuses(rules, round);
            for (const Hand& hand : round.hands) {
                if (hand.bonus != 0 && loses_bonuses) record(GiveBonus{round_at(i), hand.who, 0});
                for (const auto& [name, value] : hand.calls) {
                    if (refusal_of_call(rules, {round_at(i), hand.who, name, value}))
                        record(MakeCall{round_at(i), hand.who, name, 0});
                }
            }
        }
    }

    void shift_starting_scores(Points by) {
        if (by == 0) return;
        for (const Participant who : game_.participants())
            record(SetStartingScore{who, limits::clamped(game_.player(who).starting_score + by)});
    }

    /// The rounds that have begun stay as they are, so the new rules must be able to score them.
    [[nodiscard]] std::optional<Refusal> check_rounds_begun(const Rules& rules) const {
        for (std::size_t i = 0; i < index_of(from_); ++i) {
            const Round& round = game_.rounds[i];
            if (round.trump && !is_trump_of(rules.table.suits, *round.trump))
                return refusal::UnknownSuit{round.trump->name};
            if (auto problem = unscorable_hand(rules, round_at(i), round.planned(), count_of(round.hands)))
                return *problem;
        }
        return std::nullopt;
    }

    /// The rounds to come, with the sizes that they have in this plan of a whole game.
    [[nodiscard]] std::vector<Round> rounds_with(const HandPlan& whole_game) const {
        const std::size_t begun = index_of(from_);
        const std::size_t first =
            is_open_ended(game_) ? begun % whole_game.size() : std::min(begun, whole_game.size());
        std::vector<Round> plan = rounds_to_come();
        plan.resize(whole_game.size() - first);
        for (std::size_t i = 0; i < plan.size(); ++i) {
            const PlannedHand& hand = whole_game[first + i];
            plan[i].forehead = hand.forehead;
            plan[i].tie_break = false;
            if (hand.cards != uncut_size(plan[i]))
                plan[i] = {.cards = hand.cards, .hands = plan[i].hands, .forehead = hand.forehead};
            move_to_part(plan[i], hand.place);
        }
        return plan;
    }

    std::optional<Refusal> seat(Participant who, Participant after, Kind how) {
        if (!game_.is_seated(after)) return refusal::NotSeated{after};
        std::vector<Participant> seats = game_.seats;
        seats.insert(std::ranges::find(seats, after) + 1, who);
        return reseat({how, from_, who}, seats);
    }

    std::optional<Refusal> reseat(const Event& event, const std::vector<Participant>& seats,
                                  std::optional<Participant> keeps_place = {}) {
        if (!game_.has(from_) && !is_open_ended(game_)) return refusal::NoRoundToCome{};
        if (count_of(seats) < limits::min_players) return refusal::TableSize{count_of(seats)};
        record(event);
        Seated seated{seats, game_.still_ranked};
        std::erase_if(seated.still_ranked,
                      [&](Participant who) { return std::ranges::count(seats, who) > 0; });
        if (keeps_place) seated.still_ranked.push_back(*keeps_place);
        if (seats != game_.seats) record(seated);
        if (const int playing = count_of(playing_in(game_, from_)); playing < limits::min_players)
            return refusal::TableSize{playing};
        if (is_open_ended(game_)) {
            if (const auto plan = playable_plan(game_.rules, count_of(seats)); !plan) return plan.error();
        }
        return deal_again(rounds_to_come());
    }

    [[nodiscard]] std::vector<Round> rounds_to_come() const {
        return {game_.rounds.begin() + static_cast<std::ptrdiff_t>(index_of(from_)), game_.rounds.end()};
    }

    /// Replaces the rounds to come with rounds of these sizes, for the table as it now is.
    std::optional<Refusal> deal_again(const std::vector<Round>& plan) {
        HandPlan hands;
        for (const Round& old : plan) {
            const auto hand = hand_that_fits(old, round_at(index_of(from_) + hands.size()));
            if (!hand) return hand.error();
            hands.push_back(*hand);
        }
        Planned planned = deal_rounds(game_, from_, hands, dealer_due(game_, from_));
        for (std::size_t i = 0; i < planned.rounds.size(); ++i)
            carry_over(plan[i], round_at(index_of(from_) + i), planned.rounds[i]);
        if (const auto who = loses_adjustment(planned.rounds)) return refusal::AdjustmentPending{*who};
        record(planned);
        return std::nullopt;
    }

    /// The hand that was planned for this round, made smaller if the deck cannot deal it to those who play.
    [[nodiscard]] tl::expected<PlannedHand, Refusal> hand_that_fits(const Round& old,
                                                                    RoundNumber number) const {
        const int players = count_of(playing_in(game_, number));
        if (players < limits::min_players) return tl::unexpected(refusal::TableSize{players});
        const auto largest = largest_hand(game_.rules, players);
        if (!largest) return tl::unexpected(largest.error());
        const PlannedHand hand{std::min(uncut_size(old), *largest), old.forehead, old.place};
        if (const auto problem = unscorable_hand(game_.rules, number, hand, players))
            return tl::unexpected(*problem);
        return hand;
    }

    static int uncut_size(const Round& round) { return round.cut_from.value_or(round.cards); }

    /// Who has a penalty or credit in the round in play, but would have no hand in it under the new plan.
    [[nodiscard]] std::optional<Participant> loses_adjustment(const std::vector<Round>& plan) const {
        if (!game_.has(from_)) return std::nullopt;
        for (const Hand& hand : game_.round(from_).hands) {
            if (hand.adjustment != 0 && (plan.empty() || plan.front().hand_of(hand.who) == nullptr))
                return hand.who;
        }
        return std::nullopt;
    }

    /// When a round is planned again, keep the trump, calls and points already entered for it.
    void carry_over(const Round& old, RoundNumber number, Round& round) const {
        round.tie_break = old.tie_break;
        if (round.cards < uncut_size(old)) round.cut_from = uncut_size(old);
        const bool was_called =
            old.trump && !ruled_trump(rules_before_, number, old.planned(), count_of(old.hands));
        if (was_called && !round.trump && is_trump_of(game_.rules.table.suits, *old.trump))
            round.trump = old.trump;
        for (Hand& hand : round.hands) {
            const Hand* was = old.hand_of(hand.who);
            if (was != nullptr)
                hand = {
                    .who = hand.who, .bonus = was->bonus, .adjustment = was->adjustment, .calls = was->calls};
        }
    }

    void record(const Fact& fact) {
        ohhell::apply(game_, fact);
        facts_.push_back(fact);
    }

    Game game_;
    Rules rules_before_;
    RoundNumber from_;
    std::vector<Fact> facts_;
};

}  // namespace

tl::expected<std::vector<Fact>, Refusal> change_table(const Game& game, const TableChange& change) {
    return TableReferee(game).judge(change);
}

bool can_come_back(const Game& game, Participant who) {
    if (!game.is_seated(who) || sits_out(game, game.next_deal(), who)) return true;
    const auto number = game.current_round();
    return number && sits_out(game, *number, who) && game.just_came_back != who;
}

std::vector<Participant> who_can_come_back(const Game& game) {
    std::vector<Participant> away = game.participants();
    std::erase_if(away, [&](Participant who) { return !can_come_back(game, who); });
    return away;
}

std::vector<Participant> at_the_table(const Game& game) {
    std::vector<Participant> table = game.seats;
    const auto number = game.current_round();
    if (!number) return table;
    std::vector<Hand> clockwise = game.round(*number).hands;
    if (game.rules.table.direction == Direction::anticlockwise) std::ranges::reverse(clockwise);
    // Start from the lowest participant, who has the first seat unless seats were swapped.
    std::ranges::rotate(clockwise, std::ranges::min_element(clockwise, {}, &Hand::who));
    auto place = table.begin();
    for (const Hand& hand : clockwise) {
        auto seat = std::ranges::find(table, hand.who);
        if (seat == table.end()) seat = table.insert(place, hand.who);
        place = seat + 1;
    }
    return table;
}

StartingScores starting_scores(const Game& game) {
    const Scoreboard board(game);
    std::vector<Points> totals;
    double sum = 0;
    const std::vector<Participant> table = still_in(game);
    for (const Participant who : table.empty() ? game.seats : table) {
        totals.push_back(board.standing(who).total);
        sum += totals.back();
    }
    return {std::ranges::min(totals), static_cast<Points>(std::lround(sum / count_of(totals)))};
}

}  // namespace ohhell
