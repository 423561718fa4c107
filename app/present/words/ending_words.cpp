#include "app/present/words/ending_words.hpp"

#include <algorithm>
#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/stats/victory.hpp"

namespace ohhell {
namespace {

std::string tie_story(const Game& game, const Standings& standings) {
    if (game.rules.end.out || !game.rules.end.rank.empty()) return tr("by the house’s own ranking");
    const Points total = standings.lines.front().points;
    const auto leaver =
        std::ranges::find_if(standings.lines, [&](const StandingLine& line) { return line.points > total; });
    if (leaver != standings.lines.end() && !game.rules.scoring.lowest_wins)
        return tr("with {} each, after {} left early with {}", counted_points(total), leaver->name.whole,
                  leaver->total);
    const auto next =
        std::ranges::find_if(standings.lines, [](const StandingLine& line) { return line.rank > 1; });
    if (next == standings.lines.end() || next->points == total || !game.is_ranked(next->who))
        return tr("with {} each", counted_points(total));
    if (std::ranges::count(standings.lines, next->rank, &StandingLine::rank) > 1)
        return tr("with {} each, {} ahead of the next", counted_points(total),
                  std::abs(total - next->points));
    return tr("with {} each, {} ahead of {}", counted_points(total), std::abs(total - next->points),
              next->name.whole);
}

std::size_t index_of_round_won_with(const Game& game, Participant who, int bid) {
    const auto round = std::ranges::find_if(game.rounds, [&](const Round& each) {
        const Hand* hand = each.hand_of(who);
        return each.closed && hand != nullptr && hand->made() && hand->bid == bid;
    });
    return static_cast<std::size_t>(round - game.rounds.begin());
}

}  // namespace

std::string winners_headline(const Standings& standings) {
    constexpr std::size_t most_named = 3;
    std::vector<std::string> names;
    for (const StandingLine& line : standings.lines) {
        if (line.rank == 1) names.push_back(line.name.whole);
    }
    // TRANSLATORS: {0} is a name
    if (names.size() == 1) return tr("{0} wins", names.front());
    if (names.size() == standings.lines.size() && names.size() > 2) return tr("Everyone ties");
    if (names.size() > most_named) return tr("{} players share the win", names.size());
    return tr("{} share the win", all_of(names));
}

std::string story_text(const Game& game, const Standings& standings) {
    const auto victory = victory_in(game);
    if (!victory) return tie_story(game, standings);
    const std::string margin = counted_points(victory->margin);
    const int round = number_of(victory->round);
    switch (victory->manner) {
        using enum Victory::Manner;
        case last_one_in: return tr("as the last one left");
        case by_house_ranking:
            return tr("with {}, by the house’s own ranking", counted_points(standings.lines.front().points));
        case on_bids_made: return tr("on equal points, by making more bids");
        case after_leader_left:
            return tr("by {}, after {} left early with {}", margin, game.name_of(victory->other),
                      standings.of(victory->other).total);
        case in_tie_break: return tr("by {}, in a tie-break", margin);
        case despite_leaving: return tr("by {}, despite leaving early", margin);
        case perfect_on_last_hand: return tr("by {}, on the last hand of a perfect game", margin);
        case on_last_hand: return tr("by {}, taking the lead on the last hand", margin);
        case perfect: return tr("by {}, without missing a single bid", margin);
        case comeback: return tr("by {}, after being {} behind in round {}", margin, victory->deficit, round);
        case never_behind: return tr("by {}, without ever being behind", margin);
        case led_from: return tr("by {}, leading from round {} on", margin, round);
        case unknown: break;
    }
    // TRANSLATORS: follows "Ann wins", as in "by 6 points"
    return tr("by {}", margin);
}

std::string award_title(Award::Kind kind) {
    switch (kind) {
        using enum Award::Kind;
        case perfect_game: return tr("A perfect game");
        case boldest_bid: return tr("Boldest bid made");
        case best_at_ducking: return tr("Best at ducking");
        case hot_streak: return tr("Hot streak");
        case front_runner: return tr("Front runner");
        case so_close: return tr("So close");
        case sharpest_bidder: return tr("Sharpest bidder");
        case trick_collector: return tr("Trick collector");
        case cool_dealer: return tr("Coolest dealer");
        case trick_magnet: break;
    }
    return tr("Trick magnet");
}

// No award has a figure of 1, so none needs a singular.
std::string award_detail(const Award& award, const Game& game) {
    const int figure = award.figure;
    switch (award.kind) {
        using enum Award::Kind;
        case perfect_game: return tr("Made all {} bids", figure);
        case boldest_bid:
            if (award.players.size() > 1) return tricks_text(figure);
            return tr("{} tricks, in round {}", figure,
                      index_of_round_won_with(game, award.players.front(), figure) + 1);
        case best_at_ducking: return tr("Made {} bids of zero", figure);
        case hot_streak: return tr("Made {} bids in a row", figure);
        case front_runner: return tr("Led for {} rounds", figure);
        case so_close: return tr("One trick off, {} times", figure);
        case sharpest_bidder: return tr("Made {} bids", figure);
        case trick_collector: return tr("Took {} tricks", figure);
        case cool_dealer: return tr("Made {} bids as the dealer", figure);
        case trick_magnet: break;
    }
    return tr("Took too many, {} times", figure);
}

}  // namespace ohhell
