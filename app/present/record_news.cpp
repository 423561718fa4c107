#include "app/present/record_news.hpp"

#include <algorithm>
#include "app/present/series_ending.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/stats_words.hpp"
#include "app/present/words/tr.hpp"

namespace ohhell {

std::vector<std::string> record_news(Database& history, GameId id, const Progress& progress) {
    const GameResults games = load_results_with_comebacks(history, {}, progress);
    const auto game = std::ranges::find(games, id, &GameResult::id);
    if (game == games.end()) return {};
    const People people(Roster(history), GameResults{*game});

    std::vector<std::string> lines;
    std::vector<PersonalBest> bests = personal_bests(id, games);
    for (const BrokenRecord& broken : records_broken(id, games)) {
        const Record& record = broken.record;
        // TRANSLATORS: the record, who holds it, its value, and its old value
        lines.push_back(tr("{}: {}, {} (it was {})", record_title(broken.kind, game->scoring),
                           people.names_of(record.players), record_figure(broken.kind, record.value),
                           points_text(broken.was)));
        if (broken.kind != RecordKind::highest_score) continue;
        std::erase_if(bests, [&](const PersonalBest& best) { return best.total == record.value; });
    }
    if (bests.size() == 1) {
        const PersonalBest& best = bests.front();
        lines.push_back(tr("{}: {}, {} (it was {})", tr("Personal best"), people[best.player].name.whole,
                           counted_points(best.total), points_text(best.was)));
    } else if (!bests.empty()) {
        std::vector<PlayerId> players;
        for (const PersonalBest& best : bests) players.push_back(best.player);
        lines.push_back(tr("Personal bests for {}", people.names_of(players)));
    }
    return lines;
}

Ending whole_ending(Database& history, const SavedGame& saved, const Progress& progress) {
    Ending ending = ending_of(saved);
    ending.series = series_card(history, saved);
    ending.records = record_news(history, saved.id, progress);
    return ending;
}

}  // namespace ohhell
