#include "app/present/standings.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/game/scoreboard.hpp"

namespace ohhell {
namespace {

std::string position_text(const Game& game, const StandingLine& line, const Standings& standings) {
    if (!game.is_ranked(line.who)) return tr("Left early");
    if (line.is_out) return tr("{}, out", line.place);
    if (line.rank == 1) return standings.has_sole_leader ? tr("Leading") : tr("Joint leader");
    const int lead = standings.lines.front().points - line.points;
    const int behind = game.rules.scoring.lowest_wins ? -lead : lead;
    // The house ranks by more than the totals.
    if (behind < 0) return line.place;
    // The leader has no seat on the page that would show who it is.
    if (const StandingLine& leader = standings.lines.front(); leader.left_early && behind > 0)
        return tr("{}, {} behind {}", line.place, behind, leader.name.brief);
    return behind > 0 ? tr("{}, {} behind", line.place, behind) : tr("{}, on equal points", line.place);
}

std::optional<LastHand> last_hand_of(const Game& game, const Scoreboard& board, Participant who) {
    const auto round = game.previous_round();
    if (!round) return std::nullopt;
    const auto& score = board.score(*round, who);
    if (!score) return std::nullopt;
    const Hand& hand = *game.round(*round).hand_of(who);
    return LastHand{hand.made(), tick_for(hand), gain_text(score->points)};
}

Standings standings_with(const Game& game, Scoreboard scored, const std::vector<PlayerNames>& names) {
    Standings standings{.lines = {}, .board = std::make_shared<const Scoreboard>(std::move(scored))};
    const Scoreboard& board = *standings.board;
    standings.has_sole_leader = board.leaders().size() == 1;
    for (const Standing& standing : board.ranking()) {
        const Participant who = standing.who;
        standings.lines.push_back({
            .who = who,
            .name = names.at(index_of(who)),
            .rank = standing.rank,
            .place = ordinal(standing.rank),
            .points = standing.total,
            .total = points_text(standing.total),
            .position = {},
            .bids_made = trn("made {1} of {0} bid", "made {1} of {0} bids", standing.rounds_played,
                             standing.bids_made),
            .has_played = standing.rounds_played > 0,
            .left_early = !game.is_seated(who),
            .is_out = standing.out_after.has_value(),
            .last_hand = last_hand_of(game, board, who),
        });
    }
    for (StandingLine& line : standings.lines) line.position = position_text(game, line, standings);
    return standings;
}

}  // namespace

Text StandingLine::badge_and_name() const {
    constexpr double badge_scale = 0.8;
    return {badge(name.initials, fill, badge_scale), bold(' ' + name.whole, colour)};
}

const StandingLine& Standings::of(Participant who) const {
    return lines.at(
        static_cast<std::size_t>(std::ranges::find(lines, who, &StandingLine::who) - lines.begin()));
}

Standings standings_of(const Game& game) {
    return standings_with(game, Scoreboard(game), table_names(game.players));
}

Standings standings_of(const SavedGame& saved) {
    return standings_of(saved, Scoreboard(saved.game()));
}

Standings standings_of(const SavedGame& saved, Scoreboard board) {
    Standings standings =
        standings_with(saved.game(), std::move(board), table_names(saved.game().players, saved.short_names));
    for (StandingLine& line : standings.lines) {
        line.colour = text_colour_of(saved.colours.at(index_of(line.who)));
        line.fill = fill_of(saved.colours.at(index_of(line.who)));
    }
    return standings;
}

std::string result_text(const SavedGame& saved, const std::string& game_name) {
    const Game& game = saved.game();
    std::vector<std::string> lines{game_name + ": " + verdict_text(game, Scoreboard(game)),
                                   about_text(saved)};
    const Standings standings = standings_of(saved);
    for (const StandingLine& line : standings.lines) {
        const std::string bids = line.has_played ? " (" + line.bids_made + ')' : "";
        lines.push_back(fmt::format("{}. {} {}{}", line.rank, line.name.whole, line.total, bids));
    }
    lines.push_back(saved.note);
    return joined(lines, "\n");
}

}  // namespace ohhell
