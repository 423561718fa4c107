#include "app/present/player_face.hpp"

#include <algorithm>
#include <span>
#include "app/present/words/game_words.hpp"
#include "app/present/words/stats_words.hpp"
#include "model/stats/meetings.hpp"

namespace ohhell {
namespace {

struct OwnGame {
    GameId id{};
    int rank = 1;
};

std::vector<GameId> ids_of_own(std::span<const OwnGame> games) {
    std::vector<GameId> ids;
    for (const OwnGame& game : games) ids.push_back(game.id);
    return ids;
}

FigureCard form_card(const std::vector<OwnGame>& own) {
    constexpr std::size_t most_recent = 5;
    const auto recent = std::span(own).last(std::min(own.size(), most_recent));
    FigureCard card{.title = trn("Form: the last game", "Form: the last {} games", count_of(recent)),
                    .figure = wins_text(static_cast<int>(std::ranges::count(recent, 1, &OwnGame::rank))),
                    .link = {{}, ids_of_own(recent)}};
    for (const OwnGame& game : recent) {
        card.badges.push_back(game.rank == 1 ? Badge{ordinal(1), ColourRole::amber, ColourRole::on_amber}
                                             : Badge{ordinal(game.rank), ColourRole::drawn});
    }
    return card;
}

FigureCard best_card(const std::string& title, const std::string& figure, const Best& best) {
    return {.title = title,
            .figure = figure,
            .detail = joined({tr_preset(best.rules_name), best.when ? date_text(best.when) : ""}, " · "),
            .link = {{}, {best.game}}};
}

std::vector<FigureCard> player_figures(const Career& career, const std::vector<OwnGame>& own,
                                       const PlayerStats& stats, const std::vector<HandCount>& hands) {
    std::vector<OwnGame> won = own;
    std::erase_if(won, [](const OwnGame& game) { return game.rank > 1; });
    std::vector<FigureCard> cards{{.title = tr("Wins"),
                                   .figure = std::to_string(career.wins),
                                   .detail = trn("in {} game", "in {} games", career.games),
                                   .link = {{}, ids_of_own(won)}},
                                  {.title = tr("Win rate"),
                                   .figure = percent_text({career.wins, career.games}),
                                   .detail = trn("of {} game", "of {} games", career.games),
                                   .link = {{}, ids_of_own(own)}},
                                  form_card(own)};
    for (const Best& best : stats.best_games)
        cards.push_back(best_card(tr("Best game"), counted_points(best.figure), best));
    if (stats.bids.rounds > 0) {
        cards.push_back({.title = tr("Bids made"),
                         .figure = percent_text(stats.bids),
                         .detail = tr("of {}", trn("{} round", "{} rounds", stats.bids.rounds)),
                         .link = {{}, games_with(hands, [](const HandCount& /*hand*/) { return true; })}});
    }
    if (const Best& run = stats.longest_run; run.figure > 0)
        cards.push_back(best_card(tr("Most bids made in a row"),
                                  record_figure(RecordKind::bids_in_a_row, run.figure), run));
    return cards;
}

}  // namespace

PlayerFace player_face(const Career& career, const GameResults& games, const std::vector<HandCount>& hands,
                       const People& people) {
    const Person& person = people[career.player];
    if (career.games == 0) return {person, tr("No finished game yet")};

    std::vector<OwnGame> own;
    for (const GameResult& game : games) {
        if (const Finish* finish = game.finish_of(career.player)) own.push_back({game.id, finish->rank});
    }
    const PlayerStats stats = player_stats(career.player, games, hands);
    PlayerFace face{person,
                    career_text(career),
                    {person.name.whole, ids_of_own(own)},
                    player_figures(career, own, stats, hands),
                    bidding_charts(person, stats, hands)};
    for (FigureCard& card : face.figures) card.link.title = person.name.whole + " · " + card.title;
    face.charts.insert(face.charts.begin(), rating_chart(person, stats, face.all_games));

    for (const HeadToHead& results : stats.opponents) {
        const Person& opponent = people[results.opponent];
        GameLink link{tr("{} against {}", person.name.whole, opponent.name.whole), {}};
        for (const Meeting& meeting : meetings_of(career.player, results.opponent, games))
            link.games.push_back(meeting.game);
        face.opponents.push_back({opponent, results, link});
    }
    return face;
}

}  // namespace ohhell
