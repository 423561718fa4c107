#include "db/store/transfer.hpp"

#include <utility>

#include "db/formats/json/entry_json.hpp"
#include "db/store/backup/verify.hpp"
#include "db/store/game_rows.hpp"
#include "db/store/games.hpp"
#include "db/store/players.hpp"
#include "db/store/series.hpp"
#include "db/store/sql.hpp"
#include "model/rules/rules_toml.hpp"

namespace ohhell {

OutgoingGame load_outgoing_game(Database& history, GameId id) {
    return history.reading([&] {
        GameWithRecord loaded = load_game_with_record(history, id);
        require_agreement(history, id, loaded.saved.game());
        OutgoingGame outgoing{id, std::move(loaded.record), loaded.saved.game()};
        if (const auto found = find_series(history, loaded.saved.series)) outgoing.series = found->series;
        return outgoing;
    });
}

std::vector<Rules> rules_ever_played(Database& history, std::optional<GameId> only) {
    const std::string chosen =
        only ? "id = " + std::to_string(static_cast<std::int64_t>(*only)) : "binned_at IS NULL";
    return history.reading([&] {
        std::vector<Rules> all;
        for (Query row(history, "SELECT rules_toml FROM games WHERE " + chosen +
                                    " GROUP BY rules_toml ORDER BY min(id)");
             row.next();) {
            if (auto rules = read_stored_rules(row[0].getString())) all.push_back(std::move(*rules));
        }
        for (Query row(history, "SELECT entry FROM games CROSS JOIN entries ON game = id WHERE " + chosen +
                                    R"( AND number > 1 AND instr(entry, '"toml"'))");
             row.next();) {
            try {
                const Step step = std::get<Step>(entry_from_json(row[0].getString()));
                if (const auto* change = step.find<ChangeRules>()) all.push_back(change->rules);
            } catch (const DamagedLog&) {
                continue;
            }
        }
        return all;
    });
}

std::vector<PlayerRecord> player_records(Database& history) {
    return history.reading([&] {
        std::vector<PlayerRecord> records;
        for (const KnownPlayer& player : known_players(history, Hidden::included))
            records.push_back({player.name, player.colour, player.hidden, aliases_of(history, player.id),
                               player.short_name});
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

bool is_binned(Database& history, GameId id) {
    return history.reading([&] {
        return ask<bool>(history, "SELECT binned_at IS NOT NULL FROM games WHERE id = ?", id).value_or(false);
    });
}

std::vector<std::optional<Entry>> remains_of_log(Database& history, GameId id) {
    // A number beyond this is itself damaged.
    constexpr int longest_log = 1'000'000;
    return history.reading([&] {
        std::vector<std::optional<Entry>> remains;
        for (Query row(history,
                       "SELECT number, entry FROM entries WHERE game = ? AND number BETWEEN 1 AND ? ORDER BY "
                       "number",
                       id, longest_log);
             row.next();) {
            remains.resize(row[0].getUInt());
            try {
                remains.back() = entry_from_json(row[1].getString());
            } catch (const DamagedLog&) {
                continue;
            }
        }
        return remains;
    });
}

}  // namespace ohhell
