#include "db/store/games.hpp"

#include <boost/uuid/random_generator.hpp>
#include <boost/uuid/uuid_io.hpp>

#include "db/formats/json/entry_json.hpp"
#include "db/store/game_rows.hpp"
#include "db/store/game_writes.hpp"
#include "db/system/clock.hpp"
#include "db/system/last_answer.hpp"
#include "model/rules/presets.hpp"
#include "model/rules/rules_toml.hpp"
#include "model/rules/scoring_key.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

using Cause = StoreError::Cause;

/// What a game's row holds of its rules.
struct RulesColumns {
    std::string toml;
    std::string label;
    std::string scoring;
};

/// Remembers the last answer, because an import brings thousands of games with the same rules.
RulesColumns columns_of(const Rules& rules) {
    static LastAnswer<Rules, RulesColumns> last;
    return last.to(rules, [&] {
        return RulesColumns{write_rules(rules), label_of(rules), scoring_key(rules).stored()};
    });
}

/// The column `rules_toml` keeps the rules that the game began under. The lists and statistics go by those
/// that are in force.
void write_rules_in_force(Database& history, GameId id, const Rules& rules) {
    const RulesColumns columns = columns_of(rules);
    execute(history, "UPDATE games SET rules_label = ?, rules_name = ?, scoring = ? WHERE id = ?",
            columns.label, rules.name, columns.scoring, id);
}

std::vector<TimedEntry> read_entries(Database& history, GameId id) {
    std::vector<TimedEntry> entries;
    for (Query row(history, "SELECT number, at, entry FROM entries WHERE game = ? ORDER BY number", id);
         row.next();) {
        if (row[0].getInt64() != count_of(entries) + 1) throw DamagedLog("an entry is missing");
        entries.push_back(
            {rows::instant_in(row[1]).value_or(Instant{}), entry_from_json(row[2].getString())});
    }

    Query row(history,
              "SELECT entry - 1, fact, name FROM joins JOIN players ON players.id = player WHERE game = ?",
              id);
    while (row.next()) {
        const std::size_t entry = row[0].getUInt();
        const std::size_t fact = row[1].getUInt();
        Step* step = entry < entries.size() ? std::get_if<Step>(&entries[entry].entry) : nullptr;
        Joined* joined =
            step != nullptr && fact < step->facts.size() ? std::get_if<Joined>(&step->facts[fact]) : nullptr;
        if (joined == nullptr) throw DamagedLog("a player who never joined");
        joined->player.name = rows::name_in(row[2]).value_or(joined->player.name);
    }
    return entries;
}

std::size_t stored_hash_of(Database& history, GameId id) {
    Query row(history, R"sql(
        SELECT uuid || rules_toml || (SELECT group_concat(entry) FROM entries WHERE game = ?1)
        FROM games WHERE id = ?1)sql",
              id);
    return std::hash<std::string>()(row.next() ? row[0].getString() : "");
}

/// Writes the log and the results of a game that has neither. `finished` counts only if the game is over.
void write_log(Database& history, GameId id, GameRecord& game, Instant finished) {
    const Game empty{game.rules};
    std::int64_t number = 0;
    for (TimedEntry& entry : game.log) rows::write_entry(history, id, ++number, empty, entry);
    const GameLog log = game.replayed();
    execute(history, "UPDATE games SET rounds_played = ?, rounds_planned = ?, finished_at = ? WHERE id = ?",
            log.game().rounds_played(), log.game().rounds.size(),
            log.game().finished() ? std::optional(finished) : std::nullopt, id);
    if (log.game().rules != game.rules) write_rules_in_force(history, id, log.game().rules);
    rows::write_results(history, id, empty, log.game());
}

/// From a row of the table `games`.
GameRecord record_in(Database& history, GameId id, const Query& row) {
    GameRecord record{.rules = rules_from_stored(row["rules_toml"].getString()),
                      .log = read_entries(history, id),
                      .started = rows::started_in(row),
                      .uuid = row["uuid"].getString(),
                      .rules_label = row["rules_label"].getString(),
                      .finished = rows::instant_in(row["finished_at"]),
                      .binned = !row["binned_at"].isNull()};
    if (const std::string note = row["note"].getString(); text::is_utf8(note)) record.note = note;
    if (!row["fingerprint"].isNull()) record.fingerprint = row["fingerprint"].getString();
    return record;
}

GameWithRecord read_game(Database& history, GameId id) {
    Query row(history, "SELECT * FROM games WHERE id = ?", id);
    if (!row.next())
        throw StoreError(Cause::no_such_game, history.file(), std::to_string(static_cast<std::int64_t>(id)));
    GameRecord record = record_in(history, id, row);
    SavedGame saved{.id = id,
                    .revision = Revision{row["revision"].getInt64()},
                    .log = record.replayed(),
                    .rules_label = record.rules_label,
                    .started = record.started,
                    .touched = rows::instant_in(row["touched_at"]).value_or(Instant{}),
                    .finished = record.finished,
                    .uuid = record.uuid,
                    .note = record.note,
                    .series = row.maybe<SeriesId>("series"),
                    .binned = record.binned,
                    .fingerprint = record.fingerprint,
                    .stored_hash = stored_hash_of(history, id)};
    saved.colours = table_colours(history, saved.game().players);
    saved.short_names = short_names_of(history, saved.game().players);
    return {std::move(saved), std::move(record)};
}

/// Turns DamagedLog into a StoreError.
template <class Read>
auto read_or_report(Database& history, const Read& read) {
    try {
        return history.reading(read);
    } catch (const NewerLog& newer) {
        throw StoreError(Cause::newer_game, history.file(), newer.what());
    } catch (const DamagedLog& damage) {
        throw StoreError(Cause::damaged_game, history.file(), damage.what());
    }
}

}  // namespace

GameId add_game(Database& history, GameRecord game, std::optional<SeriesId> series) {
    return history.writing([&] {
        const RulesColumns rules = columns_of(game.rules);
        const auto [started, precision] = rows::started_columns(game.started);
        if (game.uuid.empty()) game.uuid = to_string(boost::uuids::random_generator()());
        // A game from a sheet has one entry, made just now. Date it by its start, so that it is not resumed
        // as if it were this evening's.
        Instant touched = game.log.back().at;
        if (game.log.size() == 1) touched = std::min(touched, started.value_or(Instant{}));
        const GameId id = ask<GameId>(history, R"sql(
            INSERT INTO games (uuid, fingerprint, rules_toml, rules_label, rules_name, scoring, started_at, started_precision,
                               series, binned_at, touched_at, note, note_key, revision)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1) RETURNING id)sql",
                                      game.uuid, game.fingerprint, rules.toml,
                                      game.rules_label.empty() ? rules.label : game.rules_label,
                                      game.rules.name, rules.scoring, started, precision, series,
                                      game.binned ? std::optional(now()) : std::nullopt, touched, game.note,
                                      text::fold(game.note))
                              .value();

        write_log(history, id, game, game.finished.value_or(started.value_or(touched)));
        return id;
    });
}

void replace_log(Database& history, GameId id, GameRecord game) {
    history.writing([&] {
        for (const std::string table : {"entries", "joins", "game_results", "round_results"})
            execute(history, "DELETE FROM " + table + " WHERE game = ?", id);
        const RulesColumns rules = columns_of(game.rules);
        const Instant touched = game.log.back().at;
        if (ask<bool>(history, "SELECT rules_name != ? FROM games WHERE id = ?", game.rules.name, id) == true)
            write_rules_in_force(history, id, game.rules);
        execute(history,
                "UPDATE games SET rules_toml = ?, scoring = ?, touched_at = ?, revision = revision + 1 "
                "WHERE id = ?",
                rules.toml, rules.scoring, touched, id);
        write_log(history, id, game, game.finished.value_or(touched));
    });
}

SavedGame start_game(Database& history, const Rules& rules, const Step& opening, Instant at,
                     std::optional<SeriesId> series) {
    return history.writing([&] {
        const GameId id = add_game(history, {rules, {{at, opening}}, When{at}}, series);
        // A hidden player who sits down to a game is shown again.
        execute(
            history,
            "UPDATE players SET hidden = 0 WHERE hidden AND id IN (SELECT player FROM joins WHERE game = ?)",
            id);
        return read_game(history, id).saved;
    });
}

void append_entry(Database& history, SavedGame& saved, const Entry& entry, Instant at) {
    if (const auto* step = std::get_if<Step>(&entry); step != nullptr && step->empty()) return;
    SavedGame next = saved;
    history.writing([&] {
        // Locks alone would let a second window save over what the first has entered.
        if (ask<Revision>(history, "SELECT revision FROM games WHERE id = ?", saved.id) != saved.revision ||
            stored_hash_of(history, saved.id) != saved.stored_hash)
            throw StoreError(Cause::stale, history.file());
        const auto last =
            ask<std::int64_t>(history, "SELECT max(number) FROM entries WHERE game = ?", saved.id);
        TimedEntry timed{at, entry};
        rows::write_entry(history, saved.id, last.value_or(0) + 1, saved.game(), timed);
        next.log.append(timed.entry);

        const Game& game = next.game();
        next.revision = Revision{static_cast<std::int64_t>(saved.revision) + 1};
        next.stored_hash = stored_hash_of(history, saved.id);
        next.touched = at;
        next.finished = game.finished() ? std::optional(saved.finished.value_or(at)) : std::nullopt;
        if (game.players != saved.game().players) {
            next.colours = table_colours(history, game.players);
            next.short_names = short_names_of(history, game.players);
        }
        if (game.rules != saved.game().rules) {
            write_rules_in_force(history, saved.id, game.rules);
            next.rules_label = label_of(game.rules);
        }
        execute(history,
                "UPDATE games SET revision = ?, touched_at = ?, rounds_played = ?, rounds_planned = ? WHERE "
                "id = ?",
                next.revision, at, game.rounds_played(), game.rounds.size(), saved.id);
        // A separate statement, because any update that names this column rewrites its index.
        if (next.finished != saved.finished)
            execute(history, "UPDATE games SET finished_at = ? WHERE id = ?", next.finished, saved.id);
        rows::write_results(history, saved.id, saved.game(), game);
    });
    saved = std::move(next);
}

SavedGame load_game(Database& history, GameId id) {
    return load_game_with_record(history, id).saved;
}

GameWithRecord load_game_with_record(Database& history, GameId id) {
    return read_or_report(history, [&] { return read_game(history, id); });
}

bool is_in_history(Database& history, const SavedGame& saved) {
    return history.reading(
        [&] { return ask<GameId>(history, "SELECT id FROM games WHERE uuid = ?", saved.uuid) == saved.id; });
}

std::vector<TimedEntry> load_entries(Database& history, GameId id) {
    return read_or_report(history, [&] { return read_entries(history, id); });
}

void set_date_and_note(Database& history, GameId id, const std::optional<When>& started,
                       const std::string& note) {
    history.writing([&] {
        std::optional<When> was;
        if (Query row(history, "SELECT started_at, started_precision FROM games WHERE id = ?", id);
            row.next())
            was = rows::started_in(row);
        std::optional<When> when = started;
        const bool was_timed = was && was->precision == When::Precision::second;
        if (was_timed && when && when->precision == When::Precision::day) {
            const std::tm clock = calendar_time(*was);
            when = When{local_instant(*when, (clock.tm_hour * 60 + clock.tm_min) * 60 + clock.tm_sec)};
        }
        const auto [instant, precision] = rows::started_columns(when);
        execute(history, R"sql(
            UPDATE games SET finished_at = iif(finished_at IS NULL, NULL, iif(?1, finished_at - started_at, 0) + coalesce(?2, 0)),
                             started_at = ?2, started_precision = ?3, note = ?4, note_key = ?5, revision = revision + 1
            WHERE id = ?6)sql",
                was_timed, instant, precision, note, text::fold(note), id);
    });
}

void set_binned(Database& history, GameId id, bool binned) {
    history.writing([&] {
        execute(history, "UPDATE games SET binned_at = ?, revision = revision + 1 WHERE id = ?",
                binned ? std::optional(now()) : std::nullopt, id);
    });
}

}  // namespace ohhell
