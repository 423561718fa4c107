#include "db/store/players.hpp"

#include <algorithm>
#include <array>

#include "db/store/game_rows.hpp"
#include "db/store/game_writes.hpp"

namespace ohhell {
namespace {

PlayerColour colour_in(const SQLite::Column& column) {
    return static_cast<PlayerColour>(column.getUInt() % player_colours);
}

KnownPlayer player_in(const Query& row, const Name& name) {
    return {PlayerId{row["id"].getInt64()}, name, colour_in(row["colour"]), row["hidden"].getInt() != 0,
            rows::name_in(row["short_name"])};
}

PlayerColour least_used_colour(Database& history, const std::vector<Name>& table) {
    // For each colour: its uses at this table, and then among all players. Pairs compare in that order.
    std::array<std::pair<int, int>, player_colours> uses{};
    for (Query all(history, "SELECT colour, count(*) FROM players GROUP BY colour"); all.next();)
        uses.at(static_cast<std::size_t>(colour_in(all[0]))).second = all[1].getInt();
    for (const Name& name : table) {
        if (const auto known = find_player(history, name))
            ++uses.at(static_cast<std::size_t>(known->colour)).first;
    }
    return static_cast<PlayerColour>(std::ranges::min_element(uses) - uses.begin());
}

/// A window that has one of their games open must load it again before it writes.
void outdate_games_of(Database& history, PlayerId player) {
    execute(history,
            "UPDATE games SET revision = revision + 1 WHERE id IN (SELECT game FROM joins WHERE player = ?)",
            player);
}

/// Whether both are in the game, or would be once all that was undone is redone.
bool could_both_be_in(Database& history, GameId id, PlayerId one, PlayerId other) {
    try {
        GameLog log = load_game(history, id).log;
        while (log.redoable() != nullptr) log.append(Redo{});
        const auto is_one_of_them = [&](const Player& player) {
            const auto known = find_player(history, player.name);
            return known && (known->id == one || known->id == other);
        };
        return std::ranges::count_if(log.game().players, is_one_of_them) > 1;
    } catch (const StoreError& error) {
        if (!error.is_about_one_game()) throw;
        return true;
    }
}

bool have_met(Database& history, PlayerId one, PlayerId other) {
    Query row(history,
              "SELECT game FROM joins WHERE player = ? INTERSECT SELECT game FROM joins WHERE player = ?",
              one, other);
    while (row.next()) {
        if (could_both_be_in(history, GameId{row[0].getInt64()}, one, other)) return true;
    }
    return false;
}

}  // namespace

std::optional<KnownPlayer> find_player(Database& history, const Name& name) {
    return history.reading([&]() -> std::optional<KnownPlayer> {
        Query row(history,
                  "SELECT * FROM players WHERE name_key = ?1 OR id = (SELECT player FROM aliases WHERE "
                  "name_key = ?1)",
                  name.key());
        if (!row.next()) return std::nullopt;
        return player_in(row, rows::name_in(row["name"]).value_or(name));
    });
}

Name known_as(Database& history, const Name& name) {
    const auto known = find_player(history, name);
    return known ? known->name : name;
}

KnownPlayer remember_player(Database& history, const Name& name, const std::vector<Name>& table) {
    return history.writing([&] {
        if (auto known = find_player(history, name)) return *known;
        const PlayerColour colour = least_used_colour(history, table);
        const auto id = ask<PlayerId>(
            history, "INSERT INTO players (name, name_key, colour) VALUES (?, ?, ?) RETURNING id",
            name.text(), name.key(), colour);
        return KnownPlayer{id.value(), name, colour};
    });
}

std::vector<KnownPlayer> known_players(Database& history, Hidden hidden) {
    return history.reading([&] {
        std::vector<KnownPlayer> players;
        Query row(history, R"sql(
            SELECT * FROM players WHERE ? OR NOT hidden
            ORDER BY (SELECT max(game) FROM game_results WHERE player = players.id) DESC, id)sql",
                  hidden);
        while (row.next()) {
            if (const auto name = rows::name_in(row["name"])) players.push_back(player_in(row, *name));
        }
        return players;
    });
}

std::vector<Name> aliases_of(Database& history, PlayerId player) {
    return history.reading([&] {
        std::vector<Name> names;
        for (Query row(history, "SELECT name FROM aliases WHERE player = ? ORDER BY name_key", player);
             row.next();) {
            if (const auto name = rows::name_in(row[0])) names.push_back(*name);
        }
        return names;
    });
}

std::vector<PlayerColour> table_colours(Database& history, const std::vector<Player>& players) {
    std::vector<PlayerColour> colours;
    for (const Player& player : players) {
        const auto known = find_player(history, player.name);
        colours.push_back(known ? known->colour : PlayerColour{});
    }
    // A colour that an earlier player has is replaced by the first that nobody has.
    for (auto colour = colours.begin(); colour != colours.end(); ++colour) {
        if (std::find(colours.begin(), colour, *colour) == colour) continue;
        std::uint8_t free = 0;
        while (std::ranges::find(colours, PlayerColour{free}) != colours.end()) ++free;
        *colour = PlayerColour{free};
    }
    return colours;
}

std::vector<std::optional<Name>> short_names_of(Database& history, const std::vector<Player>& players) {
    std::vector<std::optional<Name>> names;
    for (const Player& player : players) {
        const auto known = find_player(history, player.name);
        names.push_back(known ? known->short_name : std::nullopt);
    }
    return names;
}

bool change_player(Database& history, const KnownPlayer& player) {
    return history.writing([&] {
        if (const auto owner = find_player(history, player.name); owner && owner->id != player.id)
            return false;
        execute(history, "DELETE FROM aliases WHERE name_key = ?", player.name.key());
        execute(
            history,
            "UPDATE players SET name = ?, name_key = ?, colour = ?, hidden = ?, short_name = ? WHERE id = ?",
            player.name.text(), player.name.key(), player.colour, player.hidden,
            player.short_name ? std::optional(player.short_name->text()) : std::nullopt, player.id);
        outdate_games_of(history, player.id);
        return true;
    });
}

bool merge_players(Database& history, PlayerId gone, PlayerId kept) {
    return history.writing([&] {
        if (gone == kept || have_met(history, gone, kept)) return false;
        outdate_games_of(history, gone);
        for (const std::string table : {"joins", "game_results", "aliases"})
            execute(history, "UPDATE " + table + " SET player = ? WHERE player = ?", kept, gone);
        execute(history, "INSERT INTO aliases SELECT name_key, name, ? FROM players WHERE id = ?", kept,
                gone);
        execute(history,
                "UPDATE players SET short_name = (SELECT short_name FROM players WHERE id = ?) WHERE id = ? "
                "AND short_name IS NULL",
                gone, kept);
        execute(history, "DELETE FROM players WHERE id = ?", gone);
        return true;
    });
}

bool replace_player(Database& history, GameId id, Participant wrong, const Name& right) {
    return history.writing([&] {
        const Game game = load_game(history, id).game();
        const PlayerId gone = find_player(history, game.player(wrong).name).value().id;
        const auto known = find_player(history, right);
        if (known && (known->id == gone || could_both_be_in(history, id, gone, known->id))) return false;

        std::vector<Name> table;
        for (const Player& player : game.players) table.push_back(player.name);
        const PlayerId kept = remember_player(history, right, table).id;
        for (const std::string rows : {"joins", "game_results"})
            execute(history, "UPDATE " + rows + " SET player = ? WHERE player = ? AND game = ?", kept, gone,
                    id);
        execute(history, "UPDATE games SET revision = revision + 1 WHERE id = ?", id);
        execute(history, R"sql(
DELETE FROM players WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM joins WHERE player = ?1)
    AND NOT EXISTS (SELECT 1 FROM aliases WHERE player = ?1))sql",
                gone);
        return true;
    });
}

void add_alias(Database& history, const Name& alias, PlayerId player) {
    history.writing([&] {
        if (!find_player(history, alias))
            execute(history, "INSERT INTO aliases VALUES (?, ?, ?)", alias.key(), alias.text(), player);
    });
}

}  // namespace ohhell
