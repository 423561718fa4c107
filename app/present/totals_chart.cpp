#include "app/present/totals_chart.hpp"

#include "app/present/player_names.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/game/scoreboard.hpp"

namespace ohhell {

ChartData totals_chart(const SavedGame& saved) {
    return totals_chart(saved, Scoreboard(saved.game()));
}

ChartData totals_chart(const SavedGame& saved, const Scoreboard& board) {
    const std::vector<PlayerNames> names = table_names(saved.game().players, saved.short_names);
    const Game& game = saved.game();
    ChartData chart{tr("round"), tr("points"), {}};
    for (const Participant who : game.participants()) {
        const PlayerNames& name = names.at(index_of(who));
        const std::string total = ' ' + points_text(board.standing(who).total);
        ChartLine line{name.whole + total,
                       text_colour_of(saved.colours.at(index_of(who))),
                       {std::nullopt},
                       name.brief + total};
        for (std::size_t i = 0; i < game.rounds.size() && game.rounds[i].closed; ++i) {
            const auto& score = board.score(round_at(i), who);
            if (score && !line.values.back()) line.values.back() = game.player(who).starting_score;
            line.values.push_back(score ? score->total : line.values.back());
        }
        if (!line.values.back()) line.values.back() = game.player(who).starting_score;
        chart.lines.push_back(line);
    }
    return chart;
}

}  // namespace ohhell
