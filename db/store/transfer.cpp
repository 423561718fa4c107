#include "db/store/transfer.hpp"

#include <string_view>
#include <utility>

#include "db/store/games.hpp"
#include "db/store/players.hpp"
#include "db/store/series.hpp"
#include "db/store/sql.hpp"

namespace ohhell {
namespace {

std::optional<FoundGame> find_game(Database& history, std::string_view sql, const std::string& key) {
    return history.reading([&]() -> std::optional<FoundGame> {
        Query row(history, sql, key);
        if (!row.next()) return std::nullopt;
        return FoundGame{GameId{row[0].getInt64()}, !row[1].isNull()};
    });
}

}  // namespace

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

std::optional<FoundGame> find_game_by_uuid(Database& history, const std::string& uuid) {
    return find_game(history, "SELECT id, binned_at FROM games WHERE uuid = ?", uuid);
}

std::optional<FoundGame> find_game_by_fingerprint(Database& history, const std::string& fingerprint) {
    return find_game(history, "SELECT id, binned_at FROM games WHERE fingerprint = ?", fingerprint);
}

}  // namespace ohhell
