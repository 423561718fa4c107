#include "app/session/live_game.hpp"

#include <algorithm>

#include "app/session/game_versions.hpp"
#include "db/store/database.hpp"
#include "db/store/game_writes.hpp"
#include "db/store/series.hpp"
#include "db/store/store_error.hpp"
#include "db/system/clock.hpp"
#include "model/game/referee.hpp"

namespace ohhell {

bool GameChange::is_entry_in_play(const Game& after) const {
    if (kind != Kind::played || step.find<RoundClosed>() != nullptr) return false;
    if (step.move == MoveKind::make_call) return step.find<MakeCall>()->round == after.current_round();
    return step.move == MoveKind::enter || step.move == MoveKind::call_trump;
}

LiveGame::LiveGame(Database& history, EventLoop& loop, SavedGame saved)
    : history_(history),
      loop_(loop),
      saved_(std::move(saved)),
      entries_(load_entries(history, saved_.id)),
      board_(game()),
      changes_(loop),
      loss_(loop) {}

GameRecord LiveGame::record() const {
    return {.rules = saved_.log.first_rules(),
            .log = entries_,
            .started = saved_.started,
            .uuid = saved_.uuid,
            .rules_label = saved_.rules_label,
            .note = saved_.note,
            .finished = saved_.finished,
            .binned = saved_.binned,
            .fingerprint = saved_.fingerprint};
}

bool LiveGame::can_redo() const {
    const Step* step = saved_.log.redoable();
    if (step == nullptr) return false;
    const Joined* joined = step->find<Joined>();
    return joined == nullptr || std::ranges::count(game().players, joined->player.name, &Player::name) == 0;
}

void LiveGame::set_phones_at_table(bool are_there) {
    const bool had_secret_bids = has_secret_bids();
    has_phones_ = are_there;
    if (had_secret_bids != has_secret_bids()) changes_.tell({GameChange::Kind::reloaded});
}

bool LiveGame::has_secret_bids() const {
    const auto number = game().current_round();
    if (!has_phones_ || !number) return false;
    const Round& round = game().round(*number);
    return rules_in_part(game().rules, round.place.part).bidding.together && !round.all_in(Phase::bid);
}

Game LiveGame::without_secrets() const {
    Game shown = game();
    if (!has_secret_bids()) return shown;
    for (Hand& hand : shown.rounds.at(index_of(shown.current_round().value())).hands) {
        hand.bid.reset();
        hand.calls.clear();
    }
    return shown;
}

LiveGame::Played LiveGame::play(const Move& move, Revision seen) {
    if (seen != saved_.revision) throw StoreError(StoreError::Cause::stale, history_.file());
    Played step = referee(game(), move);
    if (step && !step->empty()) commit(*step, {GameChange::Kind::played, *step});
    return step;
}

void LiveGame::undo() {
    if (can_undo()) commit(Undo{}, {GameChange::Kind::undone, *saved_.log.undoable()});
}

void LiveGame::redo() {
    if (can_redo()) commit(Redo{}, {GameChange::Kind::redone, *saved_.log.redoable()});
}

void LiveGame::commit(const Entry& entry, const GameChange& change) {
    const Instant at = now();
    try {
        append_entry(history_, saved_, entry, at);
    } catch (const StoreError& error) {
        if (error.cause() == StoreError::Cause::stale) reload();
        // Trying again would not help. The front end offers a backup.
        if (error.is_damage()) loop_.report(std::current_exception());
        throw;
    }
    entries_.push_back({at, entry});
    if (!change.is_entry_in_play(game())) only_entries_since_ = saved_.revision;
    board_ = Scoreboard(game());
    changes_.tell(change);
}

void LiveGame::set_date_and_note(const std::optional<When>& started, const std::string& note) {
    change_details([&] { ohhell::set_date_and_note(history_, saved_.id, started, note); });
}

bool LiveGame::join_series(const Series& series, std::optional<SeriesId> id) {
    std::optional<SeriesId> saved_id;
    change_details([&] {
        saved_id = save_series(history_, series, id);
        if (saved_id) put_in_series(history_, saved_.id, saved_id);
    });
    return saved_id.has_value();
}

void LiveGame::leave_series() {
    change_details([&] { put_in_series(history_, saved_.id, std::nullopt); });
}

bool LiveGame::replace_player(Participant wrong, const Name& right, Revision seen) {
    reload();
    if (seen != saved_.revision) throw StoreError(StoreError::Cause::stale, history_.file());
    bool replaced = false;
    change_details([&] { replaced = ohhell::replace_player(history_, saved_.id, wrong, right); });
    return replaced;
}

void LiveGame::change_details(const std::function<void()>& write) {
    // Read in the same transaction, so that nothing can fail once the change is saved.
    catch_up_with(history_.writing([&]() -> std::optional<GameWithRecord> {
        if (!is_in_history(history_, saved_)) return std::nullopt;
        write();
        return load_game_with_record(history_, saved_.id);
    }));
    if (gone_) throw StoreError(StoreError::Cause::stale, history_.file());
}

void LiveGame::reload() {
    catch_up_with(history_.reading([&]() -> std::optional<GameWithRecord> {
        if (!is_in_history(history_, saved_)) return std::nullopt;
        return load_game_with_record(history_, saved_.id);
    }));
}

void LiveGame::catch_up_with(std::optional<GameWithRecord> found) {
    const bool was_gone = gone_;
    gone_ = !found;
    if (!found) {
        if (!was_gone) loss_.tell();
        return;
    }
    SavedGame& stored = found->saved;
    const bool changed = stored.revision != saved_.revision || stored.stored_hash != saved_.stored_hash ||
                         stored.log != saved_.log || stored.colours != saved_.colours ||
                         stored.short_names != saved_.short_names;
    if (!changed) return;
    // A log only grows, so this is another copy of the history.
    const bool has_lost_entries = !includes_version(found->record, record());
    saved_ = std::move(stored);
    only_entries_since_ = saved_.revision;
    entries_ = std::move(found->record.log);
    board_ = Scoreboard(game());
    changes_.tell({GameChange::Kind::reloaded});
    if (has_lost_entries) loss_.tell();
}

}  // namespace ohhell
