#include "db/store/schema.hpp"

#include <array>

namespace ohhell {
namespace {

// A released step never changes: add another.

constexpr const char* version_1 = R"sql(
CREATE TABLE players (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    name     TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,  -- case-folded: NOCASE folds only ASCII
    colour   INTEGER NOT NULL,
    hidden   INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The names of players who were merged into others.
CREATE TABLE aliases (
    name_key TEXT PRIMARY KEY,
    name     TEXT NOT NULL,
    player   INTEGER NOT NULL REFERENCES players
) STRICT;

CREATE TABLE series (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    name      TEXT NOT NULL,
    name_key  TEXT NOT NULL UNIQUE,
    by_points INTEGER NOT NULL,
    length    INTEGER,
    closed    INTEGER NOT NULL
) STRICT;

CREATE TABLE rule_sets (
    name_key TEXT PRIMARY KEY,
    toml     TEXT NOT NULL
) STRICT;

CREATE TABLE games (
    id                INTEGER PRIMARY KEY AUTOINCREMENT,
    uuid              TEXT NOT NULL UNIQUE,
    fingerprint       TEXT,              -- of an imported game, as it first came
    rules_label       TEXT NOT NULL,
    rules_name        TEXT NOT NULL,
    started_at        INTEGER,           -- UTC seconds, as are all times
    started_precision TEXT CHECK (started_precision IN ('second', 'day', 'year')),
    revision          INTEGER NOT NULL DEFAULT 0,  -- raised by every write
    series            INTEGER REFERENCES series ON DELETE SET NULL,
    binned_at         INTEGER,
    -- These four follow from the log.
    touched_at        INTEGER NOT NULL,
    finished_at       INTEGER,
    rounds_played     INTEGER NOT NULL DEFAULT 0,
    rounds_planned    INTEGER NOT NULL DEFAULT 0,
    scoring           TEXT NOT NULL,     -- equal where points may be compared
    note              TEXT NOT NULL DEFAULT '',
    note_key          TEXT NOT NULL DEFAULT '',
    rules_toml        TEXT NOT NULL      -- the game's own complete copy
) STRICT;
CREATE INDEX games_by_start ON games (started_at, id) WHERE binned_at IS NULL;
CREATE INDEX unfinished_games ON games (id) WHERE finished_at IS NULL;
CREATE INDEX binned_games ON games (id) WHERE binned_at IS NOT NULL;
CREATE INDEX games_by_series ON games (series) WHERE series IS NOT NULL;
CREATE INDEX games_by_fingerprint ON games (fingerprint) WHERE fingerprint IS NOT NULL;

-- The log. Rows are only ever added.
CREATE TABLE entries (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    at     INTEGER NOT NULL,
    entry  TEXT NOT NULL,  -- JSON
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

-- Which stored player each "joined" fact of the log means, so that players can be renamed and merged.
CREATE TABLE joins (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    entry  INTEGER NOT NULL,
    fact   INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (game, entry, fact)
) STRICT, WITHOUT ROWID;

-- Results, written with the entry that changes them. They can be rebuilt from the log.
CREATE TABLE game_results (
    game        INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    participant INTEGER NOT NULL,
    player      INTEGER NOT NULL REFERENCES players,
    total       INTEGER NOT NULL,
    rank        INTEGER NOT NULL,
    rounds      INTEGER NOT NULL,
    made        INTEGER NOT NULL,
    longest_run INTEGER NOT NULL,
    PRIMARY KEY (game, participant)
) STRICT, WITHOUT ROWID;
CREATE INDEX game_results_by_player ON game_results (player, game);

CREATE TABLE round_results (
    game        INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    round       INTEGER NOT NULL,
    participant INTEGER NOT NULL,
    cards       INTEGER NOT NULL,
    bid         INTEGER NOT NULL,
    tricks      INTEGER NOT NULL,
    points      INTEGER NOT NULL,
    hooked      INTEGER NOT NULL,  -- dealt a round that had the hook
    PRIMARY KEY (game, round, participant)
) STRICT, WITHOUT ROWID;
)sql";

// From this version on, a log can change its game's rules, and keep somebody who has left in the ranking.
constexpr const char* version_2 = R"sql(
ALTER TABLE players ADD COLUMN short_name TEXT;
)sql";

// From this version on, rules can have calls, parts, tallies and an end, and a log can hold calls. In
// round_results, a hand with no bid has the bid -1.
constexpr const char* version_3 = "SELECT 1;";

}  // namespace

Migrations schema_migrations() {
    static constexpr std::array steps{version_1, version_2, version_3};
    return steps;
}

}  // namespace ohhell
