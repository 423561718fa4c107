#include "app/session/session.hpp"

#include <vector>

#include "db/store/game_list.hpp"
#include "db/store/game_writes.hpp"
#include "db/store/series.hpp"
#include "db/store/store_error.hpp"
#include "db/system/clock.hpp"
#include "model/game/dealing.hpp"

namespace ohhell {
namespace {

bool is_within(std::chrono::seconds time, Instant from, Instant to) {
    return seconds_between(from, to) <= time.count();
}

/// Whether the newest game was begun after `instant` and played to its end. A game copied from paper with
/// only its totals does not count.
bool was_game_played_out_since(Database& history, Instant instant) {
    const GameSummary newest = list_games(history, {}, {.most = 1}).at(0);
    return newest.finished && newest.rounds_planned > 0 && newest.started &&
           newest.started->instant >= instant;
}

/// A game that can no longer be read stays as it was. The user hears why when they next open or change it.
void reload_if_readable(LiveGame& game) {
    try {
        game.reload();
    } catch (const StoreError&) {
        return;
    }
}

/// Another window may have changed the player. In a history that has taken this one's place, the same id is
/// somebody else.
void require_same_person(Database& history, const KnownPlayer& player) {
    const auto stored = find_player(history, player.name);
    if (stored != player) throw StoreError(StoreError::Cause::stale_player, history.file());
}

}  // namespace

Session::Session(std::filesystem::path history_file, Settings settings, EventLoop& loop)
    : loop_(loop),
      settings_(std::move(settings)),
      history_(std::move(history_file)),
      backups_(history_, loop),
      replacement_(loop) {}

void Session::change_settings(const Settings& settings) {
    save_settings(settings);
    settings_ = settings;
}

Session::Started Session::start(const GameSetup& setup) {
    const Seating seating = with_known_names(history_, setup).seating;
    const auto opening = open_game(setup.rules, seating.names, seating.first_dealer);
    if (!opening) return tl::unexpected(opening.error());
    return make_live(history_.writing([&] {
        std::optional<SeriesId> series = setup.series;
        if (setup.new_series) {
            const auto namesake = find_series(history_, setup.new_series->name);
            series = namesake ? namesake->id : save_series(history_, *setup.new_series);
        }
        return start_game(history_, setup.rules, *opening, now(), series);
    }));
}

std::shared_ptr<LiveGame> Session::open(GameId id) {
    auto game = find_open(id);
    if (game) game->reload();
    if (!game || game->is_gone()) return make_live(load_game(history_, id));
    return game;
}

std::shared_ptr<LiveGame> Session::resume(Instant at) {
    constexpr std::chrono::hours an_evening(12);
    const auto unfinished = game_left_open(history_);
    if (!unfinished || !is_within(an_evening, unfinished->touched, at)) return nullptr;
    if (was_game_played_out_since(history_, unfinished->touched)) return nullptr;
    try {
        return open(unfinished->id);
    } catch (const StoreError& error) {
        if (!error.is_about_one_game()) throw;
        return nullptr;  // The new-game form still offers the game, and says what is wrong with it if asked.
    }
}

GameId Session::add_paper_game(GameRecord game) {
    return add_game(history_, std::move(game));
}

void Session::set_binned(GameId id, bool binned) {
    ohhell::set_binned(history_, id, binned);
    if (const auto game = find_open(id)) reload_if_readable(*game);
}

bool Session::change_player(const KnownPlayer& was, const KnownPlayer& wanted) {
    const bool changed = history_.writing([&] {
        require_same_person(history_, was);
        return ohhell::change_player(history_, wanted);
    });
    reload_open_games();
    return changed;
}

bool Session::merge_players(const KnownPlayer& gone, const KnownPlayer& kept) {
    const bool merged = history_.writing([&] {
        require_same_person(history_, gone);
        require_same_person(history_, kept);
        return ohhell::merge_players(history_, gone.id, kept.id);
    });
    reload_open_games();
    return merged;
}

void Session::games_were_imported() {
    backups_.back_up_soon();
    reload_open_games();
}

bool Session::catch_up_with_other_programs() {
    if (!history_.changed_elsewhere()) return false;
    reload_open_games();
    return true;
}

void Session::reload_open_games() {
    // A list of its own, since a subscriber may open another game.
    std::vector<std::shared_ptr<LiveGame>> games;
    for (const auto& entry : open_games_) {
        if (auto game = entry.second.game.lock()) games.push_back(std::move(game));
    }
    for (const auto& game : games) reload_if_readable(*game);
}

std::vector<GameRecord> Session::open_game_records() const {
    std::vector<GameRecord> records;
    for (const auto& entry : open_games_) {
        if (const auto game = entry.second.game.lock(); game && !game->is_gone())
            records.push_back(game->record());
    }
    return records;
}

std::shared_ptr<LiveGame> Session::find_open(GameId id) const {
    const auto found = open_games_.find(id);
    return found == open_games_.end() ? nullptr : found->second.game.lock();
}

std::shared_ptr<LiveGame> Session::make_live(SavedGame saved) {
    std::erase_if(open_games_, [](const auto& entry) { return entry.second.game.expired(); });
    auto game = std::make_shared<LiveGame>(history_, loop_, std::move(saved));
    const auto schedule_backup = [this, &live = *game](const GameChange& /*change*/) {
        if (live.game().finished()) {
            backups_.back_up_soon();
        } else {
            backups_.wait_for_pause();
        }
    };
    open_games_[game->saved().id] = {game, game->subscribe(schedule_backup),
                                     game->subscribe_to_loss([this] { replacement_.tell(); })};
    return game;
}

bool is_being_played(const SavedGame& saved, Instant at) {
    return !saved.finished && is_within(std::chrono::hours(1), saved.touched, at);
}

}  // namespace ohhell
