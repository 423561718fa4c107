#include "db/store/players.hpp"

#include <algorithm>
#include <array>

#include "db/store/player_rows.hpp"

namespace ohhell {
namespace {

PlayerColour colour_in(const SQLite::Column& column) {
    return static_cast<PlayerColour>(column.getUInt() % player_colours);
}

KnownPlayer player_in(SQLite::Statement& row, const Name& name) {
    return {PlayerId{row.getColumn("id").getInt64()}, name, colour_in(row.getColumn("colour"))};
}

PlayerColour least_used_colour(SQLite::Database& database, const std::vector<Name>& table) {
    // Use at this table weighs more than any amount of use elsewhere.
    std::array<std::pair<int, int>, player_colours> uses{};
    SQLite::Statement all(database, "SELECT colour, count(*) FROM players GROUP BY colour");
    while (all.executeStep()) {
        uses.at(static_cast<std::size_t>(colour_in(all.getColumn(0)))).second = all.getColumn(1).getInt();
    }
    for (const Name& name : table) {
        if (const auto known = rows::find_player(database, name))
            ++uses.at(static_cast<std::size_t>(known->colour)).first;
    }
    return static_cast<PlayerColour>(std::ranges::min_element(uses) - uses.begin());
}

}  // namespace

std::optional<Name> rows::name_in(const SQLite::Column& column) {
    const auto name = Name::parse(column.getString());
    if (!name) return std::nullopt;
    return *name;
}

std::optional<KnownPlayer> rows::find_player(SQLite::Database& database, const Name& name) {
    SQLite::Statement query(database, "SELECT id, name, colour FROM players WHERE name_key = ?");
    query.bind(1, name.key());
    if (!query.executeStep()) return std::nullopt;
    return player_in(query, name_in(query.getColumn("name")).value_or(name));
}

KnownPlayer rows::remember_player(SQLite::Database& database, const Name& name,
                                  const std::vector<Name>& table) {
    if (auto known = find_player(database, name)) return *known;
    const PlayerColour colour = least_used_colour(database, table);
    SQLite::Statement insert(database, "INSERT INTO players (name, name_key, colour) VALUES (?, ?, ?)");
    insert.bind(1, name.text());
    insert.bind(2, name.key());
    insert.bind(3, static_cast<int>(colour));
    insert.exec();
    return {PlayerId{database.getLastInsertRowid()}, name, colour};
}

std::vector<PlayerColour> rows::table_colours(SQLite::Database& database,
                                              const std::vector<Player>& players) {
    std::vector<PlayerColour> colours;
    for (const Player& player : players) {
        const auto known = find_player(database, player.name);
        colours.push_back(known ? known->colour : PlayerColour{});
    }
    for (auto colour = colours.begin(); colour != colours.end(); ++colour) {
        if (std::find(colours.begin(), colour, *colour) == colour) continue;
        std::uint8_t free = 0;
        while (std::ranges::find(colours, PlayerColour{free}) != colours.end()) ++free;
        *colour = PlayerColour{free};
    }
    return colours;
}

std::vector<KnownPlayer> known_players(History& history) {
    std::vector<KnownPlayer> players;
    history.read([&](SQLite::Database& database) {
        SQLite::Statement query(database, R"sql(
            SELECT id, name, colour FROM players
            ORDER BY (SELECT max(game) FROM game_results WHERE player = players.id) DESC, id)sql");
        while (query.executeStep()) {
            if (const auto name = rows::name_in(query.getColumn("name")))
                players.push_back(player_in(query, *name));
        }
    });
    return players;
}

Name known_as(History& history, const Name& name) {
    std::optional<KnownPlayer> known;
    history.read([&](SQLite::Database& database) { known = rows::find_player(database, name); });
    return known ? known->name : name;
}

}  // namespace ohhell
