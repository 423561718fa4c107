#include "db/store/games.hpp"

#include <SQLiteCpp/VariadicBind.h>

#include <boost/uuid/random_generator.hpp>
#include <boost/uuid/uuid_io.hpp>

#include "db/store/entry_json.hpp"
#include "db/store/game_rows.hpp"
#include "db/store/player_rows.hpp"
#include "model/game/scoreboard.hpp"
#include "model/rules/presets.hpp"
#include "model/rules/rules_toml.hpp"

namespace ohhell {
namespace {

using Cause = StoreError::Cause;

template <class Enum>
std::int64_t raw(Enum value) {
    return static_cast<std::int64_t>(value);
}

/// Links everyone who joins in this step to a stored player, and gives them that player's spelling.
void write_joins(SQLite::Database& database, GameId id, std::int64_t entry, const Game& before, Step& step) {
    std::vector<Name> table;
    for (const Player& player : before.players) table.push_back(player.name);
    for (const Fact& fact : step) {
        if (const auto* joined = std::get_if<Joined>(&fact)) table.push_back(joined->player.name);
    }
    for (std::size_t i = 0; i < step.size(); ++i) {
        auto* joined = std::get_if<Joined>(&step[i]);
        if (joined == nullptr) continue;
        const KnownPlayer known = rows::remember_player(database, joined->player.name, table);
        joined->player.name = known.name;
        SQLite::Statement insert(database,
                                 "INSERT INTO joins (game, entry, fact, player) VALUES (?, ?, ?, ?)");
        SQLite::bind(insert, raw(id), entry, raw(i), raw(known.id));
        insert.exec();
    }
}

/// Returns the entry as it was stored.
Entry write_entry(SQLite::Database& database, GameId id, const Game& before, Entry entry, Instant at) {
    SQLite::Statement last(database, "SELECT coalesce(max(number), 0) FROM entries WHERE game = ?");
    last.bind(1, raw(id));
    last.executeStep();
    const std::int64_t number = last.getColumn(0).getInt64() + 1;

    if (auto* step = std::get_if<Step>(&entry)) write_joins(database, id, number, before, *step);
    SQLite::Statement insert(database, "INSERT INTO entries (game, number, at, entry) VALUES (?, ?, ?, ?)");
    SQLite::bind(insert, raw(id), number, raw(at), entry_to_json(entry));
    insert.exec();
    return entry;
}

/// Writes all that follows from the log having grown, and raises the revision.
void write_derived(SQLite::Database& database, SavedGame& saved, const Game& before, Instant at) {
    const Game& game = saved.game();
    saved.revision = Revision{raw(saved.revision) + 1};
    saved.touched = at;
    saved.finished = game.finished() ? std::optional(saved.finished.value_or(at)) : std::nullopt;
    if (game.players != before.players) saved.colours = rows::table_colours(database, game.players);

    SQLite::Statement update(database, R"sql(
        UPDATE games SET revision = ?, touched_at = ?, rounds_played = ?, rounds_planned = ?, finished_at = ?
        WHERE id = :id)sql");
    SQLite::bind(update, raw(saved.revision), raw(at), game.rounds_played(), count_of(game.rounds));
    if (saved.finished) update.bind(5, raw(*saved.finished));
    update.bind(":id", raw(saved.id));
    update.exec();
    rows::write_results(database, saved.id, before, game);
}

std::vector<TimedEntry> read_entries(SQLite::Database& database, GameId id) {
    std::vector<TimedEntry> entries;
    SQLite::Statement log(database, "SELECT number, entry, at FROM entries WHERE game = ? ORDER BY number");
    log.bind(1, raw(id));
    while (log.executeStep()) {
        if (log.getColumn(0).getInt64() != count_of(entries) + 1) throw DamagedLog("an entry is missing");
        entries.push_back({rows::instant_in(log.getColumn(2)).value_or(Instant{}),
                           entry_from_json(log.getColumn(1).getString())});
    }

    SQLite::Statement joins(database, R"sql(
        SELECT entry - 1, fact, name FROM joins JOIN players ON players.id = player WHERE game = ?)sql");
    joins.bind(1, raw(id));
    while (joins.executeStep()) {
        const std::size_t entry = joins.getColumn(0).getUInt();
        const std::size_t fact = joins.getColumn(1).getUInt();
        Step* step = entry < entries.size() ? std::get_if<Step>(&entries[entry].entry) : nullptr;
        Joined* joined =
            step != nullptr && fact < step->size() ? std::get_if<Joined>(&(*step)[fact]) : nullptr;
        if (joined == nullptr) throw DamagedLog("a player who never joined");
        joined->player.name = rows::name_in(joins.getColumn(2)).value_or(joined->player.name);
    }
    return entries;
}

SavedGame read_game(SQLite::Database& database, GameId id, SQLite::Statement& row) {
    const auto rules = read_stored_rules(row.getColumn("rules_toml").getString());
    if (!rules) throw DamagedLog("rules that cannot be read");
    std::vector<Entry> entries;
    for (TimedEntry& timed : read_entries(database, id)) entries.push_back(std::move(timed.entry));
    SavedGame saved{.id = id,
                    .revision = Revision{row.getColumn("revision").getInt64()},
                    .log = GameLog(*rules, entries),
                    .rules_label = row.getColumn("rules_label").getString(),
                    .started = rows::started_in(row),
                    .touched = rows::instant_in(row.getColumn("touched_at")).value_or(Instant{}),
                    .finished = rows::instant_in(row.getColumn("finished_at"))};
    saved.colours = rows::table_colours(database, saved.game().players);
    // Damage that stops the scoring must show now, not while the window draws.
    static_cast<void>(Scoreboard(saved.game()));
    return saved;
}

}  // namespace

SavedGame start_game(History& history, const Rules& rules, const Step& opening, Instant at) {
    std::optional<SavedGame> saved;
    history.write([&](SQLite::Database& database) {
        SQLite::Statement insert(database, R"sql(
            INSERT INTO games (uuid, rules_toml, rules_label, rules_name, started_at, started_precision, touched_at)
            VALUES (?1, ?2, ?3, ?4, ?5, 'second', ?5))sql");
        SQLite::bind(insert, to_string(boost::uuids::random_generator()()), write_rules(rules),
                     label_of(rules), rules.name, raw(at));
        insert.exec();
        const GameId id{database.getLastInsertRowid()};

        const Game before{rules};
        saved = SavedGame{.id = id,
                          .log = GameLog(rules, {write_entry(database, id, before, opening, at)}),
                          .rules_label = label_of(rules),
                          .started = When{at}};
        write_derived(database, *saved, before, at);
    });
    return std::move(saved).value();  // NOLINT(bugprone-unchecked-optional-access): set, or write() threw
}

void append_entry(History& history, SavedGame& saved, const Entry& entry, Instant at) {
    if (const auto* step = std::get_if<Step>(&entry); step != nullptr && step->empty()) return;
    SavedGame next = saved;
    history.write([&](SQLite::Database& database) {
        // Locks alone would let a second window save over what the first has entered.
        SQLite::Statement stored(database, "SELECT 1 FROM games WHERE id = ? AND revision = ?");
        SQLite::bind(stored, raw(saved.id), raw(saved.revision));
        if (!stored.executeStep()) throw StoreError(Cause::stale, history.file());

        next.log.append(write_entry(database, saved.id, saved.game(), entry, at));
        write_derived(database, next, saved.game(), at);
    });
    saved = std::move(next);
}

SavedGame load_game(History& history, GameId id) {
    std::optional<SavedGame> saved;
    history.read([&](SQLite::Database& database) {
        SQLite::Statement row(database, "SELECT * FROM games WHERE id = ?");
        row.bind(1, raw(id));
        try {
            if (row.executeStep()) saved = read_game(database, id, row);
        } catch (const DamagedLog& damage) {
            throw StoreError(Cause::damaged_game, history.file(), damage.what());
        }
    });
    if (!saved) throw StoreError(Cause::no_such_game, history.file(), std::to_string(raw(id)));
    return std::move(*saved);
}

std::vector<TimedEntry> load_entries(History& history, GameId id) {
    std::vector<TimedEntry> entries;
    history.read([&](SQLite::Database& database) {
        try {
            entries = read_entries(database, id);
        } catch (const DamagedLog& damage) {
            throw StoreError(Cause::damaged_game, history.file(), damage.what());
        }
    });
    return entries;
}

}  // namespace ohhell
