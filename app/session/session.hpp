#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <memory>
#include <tl/expected.hpp>
#include <vector>

#include "app/session/backup_schedule.hpp"
#include "app/session/game_setup.hpp"
#include "app/session/live_game.hpp"
#include "app/session/settings.hpp"
#include "db/store/database.hpp"
#include "db/store/players.hpp"

namespace ohhell {

/// One sitting with one history: its open games, the user's settings and the backup schedule. It must outlive
/// the games that it opens. Whatever reads or writes the history may throw StoreError.
class Session {
public:
    using Started = tl::expected<std::shared_ptr<LiveGame>, Refusal>;

    Session(std::filesystem::path history_file, Settings settings, EventLoop& loop);

    [[nodiscard]] Database& history() { return history_; }
    [[nodiscard]] EventLoop& loop() { return loop_; }
    [[nodiscard]] BackupSchedule& backups() { return backups_; }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    /// Throws FileError if they cannot be saved.
    void change_settings(const Settings& settings);

    /// Stores a new game and opens it.
    [[nodiscard]] Started start(const GameSetup& setup);
    [[nodiscard]] Started rematch(const SavedGame& saved) { return start(rematch_setup(history_, saved)); }
    /// The game as the history has it now. If it is open already, this is the same object.
    [[nodiscard]] std::shared_ptr<LiveGame> open(GameId id);
    /// The game that the program should open on at this time: the one left unfinished last, unless that was
    /// on another evening or a later game has been played out. Null if there is none.
    [[nodiscard]] std::shared_ptr<LiveGame> resume(Instant at);

    /// Stores a game that was played elsewhere.
    GameId add_paper_game(GameRecord game);
    /// Puts a game in the bin, or takes it out. It goes by id, since a game too damaged to open can be
    /// deleted too.
    void set_binned(GameId id, bool binned);

    // These two take players as they were read, and throw StoreError if the history no longer has them so.

    /// Saves a player's names, colour and whether they are hidden, which their games then show. Returns
    /// false, and changes nothing, if the name is somebody else's.
    [[nodiscard]] bool change_player(const KnownPlayer& was, const KnownPlayer& wanted);
    /// Gives the games of `gone` to `kept`. Returns false, and changes nothing, if they ever played together.
    [[nodiscard]] bool merge_players(const KnownPlayer& gone, const KnownPlayer& kept);

    /// Call this after an import, which runs in the background on a connection of its own.
    void games_were_imported();

    /// If another program has written to the history, this reloads the open games and returns true. Such a
    /// program cannot tell us, so call this now and then.
    bool catch_up_with_other_programs();
    /// Called when an open game turns out to be gone, because another history has taken this one's place.
    /// Whatever is on the screen then belongs to the old history.
    [[nodiscard]] Subscription subscribe_to_replacement(Signal<>::Subscriber subscriber) {
        return replacement_.subscribe(std::move(subscriber));
    }
    /// Call this every second or so.
    void time_passed(std::chrono::seconds time) {
        backups_.time_passed(time, settings_.second_backup_folder);
    }

    /// What is known of the games that are open, without reading the history.
    [[nodiscard]] std::vector<GameRecord> open_game_records() const;

private:
    struct OpenGame {
        std::weak_ptr<LiveGame> game;
        Subscription watching_for_changes;
        Subscription watching_for_loss;
    };

    void reload_open_games();
    [[nodiscard]] std::shared_ptr<LiveGame> find_open(GameId id) const;
    [[nodiscard]] std::shared_ptr<LiveGame> make_live(SavedGame saved);

    EventLoop& loop_;
    Settings settings_;
    Database history_;
    BackupSchedule backups_;
    Signal<> replacement_;
    std::map<GameId, OpenGame> open_games_;
};

/// Whether people are at the table: the game is unfinished, and had an entry within the hour before `at`.
[[nodiscard]] bool is_being_played(const SavedGame& saved, Instant at);

}  // namespace ohhell
