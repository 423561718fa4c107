#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "app/session/signal.hpp"
#include "db/store/games.hpp"
#include "model/game/move.hpp"
#include "model/game/pace.hpp"
#include "model/game/refusal.hpp"
#include "model/game/scoreboard.hpp"
#include "model/stats/series.hpp"

namespace ohhell {

/// What has just happened to a live game.
struct GameChange {
    enum class Kind : std::uint8_t {
        played,
        undone,
        redone,
        /// It was read again and is different: it has a new note, say, or another program has played on.
        /// The same is told when its bids become secret, or stop being so.
        reloaded,
    };

    Kind kind{};
    /// The step that was played, undone or redone. After a reload it is empty.
    Step step{};

    /// Whether it only added a bid, tricks, a call or trump to the round in play, which goes on.
    [[nodiscard]] bool is_entry_in_play(const Game& after) const;
};

/// A stored game that is open. Every screen that shows the game shares this one object, and every change to
/// the game goes through it: the change is put on the disk, and only then are the subscribers told.
///
/// Whatever changes the game may throw StoreError, and has then changed nothing. If the cause is `stale`,
/// another program got there first, and this object has caught up with it.
class LiveGame {
public:
    /// The step that was stored, which is empty if the move changes nothing; or why the rules refuse it.
    using Played = tl::expected<Step, Refusal>;

    /// Session opens games, so that there is only one of these for each.
    LiveGame(Database& history, EventLoop& loop, SavedGame saved);

    [[nodiscard]] const SavedGame& saved() const { return saved_; }
    [[nodiscard]] const Game& game() const { return saved_.game(); }
    [[nodiscard]] const Scoreboard& board() const { return board_; }
    /// All that is stored of the game, from memory. So it can be had even when the history no longer can.
    [[nodiscard]] GameRecord record() const;
    [[nodiscard]] std::optional<Pace> pace() const { return Pace::of(game(), entries_); }
    [[nodiscard]] bool can_undo() const { return saved_.log.undoable() != nullptr; }
    /// Not if it would seat somebody twice, which a merge by release 1.0.0 could bring about.
    [[nodiscard]] bool can_redo() const;

    /// While phones are at the table, a round in which all bid together keeps its bids secret.
    void set_phones_at_table(bool are_there);
    /// Whether no screen may show the bids of the round in play, or the calls made with them.
    [[nodiscard]] bool has_secret_bids() const;
    /// The game with any secret bids and calls left out.
    [[nodiscard]] Game without_secrets() const;

    [[nodiscard]] Played play(const Move& move) { return play(move, saved_.revision); }
    /// For a form, which was filled in while the game was at `seen`. If the game has changed since, the move
    /// may no longer mean what the user meant, so this throws `stale`.
    [[nodiscard]] Played play(const Move& move, Revision seen);
    /// Phones may enter bids while a form is open, which leaves the form's move as it was meant. If nothing
    /// but such entries in the round in play has come since `seen`, this gives the present revision;
    /// otherwise `seen`.
    [[nodiscard]] Revision past_new_entries(Revision seen) const {
        return seen >= only_entries_since_ ? saved_.revision : seen;
    }
    /// Does nothing if there is nothing to undo.
    void undo();
    /// Does nothing if there is nothing to redo.
    void redo();

    void set_date_and_note(const std::optional<When>& started, const std::string& note);
    /// Saves the series, as a new one unless it has an `id`, and puts the game in it. Returns false, and
    /// changes nothing, if another series has its name.
    [[nodiscard]] bool join_series(const Series& series, std::optional<SeriesId> id);
    void leave_series();
    /// Says that `right` played in the place of `wrong`, in this game only. Returns false, and changes
    /// nothing, if `right` is in the game too.
    [[nodiscard]] bool replace_player(Participant wrong, const Name& right, Revision seen);

    /// Reads the game again. The subscribers are told only if it has changed.
    void reload();
    /// Whether the history was found to have been replaced by one without this game. It then stays as it
    /// was, and every change throws `stale`.
    [[nodiscard]] bool is_gone() const { return gone_; }
    /// Tells that the history has been replaced: by one without this game, or without some of its entries.
    [[nodiscard]] Subscription subscribe_to_loss(Signal<>::Subscriber subscriber) {
        return loss_.subscribe(std::move(subscriber));
    }

    [[nodiscard]] Subscription subscribe(Signal<GameChange>::Subscriber subscriber) {
        return changes_.subscribe(std::move(subscriber));
    }

private:
    void commit(const Entry& entry, const GameChange& change);
    /// Runs `write` in one transaction, unless the game is gone, and then catches up with it.
    void change_details(const std::function<void()>& write);
    /// `found` is nothing if the history no longer has this game.
    void catch_up_with(std::optional<GameWithRecord> found);

    Database& history_;
    EventLoop& loop_;
    SavedGame saved_;
    std::vector<TimedEntry> entries_;
    Scoreboard board_;
    Signal<GameChange> changes_;
    Signal<> loss_;
    Revision only_entries_since_ = saved_.revision;
    bool gone_ = false;
    bool has_phones_ = false;
};

}  // namespace ohhell
