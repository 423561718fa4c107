#include "model/game/table_change.hpp"

#include <algorithm>
#include <cmath>

#include "model/game/dealing.hpp"
#include "model/game/scoreboard.hpp"
#include "model/limits.hpp"
#include "model/rules/hand_points.hpp"
#include "model/rules/playable.hpp"

namespace ohhell {
namespace {

class Rearranging {
public:
    explicit Rearranging(const Game& game) : game_(game), from_(game.next_deal()) {}

    tl::expected<std::vector<Fact>, Refusal> on(const TableChange& change) && {
        const bool reopens = std::holds_alternative<PlanRounds>(change) && !game_.ended;
        if (game_.finished() && !reopens) return tl::unexpected(refusal::GameOver{});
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
        return reseat({Kind::sat_out, from_, move.who, first_dealer()}, game_.seats);
    }

    std::optional<Refusal> make(const Leave& move) {
        if (!game_.is_seated(move.who)) return refusal::NotSeated{move.who};
        std::vector<Participant> seats = game_.seats;
        std::erase(seats, move.who);
        return reseat({Kind::left, from_, move.who}, seats);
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
        if (game_.previous_round() && target_reached(game_)) return refusal::TargetReached{};
        if (rounds > limits::max_rounds) return RulesProblem{"", rules_problem::TooManyRounds{rounds}};
        if (std::ranges::equal(move.cards, rounds_to_come(), {}, {}, &Round::cards)) return std::nullopt;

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
        record(Event{.kind = Kind::replanned, .round = from_, .amount = count_of(plan)});
        return deal_afresh(plan);
    }

    std::optional<Refusal> make(const ChangeDealer& move) {
        const RoundNumber number = game_.current_round().value_or(from_);
        Round round = game_.round(number);
        if (round.hand_of(move.dealer) == nullptr) return refusal::NotInRound{move.dealer};
        if (round.dealer == move.dealer) return std::nullopt;
        round.pass_deal_to(move.dealer);
        record(Event{Kind::dealer_changed, number, move.dealer});
        record(RoundWritten{number, round});
        return deal_afresh(rounds_to_come());
    }

    std::optional<Refusal> make(const Redeal& /*move*/) {
        const RoundNumber number = game_.current_round().value_or(from_);
        // A sheet may have entries in later rounds, which must not go with this one's.
        if (index_of(from_) > index_of(number) + 1) return refusal::RoundNotOpen{from_};
        from_ = number;
        record(Event{Kind::redealt, number});
        std::vector<Round> plan = rounds_to_come();
        plan.front().trump.reset();
        for (Hand& hand : plan.front().hands) hand.bonus = 0;
        return deal_afresh(plan);
    }

    std::optional<Refusal> seat(Participant who, Participant after, Kind how) {
        if (!game_.is_seated(after)) return refusal::NotSeated{after};
        std::vector<Participant> seats = game_.seats;
        seats.insert(std::ranges::find(seats, after) + 1, who);
        return reseat({how, from_, who}, seats);
    }

    std::optional<Refusal> reseat(const Event& event, const std::vector<Participant>& seats) {
        if (!game_.has(from_) && !deals_on(game_)) return refusal::NoRoundToCome{};
        if (count_of(seats) < limits::min_players) return refusal::TableSize{count_of(seats)};
        record(event);
        if (seats != game_.seats) record(Seated{seats});
        if (const int playing = count_of(playing_in(game_, from_)); playing < limits::min_players)
            return refusal::TableSize{playing};
        if (deals_on(game_)) {
            if (const auto plan = playable_plan(game_.rules, count_of(seats)); !plan) return plan.error();
        }
        return deal_afresh(rounds_to_come());
    }

    [[nodiscard]] std::vector<Round> rounds_to_come() const {
        return {game_.rounds.begin() + static_cast<std::ptrdiff_t>(index_of(from_)), game_.rounds.end()};
    }

    /// The deal moves on from the round before, unless there is none or the table has named a dealer.
    [[nodiscard]] Participant first_dealer() const {
        const bool named = std::ranges::any_of(game_.events, [this](const Event& event) {
            return event.round == from_ &&
                   (event.kind == Kind::dealer_changed || event.kind == Kind::redealt);
        });
        if (index_of(from_) > 0 && !(named && game_.has(from_)))
            return dealer_after(game_, game_.rounds[index_of(from_) - 1]);
        // One who was to deal, sat out and came back has not lost the deal.
        std::optional<Participant> due;
        for (const Event& event : game_.events) {
            if (event.round != from_) continue;
            if (event.kind == Kind::dealer_changed || event.kind == Kind::redealt) due.reset();
            if (event.kind == Kind::sat_out && !due) due = event.other;
        }
        const Round& round = game_.round(from_);
        const Participant dealer = due.value_or(round.hands.back().who);
        return game_.is_seated(dealer) ? dealer : dealer_after(game_, round);
    }

    std::optional<Refusal> deal_afresh(const std::vector<Round>& plan) {
        Planned planned{from_, {}};
        Participant dealer = first_dealer();
        for (const Round& old : plan) {
            const RoundNumber number = round_at(index_of(from_) + planned.rounds.size());
            const std::vector<Participant> table = playing_in(game_, number);
            if (count_of(table) < limits::min_players) return refusal::TableSize{count_of(table)};
            while (sits_out(game_, number, dealer)) dealer = next_dealer(game_, dealer);

            const auto largest = largest_hand(game_.rules, count_of(table));
            if (!largest) return largest.error();
            const int wanted = old.cut_from.value_or(old.cards);
            const int cards = std::min(wanted, *largest);
            if (auto problem = unscorable_hand(game_.rules.scoring, number, cards, count_of(table)))
                return *problem;

            Round round = deal_round(game_.rules, number, {cards, old.forehead}, table, dealer);
            if (cards < wanted) round.cut_from = wanted;
            carry_over(old, number, round);
            planned.rounds.push_back(round);
            dealer = next_dealer(game_, dealer);
        }
        if (const auto who = loses_adjustment(planned.rounds)) return refusal::AdjustmentPending{*who};
        record(planned);
        return std::nullopt;
    }

    /// Only the round in play can hold one.
    [[nodiscard]] std::optional<Participant> loses_adjustment(const std::vector<Round>& plan) const {
        if (!game_.has(from_)) return std::nullopt;
        for (const Hand& hand : game_.round(from_).hands) {
            if (hand.adjustment != 0 && (plan.empty() || plan.front().hand_of(hand.who) == nullptr))
                return hand.who;
        }
        return std::nullopt;
    }

    /// What the table itself has said of a round stays said.
    void carry_over(const Round& old, RoundNumber number, Round& round) const {
        round.tie_break = old.tie_break;
        if (old.trump && !round.trump && !ruled_trump(game_.rules, number, old.cards, count_of(old.hands)))
            round.trump = old.trump;
        for (Hand& hand : round.hands) {
            const Hand* was = old.hand_of(hand.who);
            if (was != nullptr) hand = {.who = hand.who, .bonus = was->bonus, .adjustment = was->adjustment};
        }
    }

    void record(const Fact& fact) {
        ohhell::apply(game_, fact);
        facts_.push_back(fact);
    }

    Game game_;
    RoundNumber from_;
    std::vector<Fact> facts_;
};

}  // namespace

tl::expected<std::vector<Fact>, Refusal> change_table(const Game& game, const TableChange& change) {
    return Rearranging(game).on(change);
}

bool can_come_back(const Game& game, Participant who) {
    if (!game.is_seated(who) || sits_out(game, game.next_deal(), who)) return true;
    const auto number = game.current_round();
    return number && sits_out(game, *number, who) &&
           game.events.back() != Event{Event::Kind::came_back, game.next_deal(), who};
}

std::vector<Participant> at_the_table(const Game& game) {
    std::vector<Participant> table = game.seats;
    const auto number = game.current_round();
    if (!number) return table;
    std::vector<Hand> clockwise = game.round(*number).hands;
    if (game.rules.table.direction == Direction::anticlockwise) std::ranges::reverse(clockwise);
    // From the lowest participant, who has had the first seat unless seats were swapped.
    std::ranges::rotate(clockwise, std::ranges::min_element(clockwise, {}, &Hand::who));
    auto place = table.begin();
    for (const Hand& hand : clockwise) {
        const auto seat = std::ranges::find(table, hand.who);
        place = (seat != table.end() ? seat : table.insert(place, hand.who)) + 1;
    }
    return table;
}

StartingScores starting_scores(const Game& game) {
    const Scoreboard board(game);
    std::vector<Points> totals;
    double sum = 0;
    for (const Participant who : game.seats) sum += totals.emplace_back(board.standing(who).total);
    return {std::ranges::min(totals), static_cast<Points>(std::lround(sum / count_of(totals)))};
}

}  // namespace ohhell
