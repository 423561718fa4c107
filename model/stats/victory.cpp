#include "model/stats/victory.hpp"

#include <algorithm>
#include <vector>
#include "model/game/scoreboard.hpp"
#include "model/stats/race.hpp"

namespace ohhell {
namespace {

bool played_last_round(const Game& game, Participant who) {
    const auto last = game.previous_round();
    return last && game.round(*last).hand_of(who) != nullptr;
}

/// The first round from which the player was never behind again.
RoundNumber lead_taken_in(const Race& race, Participant who) {
    auto index = static_cast<std::size_t>(race.rounds());
    while (index > 0 && race.behind(round_at(index - 1), who) == 0) --index;
    return round_at(index);
}

/// Fills in the manner of a win that was decided by play alone.
Victory with_course_of_play(Victory victory, const Game& game, const Standing& winner) {
    using enum Victory::Manner;
    const Race race(game);
    if (race.rounds() < 2 || winner.rounds_played == 0) return victory;

    const auto comeback_made = race.furthest_behind(winner.who);
    victory.round = lead_taken_in(race, winner.who);
    const Points half_a_round = std::abs(winner.total) / (2 * race.rounds());
    const bool took_lead_last = comeback_made && number_of(victory.round) == race.rounds();
    if (winner.bids_made == race.rounds() && race.rounds() >= fewest_rounds_for_perfect) {
        victory.manner = took_lead_last ? perfect_on_last_hand : perfect;
    } else if (took_lead_last) {
        victory.manner = on_last_hand;
    } else if (comeback_made && comeback_made->deficit >= std::max(victory.margin, half_a_round)) {
        victory.manner = comeback;
        victory.deficit = comeback_made->deficit;
        victory.round = comeback_made->round;
    } else {
        victory.manner = victory.round == round_at(0) ? never_behind : led_from;
    }
    return victory;
}

}  // namespace

std::optional<Victory> victory_in(const Game& game) {
    using enum Victory::Manner;
    const std::vector<Standing> ranking = Scoreboard(game).ranking();
    const Standing& winner = ranking.at(0);
    if (ranking.at(1).rank == 1) return std::nullopt;

    Victory victory{.winner = winner.who, .margin = std::abs(winner.total - ranking[1].total)};
    const auto leaver = std::ranges::find_if(ranking, [&](const Standing& other) {
        // Where the lowest wins, a total from fewer rounds is nothing to tell of.
        const bool can_be_compared = !game.rules.scoring.lowest_wins || played_last_round(game, other.who);
        return can_be_compared && !game.is_ranked(other.who) &&
               merit_of(game, other).total > merit_of(game, winner).total;
    });
    const auto last_round = game.previous_round();
    const bool has_better_total =
        game.rules.scoring.lowest_wins ? winner.total < ranking[1].total : winner.total > ranking[1].total;
    if (!winner.out_after && ranking[1].out_after) {
        victory.manner = last_one_in;
    } else if (!has_better_total && game.is_ranked(ranking[1].who) &&
               (winner.rank_values != ranking[1].rank_values || winner.out_after != ranking[1].out_after)) {
        victory.manner = by_house_ranking;
    } else if (victory.margin == 0) {
        victory.manner = on_bids_made;
    } else if (leaver != ranking.end()) {
        victory.manner = after_leader_left;
        victory.other = leaver->who;
    } else if (last_round && game.round(*last_round).tie_break) {
        victory.manner = in_tie_break;
    } else if (!game.is_seated(winner.who)) {
        victory.manner = despite_leaving;
    } else {
        return with_course_of_play(victory, game, winner);
    }
    return victory;
}

}  // namespace ohhell
