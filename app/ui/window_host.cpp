#include "app/ui/window_host.hpp"

#include <wx/app.h>
#include <algorithm>

#include "app/present/words/error_message.hpp"
#include "app/present/words/file_words.hpp"
#include "app/present/words/language.hpp"
#include "app/present/words/tr.hpp"
#include "app/session/rescue.hpp"
#include "app/ui/main_frame.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/progress_dialog.hpp"
#include "app/ui/platform/platform.hpp"
#include "app/ui/window_loop.hpp"
#include "app/ui/window_size.hpp"
#include "db/store/backup/restore.hpp"
#include "db/system/clock.hpp"
#include "db/system/paths.hpp"

namespace ohhell::ui {

WindowHost::WindowHost(std::filesystem::path history_file, PhoneSharing& phones)
    : file_(std::move(history_file)), phones_(phones), later_(this) {
    Bind(wxEVT_TIMER, [this](wxTimerEvent& /*event*/) { reopen(std::exchange(pending_, {})); });
    damage_timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent& /*event*/) { show_damage(); });
}

WindowHost::~WindowHost() {
    delete frame_.get();
    phones_.stop();
    close_session();
}

void WindowHost::close_session() {
    // A game must not outlive its session.
    phones_.follow(nullptr, session_ ? session_->settings() : Settings());
    session_.reset();
}

MainFrame* WindowHost::frame() const {
    return dynamic_cast<MainFrame*>(frame_.get());
}

std::optional<std::filesystem::path> WindowHost::ask_for_backup(const StoreError& damage) {
    std::optional<std::pair<Backup, int>> good;
    const auto search = [&, second_folder = load_settings().second_backup_folder](const Progress& progress) {
        good = newest_good_backup(file_, second_folder, progress);
    };
    if (damage.is_damage())
        with_progress(frame(), tr("The history is damaged. Looking for a backup…"), search);
    if (!good) {
        show_error(frame(), message_for(damage));
        return std::nullopt;
    }
    const Message offer{tr("The history is damaged"),
                        trn("The newest good backup has {} game, and is from {}. If you restore it, the "
                            "damaged file is kept beside it.",
                            "The newest good backup has {} games, and is from {}. If you restore it, the "
                            "damaged file is kept beside it.",
                            good->second, moment_text(good->first.made))};
    return confirm(frame(), offer, tr("Restore")) ? std::optional(good->first.file) : std::nullopt;
}

Message WindowHost::restore_if_wanted(const std::filesystem::path& copy) {
    std::optional<std::filesystem::path> kept;
    const auto try_restoring = [&](DamagedGames damaged_games) {
        return with_progress(
            frame(), tr("Checking and restoring the backup…"),
            [&](const Progress& progress) { kept = restore(file_, copy, damaged_games, progress); });
    };
    try {
        if (!try_restoring(DamagedGames::refused)) return {};
    } catch (const DamagedGamesError& error) {
        if (!confirm(frame(), damaged_copy_message(error), tr("Restore all the same"))) return {};
        if (!try_restoring(DamagedGames::accepted)) return {};
    }
    return {tr("The backup is restored"),
            joined({rescue_games(), kept ? tr("The history as it was is kept in {}.", utf8_of(*kept)) : ""},
                   " ")};
}

std::string WindowHost::rescue_games() {
    try {
        Database restored(file_);
        const auto rescue = [&](const GameRecord& game) { return rescue_game(restored, game); };
        const bool lacked_any = std::ranges::count_if(std::exchange(to_rescue_, {}), rescue) > 0;
        return lacked_any ? tr("The game that was open has been kept, with every entry.") : "";
    } catch (const StoreError& error) {
        return tr("The game that was open could not be kept. {}", message_for(error).text());
    }
}

bool WindowHost::recover_from(const StoreError& damage) {
    try {
        const auto copy = ask_for_backup(damage);
        return copy && !restore_if_wanted(*copy).headline.empty();
    } catch (const std::exception&) {
        show_error(nullptr, message_for(std::current_exception()));
        return false;
    }
}

void WindowHost::watch_session() {
    damage_timer_.Stop();
    watching_for_damage_ = session_->backups().subscribe_to_damage([this](const DamageFound& damage) {
        damage_ = damage_message(damage);
        damage_timer_.StartOnce(1);
    });
    watching_for_replacement_ = session_->subscribe_to_replacement([this] {
        // Once is enough, however many games are open.
        watching_for_replacement_ = {};
        reopen([] {
            return Message{tr("The history has been replaced"),
                           tr("Another file has taken its place, and the window now shows that one.")};
        });
    });
}

void WindowHost::show_damage() {
    constexpr int half_a_second = 500;
    if (frame() == nullptr || !frame()->IsShown()) return;
    if (platform::is_nested()) {
        damage_timer_.StartOnce(half_a_second);
    } else {
        show_error(frame(), damage_);
    }
}

void WindowHost::open(const std::optional<GameSetup>& new_game) {
    const Settings settings = load_settings();
    use_language(settings.language);
    platform::set_text_size(text_percent_here(settings));
    try {
        session_ = std::make_unique<Session>(file_, settings, window_loop());
        watch_session();
        const Session::Started game = new_game ? session_->start(*new_game) : session_->resume(now());
        frame_ = new MainFrame(*this, *session_, game.value_or(nullptr));
        if (!game)
            frame()->CallAfter(
                [this, refusal = game.error()] { frame()->show_error(message_for(refusal, {})); });
    } catch (const StoreError& error) {
        close_session();
        // Whoever started the program from a menu has no terminal to read.
        if (!recover_from(error)) throw;
        return open(new_game);
    }
    // The history opens, so these would be out of date by the time of another restore.
    to_rescue_.clear();
    wxTheApp->SetTopWindow(frame_);
    frame_->Show();
}

void WindowHost::reopen(std::function<Message()> meanwhile) {
    CallAfter([this, meanwhile = std::move(meanwhile)] {
        // The dialog that asked is a child of the frame, and may still be on its way out.
        const bool has_form =
            std::any_of(wxTopLevelWindows.begin(), wxTopLevelWindows.end(),
                        [](wxWindow* window) { return dynamic_cast<wxDialog*>(window) != nullptr; });
        if (platform::is_nested() || has_form) return reopen_later(meanwhile);
        const bool exits = wxTheApp->GetExitOnFrameDelete();
        wxTheApp->SetExitOnFrameDelete(false);
        if (frame() != nullptr) frame()->remember_size();
        const bool had_tv_window = frame() != nullptr && frame()->has_tv_window();
        // With nothing to do meanwhile, the history stays the same one.
        const SavedGame* game = frame() != nullptr && !meanwhile ? frame()->game_at_table() : nullptr;
        const auto ended_game = game != nullptr && game->finished ? std::optional(game->id) : std::nullopt;
        delete frame_.get();
        close_session();
        const Message news = meanwhile ? meanwhile() : Message();
        try {
            open();
        } catch (const StoreError&) {
            return wxTheApp->ExitMainLoop();  // open() has shown it
        } catch (const std::exception&) {
            show_error(nullptr, message_for(std::current_exception()));
            return wxTheApp->ExitMainLoop();
        }
        wxTheApp->SetExitOnFrameDelete(exits);
        if (ended_game) frame()->play(session_->open(*ended_game));
        if (had_tv_window) frame()->page().run(Command::tv_window);
        if (!news.headline.empty()) show_news(frame(), news);
    });
}

void WindowHost::reopen_later(const std::function<Message()>& meanwhile) {
    constexpr int a_moment = 20;
    pending_ = meanwhile;
    later_.StartOnce(a_moment);
}

void WindowHost::restore_from(const std::filesystem::path& copy) {
    reopen([this, copy]() -> Message {
        try {
            return restore_if_wanted(copy);
        } catch (const StoreError& error) {
            return restore_failure_message(error, copy);
        } catch (const std::exception&) {
            return message_for(std::current_exception());
        }
    });
}

void WindowHost::offer_backup(const StoreError& damage) {
    const auto copy = ask_for_backup(damage);
    if (!copy) return;
    if (session_) to_rescue_ = session_->open_game_records();
    restore_from(*copy);
}

}  // namespace ohhell::ui
