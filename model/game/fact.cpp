#include "model/game/fact.hpp"

#include <algorithm>
#include <set>

#include "model/limits.hpp"

namespace ohhell {
namespace {

void require_sound(bool condition, const char* damage) {
    if (!condition) throw DamagedLog(damage);
}

void require_points(Points points) {
    require_sound(limits::within_limit(points), "points past the limit");
}

void require_number(std::optional<int> number, const Round& round) {
    require_sound(!number || (*number >= 0 && *number <= round.cards),
                  "a number that the hand size does not allow");
}

void require_table(const Game& game, const std::vector<Participant>& table) {
    const std::set<Participant> distinct(table.begin(), table.end());
    require_sound(count_of(table) >= limits::min_players && distinct.size() == table.size() &&
                      game.has(*distinct.rbegin()),
                  "a table of unknown or repeated players");
}

void require_valid(const Game& game, const Round& round) {
    require_sound(round.cards >= 1 && round.cards <= limits::max_cards, "a hand size past the limit");
    require_sound(round.cut_from.value_or(1) >= 1 && round.cut_from.value_or(1) <= limits::max_cards,
                  "a hand size past the limit");
    std::vector<Participant> table;
    for (const Hand& hand : round.hands) {
        table.push_back(hand.who);
        require_number(hand.bid, round);
        require_number(hand.tricks, round);
        require_points(hand.bonus);
        require_points(hand.adjustment);
        require_sound(!hand.has_no_bid || !hand.bid, "a bid by a player who has none");
        for (const auto& [name, value] : hand.calls) require_points(value);
    }
    require_table(game, table);
    require_sound(!round.dealer || round.dealer == table.back(), "a dealer who does not bid last");
    require_sound(!round.first || round.hand_of(*round.first) != nullptr, "a player who is not in the round");
    require_sound(!round.closed || round.complete(), "a closed round with entries missing");
}

struct Applier {
    Game& game;

    [[nodiscard]] Round& round(RoundNumber number) const {
        require_sound(game.has(number), "a round that does not exist");
        return game.rounds[index_of(number)];
    }

    [[nodiscard]] Hand& hand(RoundNumber number, Participant who) const {
        Hand* found = round(number).hand_of(who);
        require_sound(found != nullptr, "a player who is not in the round");
        return *found;
    }

    void operator()(const Joined& fact) const {
        require_sound(count_of(game.players) < limits::max_players, "too many players");
        require_points(fact.player.starting_score);
        game.players.push_back(fact.player);
    }

    void operator()(const Seated& fact) const {
        require_table(game, fact.clockwise);
        for (const Participant who : fact.still_ranked)
            require_sound(game.has(who), "a player who is not in the game");
        game.seats = fact.clockwise;
        game.still_ranked = fact.still_ranked;
    }

    void operator()(const Planned& fact) const {
        const std::size_t kept = index_of(fact.first);
        require_sound(kept <= game.rounds.size() && kept + fact.rounds.size() <= limits::max_rounds,
                      "a plan that does not fit");
        for (const Round& planned : fact.rounds) require_valid(game, planned);
        game.rounds.resize(kept);
        game.rounds.insert(game.rounds.end(), fact.rounds.begin(), fact.rounds.end());
    }

    void operator()(const Enter& fact) const {
        require_number(fact.number, round(fact.round));
        Hand& entered = hand(fact.round, fact.who);
        require_sound(fact.phase != Phase::bid || !entered.has_no_bid, "a bid by a player who has none");
        entered[fact.phase] = fact.number;
    }

    void operator()(const MakeCall& fact) const {
        require_points(fact.value);
        hand(fact.round, fact.who).set_call(fact.name, fact.value);
    }

    void operator()(const FirstBidderChosen& fact) const {
        round(fact.round).first = hand(fact.round, fact.who).who;
    }

    void operator()(const BiddersAsked& fact) const {
        require_sound(!round(fact.round).closed, "a bid withdrawn from a closed round");
        for (Hand& each : round(fact.round).hands) {
            each.has_no_bid = std::ranges::count(fact.left_out, each.who) > 0;
            if (each.has_no_bid) each.bid.reset();
        }
    }

    void operator()(const BidWithdrawn& fact) const {
        require_sound(!round(fact.round).closed, "a bid withdrawn from a closed round");
        hand(fact.round, fact.who).bid.reset();
    }

    void operator()(const CallTrump& fact) const { round(fact.round).trump = fact.trump; }

    void operator()(const GiveBonus& fact) const {
        require_points(fact.points);
        hand(fact.round, fact.who).bonus = fact.points;
    }

    void operator()(const RoundClosed& fact) const {
        require_sound(round(fact.round).complete(), "a closed round with entries missing");
        round(fact.round).closed = true;
    }

    void operator()(const RoundWritten& fact) const {
        require_valid(game, fact.contents);
        round(fact.round) = fact.contents;
    }

    void operator()(const EndGame& /*fact*/) const { game.ended = true; }

    void operator()(const SetStartingScore& fact) const {
        require_sound(game.has(fact.who), "a player who is not in the game");
        require_points(fact.points);
        game.players[index_of(fact.who)].starting_score = fact.points;
    }

    void operator()(const ChangeRules& fact) const {
        // New hands, or a new target, replace whatever the table had said about the rounds left.
        if (fact.rules.hands != game.rules.hands || fact.rules.end.out != game.rules.end.out)
            game.last_round_fixed = false;
        game.rules = fact.rules;
    }

    void operator()(const Event& fact) const {
        require_sound(
            game.has(fact.who) && game.has(fact.other) && index_of(fact.round) <= limits::max_rounds,
            "a note about a player or a round that does not exist");
        update_table(fact);
        add_margin_note(fact);
    }

    void update_table(const Event& event) const {
        game.just_came_back.reset();
        switch (event.kind) {
            case Event::Kind::sat_out:
                game.attendance.sit_out(event.round, event.who);
                if (event.round == game.chosen_deal.round && !game.chosen_deal.dealer_before_sit_outs)
                    game.chosen_deal.dealer_before_sit_outs = event.other;
                break;
            case Event::Kind::came_back:
                game.attendance.come_back(event.round, event.who);
                game.just_came_back = event.who;
                break;
            case Event::Kind::redealt:
                game.attendance.bring_forward_to(event.round);
                game.chosen_deal = {event.round};
                break;
            case Event::Kind::dealer_changed: game.chosen_deal = {event.round}; break;
            case Event::Kind::replanned: game.last_round_fixed = true; break;
            case Event::Kind::joined:
            case Event::Kind::left:
            case Event::Kind::swapped:
            case Event::Kind::adjusted:
            case Event::Kind::rules_changed: break;
        }
    }

    void add_margin_note(const Event& event) const {
        if (event.kind == Event::Kind::redealt) {
            // Changes that were waiting for the next deal now apply to this one, so their notes move too.
            for (Event& earlier : game.events) {
                const bool for_next_deal = index_of(earlier.round) == index_of(event.round) + 1;
                if (for_next_deal && earlier.kind != Event::Kind::replanned) earlier.round = event.round;
            }
        }
        game.events.push_back(event);
    }
};

}  // namespace

void apply(Game& game, const Fact& fact) {
    std::visit(Applier{game}, fact);
}

}  // namespace ohhell
