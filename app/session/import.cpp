#include "app/session/import.hpp"

#include <algorithm>
#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/uuid_io.hpp>
#include <set>

#include "db/store/backup/backups.hpp"
#include "db/store/game_writes.hpp"
#include "db/store/rule_sets.hpp"
#include "db/store/series.hpp"
#include "db/store/transfer.hpp"
#include "model/game/scoreboard.hpp"
#include "model/rules/presets.hpp"

namespace ohhell {
namespace {

/// What identifies a game: who played what, and when. The rules and the seats are left out, because reading
/// the file with other options may change them. Released histories hold digests of this text, so it must
/// never change.
std::string fingerprint_text(const IncomingGame& incoming) {
    const Game& game = incoming.game;
    std::vector<std::string> players;
    for (const Participant who : game.participants()) {
        std::string& own = players.emplace_back(game.player(who).name.key() + '\n' +
                                                std::to_string(game.player(who).starting_score));
        for (const Round& round : game.rounds) {
            const Hand* hand = round.hand_of(who);
            for (const Phase phase : {Phase::bid, Phase::tricks})
                own += static_cast<char>('a' + (hand != nullptr ? (*hand)[phase].value_or(-1) : -2));
        }
    }
    std::ranges::sort(players);
    std::string all = incoming.record.started ? incoming.record.started->iso() : "";
    for (const std::string& own : players) all += '\n' + own;
    return all;
}

std::string digest_of(const std::string& text) {
    return to_string(boost::uuids::name_generator_sha1(boost::uuids::ns::oid())(text));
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
            SheetOptions options = plan_.options;
            options.corrections = plan_.files[i].corrections;
            if (plan_.save_rules_as) options.name_for_inferred = plan_.save_rules_as->text();
            times_seen_.clear();
            FileContents contents = read_game_file(
                plan_.files[i].path, options, [this](IncomingGame game) { take(std::move(game)); },
                progress.part(i, plan_.files.size()));
            for (SheetNote& repeated : repeated_names_) contents.report.problem(std::move(repeated));
            repeated_names_.clear();
            if (stores_) store_extras(contents);
            outcome_.reports.push_back(std::move(contents.report));
        }

        return std::move(outcome_);
    }

private:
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

    void take(IncomingGame incoming) {
        // Two games in one file may have gone exactly alike, so the fingerprint also numbers them.
        const std::string digest = digest_of(fingerprint_text(incoming));
        const std::string fingerprint = digest + '/' + std::to_string(++times_seen_[digest]);
        const std::string uuid = incoming.record.uuid;
        if (!use_known_names(incoming)) return;

        ImportedGame& game = outcome_.games.emplace_back(ImportedGame{summary_for(incoming)});
        const auto stored = uuid.empty() ? find_game_by_fingerprint(history_, fingerprint)
                                         : find_game_by_uuid(history_, uuid);
        if (stored) {
            game.summary.id = stored->id;
            game.fate = stored->binned ? ImportedGame::Fate::known_in_bin : ImportedGame::Fate::known;
            return;
        }
        if (!stores_) {
            if (!previewed_.insert(uuid.empty() ? fingerprint : uuid).second)
                game.fate = ImportedGame::Fate::known;
            return;
        }
        std::optional<SeriesId> series;
        if (incoming.series) {
            const auto known = find_series(history_, incoming.series->name);
            series = known ? known->id : save_series(history_, *incoming.series);
        }
        if (!incoming.record.fingerprint) incoming.record.fingerprint = fingerprint;
        game.summary.id = add_game(history_, std::move(incoming.record), series);
    }

    /// Stores the file's players and rule sets. Those that the history already has are not changed.
    void store_extras(const FileContents& contents) {
        for (const PlayerRecord& player : contents.players) {
            const KnownPlayer stored = remember_player(history_, player_for(player.name), {});
            if (!old_players_.contains(stored.id))
                static_cast<void>(
                    change_player(history_, {stored.id, stored.name, player.colour, player.hidden}));
            for (const Name& alias : player.aliases) add_alias(history_, alias, stored.id);
        }
        for (const Rules& rules : contents.rule_sets) save_if_new(rules);
        for (const SheetNote& note : contents.report.notes) {
            const auto* found = std::get_if<sheet_note::RulesInferred>(&note.what);
            if (found != nullptr && plan_.save_rules_as) save_if_new(found->rules);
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
    std::map<std::string, int> times_seen_;
    std::set<std::string> previewed_;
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
        if (before && done.added() > 0) before->keep();
        return done;
    } catch (const HasProblems& refused) {
        return refused.outcome;
    }
}

}  // namespace ohhell
