#include "db/store/transfer.hpp"

#include <utility>

#include "db/store/game_rows.hpp"
#include "db/store/games.hpp"
#include "db/store/players.hpp"
#include "db/store/series.hpp"
#include "db/store/sql.hpp"

namespace ohhell {

OutgoingGame load_outgoing_game(Database& history, GameId id) {
    return history.reading([&] {
        GameWithRecord loaded = load_game_with_record(history, id);
        OutgoingGame outgoing{id, std::move(loaded.record), loaded.saved.game()};
        if (const auto found = find_series(history, loaded.saved.series)) outgoing.series = found->series;
        return outgoing;
    });
}

std::vector<PlayerRecord> player_records(Database& history) {
    return history.reading([&] {
        std::vector<PlayerRecord> records;
        for (const KnownPlayer& player : known_players(history, Hidden::included))
            records.push_back({player.name, player.colour, player.hidden, aliases_of(history, player.id)});
        return records;
    });
}

std::vector<GameIdentity> game_identities(Database& history) {
    return history.reading([&] {
        std::vector<GameIdentity> games;
        Query row(history,
                  "SELECT id, uuid, fingerprint, started_at, started_precision FROM games ORDER BY id");
        while (row.next()) {
            games.push_back(
                {GameId{row[0].getInt64()}, row[1].getString(), row[2].getString(), rows::started_in(row)});
        }
        return games;
    });
}

StoredGameState stored_state_of(Database& history, GameId id) {
    return history.reading([&] {
        return StoredGameState{
            ask<bool>(history, "SELECT binned_at IS NOT NULL FROM games WHERE id = ?", id).value_or(false),
            ask<std::size_t>(history, "SELECT max(number) FROM entries WHERE game = ?", id).value_or(0)};
    });
}

}  // namespace ohhell
