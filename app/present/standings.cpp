#include "app/present/standings.hpp"

#include <algorithm>
#include <cstdlib>

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/game/scoreboard.hpp"

namespace ohhell {
namespace {

std::string distance_text(const StandingLine& line, const Standings& standings) {
    if (line.left_early) return tr("left early");
    const int behind = std::abs(standings.lines.front().points - line.points);
    if (behind > 0) return tr("{} behind", behind);
    return line.rank == 1 && standings.has_sole_leader ? tr("in front") : tr("level");
}

std::optional<LastHand> last_hand_of(const Game& game, const Scoreboard& board, Participant who) {
    const auto round = game.previous_round();
    if (!round) return std::nullopt;
    const auto& score = board.score(*round, who);
    if (!score) return std::nullopt;
    const Hand& hand = *game.round(*round).hand_of(who);
    return LastHand{hand.made(), tick_for(hand), gain_text(score->points)};
}

}  // namespace

const StandingLine& Standings::of(Participant who) const {
    return lines.at(
        static_cast<std::size_t>(std::ranges::find(lines, who, &StandingLine::who) - lines.begin()));
}

Standings standings_of(const Game& game, const std::vector<PlayerColour>& colours) {
    const Scoreboard board(game);
    Standings standings{.lines = {}, .has_sole_leader = board.leaders().size() == 1};
    for (const Standing& standing : board.ranking()) {
        const Participant who = standing.who;
        standings.lines.push_back({
            .who = who,
            .name = game.name_of(who),
            .colour = colours.empty() ? ColourRole::text : text_colour_of(colours.at(index_of(who))),
            .rank = standing.rank,
            .place = ordinal(standing.rank),
            .points = standing.total,
            .total = points_text(standing.total),
            .distance = {},
            .bids_made = tr("made {} of {}", standing.bids_made, standing.rounds_played),
            .has_played = standing.rounds_played > 0,
            .left_early = !game.is_seated(who),
            .last_hand = last_hand_of(game, board, who),
        });
    }
    for (StandingLine& line : standings.lines) line.distance = distance_text(line, standings);
    return standings;
}

Standings standings_of(const SavedGame& saved) {
    return standings_of(saved.game(), saved.colours);
}

std::string result_text(const SavedGame& saved, const std::string& game_name) {
    const Game& game = saved.game();
    std::vector<std::string> lines{game_name + ": " + verdict_text(game, Scoreboard(game)),
                                   about_text(saved)};
    const Standings standings = standings_of(saved);
    for (const StandingLine& line : standings.lines) {
        const std::string bids = line.has_played ? " (" + line.bids_made + ')' : "";
        lines.push_back(fmt::format("{}. {} {}{}", line.rank, line.name, line.total, bids));
    }
    lines.push_back(saved.note);
    return joined(lines, "\n");
}

}  // namespace ohhell
