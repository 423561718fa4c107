#pragma once

#include <algorithm>
#include <vector>
#include "model/game/transcript.hpp"
#include "tests/db/history_file.hpp"
#include "tests/support/property.hpp"
#include "tests/support/random_play.hpp"

namespace ohhell::test {

/// What the test itself remembers of a game, apart from the history.
struct Remembered {
    GameId id{};
    int day = 0;
    Game game;
    /// By participant, following every merge.
    Strings names;
    bool deleted = false;
};

inline Remembered add_random_game(Database& history) {
    const int day = pick(0, 5);
    const std::vector<Name> everybody = names(limits::max_players);
    SavedGame saved = [&] {
        if (one_in(4)) {
            const auto first = static_cast<std::size_t>(pick(0, 9));
            const Step totals =
                must(transcribe_totals({{everybody[first], pick(0, 2)}, {everybody[first + 2], pick(0, 2)}}));
            return load_game(history,
                             add_game(history, {three_hands(), {{evening, totals}}, When{days_later(day)}}));
        }
        Table table = random_table();
        for (int moves = one_in(4) ? 5 : 120; moves > 0 && !table.game().finished(); --moves) {
            table.play(random_move(table.game()));
            if (moves == 6 && !table.game().finished()) table.play(EndGame{});
            if (moves > 7 && one_in(12) && table.log().undoable() != nullptr) table.undo();
        }
        return history.writing([&] { return store(history, table, days_later(day)); });
    }();
    Strings seated;
    for (const Player& player : saved.game().players) seated.push_back(player.name.text());
    return {saved.id, day, saved.game(), seated};
}

inline void merge_at_random(Database& history, std::vector<Remembered>& games) {
    const std::vector<KnownPlayer> known = known_players(history);
    const KnownPlayer gone = pick_from(known);
    const KnownPlayer kept = pick_from(known);
    const bool met = std::ranges::any_of(games, [&](const Remembered& game) {
        return std::ranges::count(game.names, gone.name.text()) > 0 &&
               std::ranges::count(game.names, kept.name.text()) > 0;
    });
    require(merge_players(history, gone.id, kept.id) == (!met && gone.id != kept.id),
            "only two who never met are merged");
    for (Remembered& game : games) {
        if (!met) std::ranges::replace(game.names, gone.name.text(), kept.name.text());
    }
}

}  // namespace ohhell::test
