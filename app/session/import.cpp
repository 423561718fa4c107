#include "app/session/import.hpp"

#include <algorithm>
#include <memory>
#include <set>

#include "app/session/game_finder.hpp"
#include "app/session/game_versions.hpp"
#include "db/store/backup/backups.hpp"
#include "db/store/backup/verify.hpp"
#include "db/store/game_writes.hpp"
#include "db/store/rule_sets.hpp"
#include "db/store/series.hpp"
#include "db/store/transfer.hpp"
#include "db/system/work_ahead.hpp"
#include "model/game/scoreboard.hpp"
#include "model/rules/presets.hpp"

namespace ohhell {
namespace {

/// A stored version of the game that is being imported.
struct StoredVersion {
    GameId id{};
    bool binned = false;
    /// Nothing if it cannot be read.
    std::optional<GameRecord> record{};
    bool is_newer = false;
    /// Whether it can be read, and gives the results that were stored with it.
    bool is_sound = false;
};

/// Those in use come before those in the bin.
std::vector<StoredVersion> load_versions(Database& history, const std::vector<GameIdentity>& games) {
    std::vector<StoredVersion> versions;
    for (const GameIdentity& game : games) {
        StoredVersion& version = versions.emplace_back(StoredVersion{game.id, is_binned(history, game.id)});
        try {
            GameWithRecord loaded = load_game_with_record(history, game.id);
            version.is_sound = agrees_with_stored_results(history, game.id, loaded.saved.game());
            version.record = std::move(loaded.record);
        } catch (const StoreError& error) {
            if (!error.is_about_one_game()) throw;
            version.is_newer = error.cause() == StoreError::Cause::newer_game;
        }
    }
    std::ranges::stable_partition(versions, [](const StoredVersion& version) { return !version.binned; });
    return versions;
}

/// What to put in place of the stored version, if the file's has come further. A game that cannot be read
/// gives way to a log that has all that is left of it, unless a newer release may be able to read it.
std::optional<GameRecord> update_for(Database& history, const StoredVersion& ours, const GameRecord& theirs) {
    if (ours.record) return brought_up_to_date(*ours.record, theirs);
    if (ours.is_newer || !has_all_of(remains_of_log(history, ours.id), theirs)) return std::nullopt;
    return theirs;
}

ImportedGame::Fate fate_of_known(bool binned) {
    return binned ? ImportedGame::Fate::known_in_bin : ImportedGame::Fate::known;
}

GameSummary summary_for(const IncomingGame& incoming) {
    const Game& game = incoming.game;
    GameSummary summary{.started = incoming.record.started,
                        .rules_label = {},
                        .rules_name = game.rules.name,
                        .finished = game.finished(),
                        .rounds_played = game.rounds_played(),
                        .rounds_planned = count_of(game.rounds),
                        .players = {}};
    const Scoreboard board(game);
    for (const Participant who : game.participants())
        summary.players.push_back(
            {game.player(who).name, board.standing(who).total, board.standing(who).rank});
    return summary;
}

class Importer {
public:
    Importer(Database& history, const ImportPlan& plan, bool stores)
        : history_(history), plan_(plan), stores_(stores) {}

    ImportOutcome run(const Progress& progress) && {
        for (const KnownPlayer& player : known_players(history_, Hidden::included))
            old_players_.insert(player.id);
        for (std::size_t i = 0; i < plan_.files.size(); ++i) {
            FileContents contents = take_games_of(plan_.files[i], progress.part(i, plan_.files.size()));
            for (SheetNote& repeated : repeated_names_) contents.report.problem(std::move(repeated));
            repeated_names_.clear();
            if (stores_) store_extras(contents);
            outcome_.reports.push_back(std::move(contents.report));
            outcome_.layouts.push_back({std::move(contents.layout), std::move(contents.worksheets)});
        }

        return std::move(outcome_);
    }

private:
    [[nodiscard]] SheetOptions options_for(const ImportPlan::File& file) const {
        SheetOptions options = plan_.options;
        options.corrections = file.corrections;
        if (file.layout) options.layout = file.layout;
        options.layout_is_borrowed = file.layout_is_borrowed;
        if (file.rounds) options.rounds = file.rounds;
        // The reader's thread may not use the import's connection, and a second one would wait for its lock.
        const auto saved = std::make_shared<const SavedRuleSets>(history_);
        options.find_saved_rules = [saved](const std::string& name) { return saved->named(name); };
        options.saved_rule_sets = [saved] { return saved->all(); };
        if (plan_.save_rules_as) options.name_for_inferred = plan_.save_rules_as->text();
        return options;
    }

    /// Another thread reads the next games while this one stores them.
    FileContents take_games_of(const ImportPlan::File& file, const Progress& progress) {
        constexpr std::size_t most_games_waiting = 16;
        const SheetOptions options = options_for(file);
        GameFinder finder(game_identities(history_));
        updated_.clear();
        if (stores_) added_.clear();
        FileContents contents;
        WorkAhead<IncomingGame> games(most_games_waiting, [&](const TakeGame& send) {
            contents = read_game_file(file.path, options, send, progress);
        });
        while (auto game = games.next()) take(std::move(*game), finder);
        return contents;
    }

    const Name& player_for(const Name& name) {
        auto known = players_.find(name.key());
        if (known == players_.end()) {
            outcome_.names.push_back(name);
            const auto chosen = plan_.who.find(name.key());
            known = players_
                        .emplace(name.key(),
                                 known_as(history_, chosen == plan_.who.end() ? name : chosen->second))
                        .first;
        }
        return known->second;
    }

    /// Gives the players the names that the history knows them by. Returns false if two are the same player.
    bool use_known_names(IncomingGame& incoming) {
        std::vector<Player>& players = incoming.game.players;
        for (Player& player : players) player.name = player_for(player.name);
        for (auto player = players.begin(); player != players.end(); ++player) {
            const auto first = std::ranges::find(players, player->name, &Player::name);
            if (first == player) continue;
            const refusal::RepeatedName twice{player->name, static_cast<int>(first - players.begin()) + 1,
                                              static_cast<int>(player - players.begin()) + 1};
            repeated_names_.push_back({0, sheet_note::Refused{twice, {}}});
            return false;
        }
        for (TimedEntry& timed : incoming.record.log) {
            auto* step = std::get_if<Step>(&timed.entry);
            for (std::size_t i = 0; step != nullptr && i < step->facts.size(); ++i) {
                if (auto* joined = std::get_if<Joined>(&step->facts[i]))
                    joined->player.name = player_for(joined->player.name);
            }
        }
        return true;
    }

    void take(IncomingGame incoming, GameFinder& finder) {
        const GameFinder::Found found = finder.find(incoming);
        if (!use_known_names(incoming)) return;

        ImportedGame& game = outcome_.games.emplace_back(ImportedGame{.summary = summary_for(incoming),
                                                                      .file = outcome_.reports.size(),
                                                                      .date_source = incoming.date_source,
                                                                      .check = incoming.check});
        if (const auto earlier = added_.find(found.uuid); earlier != added_.end()) {
            game.summary.id = earlier->second;
            game.fate = ImportedGame::Fate::known;
        } else if (found.versions.empty()) {
            incoming.record.uuid = found.uuid;
            incoming.record.fingerprint = found.fingerprint;
            game.summary.id = add(std::move(incoming));
            added_.emplace(found.uuid, game.summary.id);
        } else if (incoming.record.uuid.empty()) {
            // A sheet is recognised by all its entries, so it has nothing new.
            const auto in_use = std::ranges::find_if(found.versions, [this](const GameIdentity& version) {
                return !is_binned(history_, version.id);
            });
            game.summary.id = (in_use != found.versions.end() ? *in_use : found.versions.front()).id;
            game.fate = fate_of_known(in_use == found.versions.end());
        } else {
            reconcile(std::move(incoming), found.versions, game);
        }
    }

    /// In a preview the id is 0.
    GameId add(IncomingGame incoming) {
        if (!stores_) return {};
        std::optional<SeriesId> series;
        if (incoming.series) {
            const auto known = find_series(history_, incoming.series->name);
            series = known ? known->id : save_series(history_, *incoming.series);
        }
        return add_game(history_, std::move(incoming.record), series);
    }

    [[nodiscard]] ScoredBy scored_by() const {
        return plan_.options.rules ? ScoredBy::rules_asked_for : ScoredBy::its_own_rules;
    }

    /// Takes an exported game that the history has, in one version or more.
    void reconcile(IncomingGame incoming, const std::vector<GameIdentity>& stored, ImportedGame& game) {
        const GameRecord& theirs = incoming.record;
        const std::vector<StoredVersion> versions = load_versions(history_, stored);
        const StoredVersion& first = versions.front();
        // Whether the file uses a version that the history has put aside for another.
        const auto is_disputed = [&](const StoredVersion& version) {
            return version.binned && !first.binned && !theirs.binned;
        };

        for (const StoredVersion& version : versions) {
            if (!version.record || !includes_version(*version.record, theirs, scored_by())) continue;
            // Storing the same log again mends the results.
            if (!version.is_sound && theirs.log.size() == version.record->log.size()) continue;
            game.summary.id = version.id;
            game.fate = fate_of_known(version.binned);
            if (plan_.prefer_file && is_disputed(version)) choose_version(first.id, version.id, true, game);
            take_date_and_note(version, theirs, game);
            return;
        }
        for (const StoredVersion& version : versions) {
            auto update =
                updated_.contains(version.id) ? std::nullopt : update_for(history_, version, theirs);
            if (!update) continue;
            updated_.insert(version.id);
            if (stores_) replace_log(history_, version.id, std::move(*update));
            // It was deleted here, but they have played on there.
            if (stores_ && first.binned && !theirs.binned) set_binned(history_, version.id, false);
            game.summary.id = version.id;
            game.fate = ImportedGame::Fate::updated;
            if (is_disputed(version)) choose_version(first.id, version.id, plan_.prefer_file, game);
            take_date_and_note(version, theirs, game);
            return;
        }

        const bool use_theirs = !theirs.binned && (plan_.prefer_file || !first.is_sound);
        incoming.record.binned = true;
        incoming.record.fingerprint = origin_mark(stored.front());
        incoming.record.uuid.clear();
        choose_version(first.id, add(std::move(incoming)), use_theirs, game);
    }

    /// The file's version is in the bin so far.
    void choose_version(GameId ours, GameId theirs, bool use_theirs, ImportedGame& game) {
        game.other_version = ImportedGame::TwoVersions{ours, theirs};
        game.summary.id = use_theirs ? theirs : ours;
        game.fate = use_theirs ? ImportedGame::Fate::updated : ImportedGame::Fate::known;
        if (!use_theirs || !stores_) return;
        set_binned(history_, ours, true);
        set_binned(history_, theirs, false);
    }

    /// These are not in the log, so nothing tells which is the later. The file's fill in what ours lack.
    void take_date_and_note(const StoredVersion& version, const GameRecord& theirs, ImportedGame& game) {
        if (!version.record) return;
        const GameRecord& ours = *version.record;
        std::optional<When> started = ours.started;
        if (theirs.started && (!ours.started || plan_.prefer_file)) started = theirs.started;
        std::string note = ours.note;
        if (!theirs.note.empty() && (ours.note.empty() || plan_.prefer_file)) note = theirs.note;

        const bool is_one_sheet = ours.fingerprint && theirs.fingerprint && started && theirs.started &&
                                  differ_by_time_zone(*started, *theirs.started);
        game.other_date_or_note = (theirs.started && theirs.started != started && !is_one_sheet) ||
                                  (!theirs.note.empty() && theirs.note != note);
        if (started == ours.started && note == ours.note) return;
        if (!game.other_version) game.fate = ImportedGame::Fate::updated;
        if (stores_) set_date_and_note(history_, version.id, started, note);
    }

    /// Stores the file's players and rule sets. Those that the history already has are not changed.
    void store_extras(const FileContents& contents) {
        for (const PlayerRecord& player : contents.players) {
            const KnownPlayer stored = remember_player(history_, player_for(player.name), {});
            if (!old_players_.contains(stored.id))
                static_cast<void>(change_player(
                    history_, {stored.id, stored.name, player.colour, player.hidden, player.short_name}));
            for (const Name& alias : player.aliases) add_alias(history_, alias, stored.id);
        }
        for (const Rules& rules : contents.rule_sets) save_if_new(rules);
        for (const SheetNote& note : contents.report.notes) {
            if (!plan_.save_rules_as) break;
            if (const auto* found = std::get_if<sheet_note::RulesInferred>(&note.what))
                save_if_new(found->rules);
        }
    }

    void save_if_new(Rules rules) {
        const std::vector<Rules> saved = saved_rule_sets(history_);
        const auto is_numbered_copy = [&](const Rules& other) {
            return other.name.starts_with(rules.name) && other.plays_like(rules);
        };
        if (std::ranges::any_of(saved, is_numbered_copy)) return;
        rules.name = free_rules_name(history_, rules.name);
        save_rule_set(history_, rules);
    }

    Database& history_;
    const ImportPlan& plan_;
    bool stores_;
    ImportOutcome outcome_;
    std::map<std::string, Name> players_;
    std::set<PlayerId> old_players_;
    /// By uuid: the games that the finder does not know, because they are from this file or only previewed.
    std::map<std::string, GameId> added_;
    std::set<GameId> updated_;
    std::vector<SheetNote> repeated_names_;
};

/// Thrown to roll the transaction back.
struct HasProblems {
    ImportOutcome outcome;
};

}  // namespace

int ImportOutcome::problems() const {
    int count = 0;
    for (const SheetReport& file : reports) count += file.problem_count;
    return count;
}

int ImportOutcome::added() const {
    return static_cast<int>(std::ranges::count(games, ImportedGame::Fate::added, &ImportedGame::fate));
}

int ImportOutcome::updated() const {
    return static_cast<int>(std::ranges::count(games, ImportedGame::Fate::updated, &ImportedGame::fate));
}

bool ImportOutcome::changes_history() const {
    const auto has_two_versions = [](const ImportedGame& game) { return game.other_version.has_value(); };
    return added() > 0 || updated() > 0 || std::ranges::any_of(games, has_two_versions);
}

ImportOutcome preview_import(Database& history, const ImportPlan& plan, const Progress& progress) {
    return Importer(history, plan, false).run(progress);
}

ImportOutcome import_games(Database& history, const ImportPlan& plan, const Progress& progress) {
    std::optional<ProvisionalBackup> before;
    if (count_games(history) + count_games(history, {.bin = true}) > 0)
        before.emplace(history, BackupReason::import, Progress([&](double /*copied*/) { progress(0, 1); }));
    try {
        ImportOutcome done = history.writing([&] {
            ImportOutcome outcome = Importer(history, plan, true).run(progress);
            if (outcome.problems() > 0) throw HasProblems{std::move(outcome)};
            return outcome;
        });
        if (before && done.changes_history()) before->keep();
        return done;
    } catch (const HasProblems& refused) {
        return refused.outcome;
    }
}

}  // namespace ohhell
