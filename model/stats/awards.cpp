#include "model/stats/awards.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>
#include "model/game/scoreboard.hpp"
#include "model/stats/race.hpp"
#include "model/stats/victory.hpp"

namespace ohhell {
namespace {

using AwardFigures = std::map<Award::Kind, int>;

struct AwardRule {
    Award::Kind kind;
    int least_figure;
};

constexpr auto award_rules = std::to_array<AwardRule>({
    {Award::Kind::perfect_game, fewest_rounds_for_perfect},
    {Award::Kind::boldest_bid, 3},
    {Award::Kind::best_at_ducking, 3},
    {Award::Kind::hot_streak, 4},
    {Award::Kind::front_runner, 3},
    {Award::Kind::so_close, 3},
    {Award::Kind::sharpest_bidder, 4},
    {Award::Kind::trick_collector, 6},
    {Award::Kind::cool_dealer, 2},
    {Award::Kind::trick_magnet, 3},
});

void count_hand_for_awards(AwardFigures& figures, const Round& round, const Hand& hand) {
    using enum Award::Kind;
    const int bid = hand.bid.value_or(0);
    const int tricks = hand.tricks.value_or(0);
    figures[trick_collector] += tricks;
    if (hand.has_no_bid) return;
    if (std::abs(tricks - bid) == 1) ++figures[so_close];
    if (tricks > bid) ++figures[trick_magnet];
    if (!hand.made()) return;
    figures[boldest_bid] = std::max(figures[boldest_bid], bid);
    if (bid == 0) ++figures[best_at_ducking];
    if (round.dealer == hand.who) ++figures[cool_dealer];
}

int rounds_alone_in_lead(const Game& game, const Race& race, Participant who) {
    int rounds = 0;
    for (std::size_t i = 0; i < static_cast<std::size_t>(race.rounds()); ++i) {
        const auto leads = [&](Participant player) { return race.behind(round_at(i), player) == 0; };
        if (game.rounds[i].hand_of(who) != nullptr && leads(who) &&
            std::ranges::count_if(game.participants(), leads) == 1)
            ++rounds;
    }
    return rounds;
}

/// Rounds that the player sat out count too.
int rounds_with_bids(const Game& game, Participant who) {
    return static_cast<int>(std::ranges::count_if(game.rounds, [&](const Round& round) {
        const Hand* hand = round.hand_of(who);
        return round.closed && (hand == nullptr || !hand->has_no_bid);
    }));
}

AwardFigures award_figures_of(const Game& game, const Race& race, const Standing& standing) {
    using enum Award::Kind;
    AwardFigures figures{{hot_streak, standing.longest_run}, {sharpest_bidder, standing.bids_made}};
    if (standing.bids_made == rounds_with_bids(game, standing.who))
        figures[perfect_game] = standing.bids_made;
    if (standing.rank > 1) figures[front_runner] = rounds_alone_in_lead(game, race, standing.who);
    for (const Round& round : game.rounds) {
        const Hand* hand = round.hand_of(standing.who);
        if (round.closed && hand != nullptr) count_hand_for_awards(figures, round, *hand);
    }
    return figures;
}

/// Whether an earlier award, with the same players and figure, is likely to be about the very same hands.
bool repeats_an_award(const Award& award, const std::vector<Award>& earlier) {
    using enum Award::Kind;
    const auto is_earned_too = [&](Award::Kind kind) {
        return std::ranges::count(earlier, Award{kind, award.players, award.figure}) > 0;
    };
    if (award.kind == trick_magnet) return is_earned_too(so_close);
    return (award.kind == hot_streak || award.kind == sharpest_bidder) &&
           (is_earned_too(perfect_game) || is_earned_too(hot_streak));
}

}  // namespace

std::vector<Award> earned_awards(const Game& game) {
    const Scoreboard board(game);
    const Race race(game);
    std::vector<AwardFigures> table;
    for (const Participant who : game.participants())
        table.push_back(award_figures_of(game, race, board.standing(who)));

    const std::size_t most_sharing = std::min<std::size_t>(3, game.players.size() / 2);
    std::vector<Award> earned;
    for (const AwardRule& rule : award_rules) {
        Award award{rule.kind, {}, rule.least_figure};
        for (const Participant who : game.participants()) {
            const int figure = table[index_of(who)][rule.kind];
            if (figure > award.figure) award = {rule.kind, {}, figure};
            if (figure == award.figure) award.players.push_back(who);
        }
        if (award.players.empty() || award.players.size() > most_sharing) continue;
        if (!repeats_an_award(award, earned)) earned.push_back(award);
    }
    return earned;
}

std::vector<Award> awards_for(const Game& game) {
    const Scoreboard board(game);
    std::vector<Award> earned = earned_awards(game);
    // A winner has the podium already, so the others come first. After that, an award to one player comes
    // before a shared one.
    std::ranges::stable_sort(earned, {}, [&](const Award& award) {
        const bool is_winners = std::ranges::all_of(
            award.players, [&](Participant who) { return board.standing(who).rank == 1; });
        return std::tuple(award.kind != Award::Kind::perfect_game, is_winners, award.players.size());
    });

    std::vector<Award> given;
    std::map<Participant, int> held;
    for (const int most_held : {0, 1}) {
        for (const Award& award : earned) {
            const bool may_have_it =
                std::ranges::all_of(award.players, [&](Participant who) { return held[who] <= most_held; });
            if (!may_have_it || given.size() == most_awards || std::ranges::count(given, award) > 0) continue;
            given.push_back(award);
            for (const Participant who : award.players) ++held[who];
        }
    }
    std::ranges::sort(given, {}, &Award::kind);
    return given;
}

}  // namespace ohhell
