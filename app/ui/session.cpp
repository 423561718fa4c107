#include "app/ui/session.hpp"

#include <wx/app.h>

#include "app/present/words/file_words.hpp"
#include "app/present/words/language.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/main_frame.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/platform/platform.hpp"
#include "app/ui/window_size.hpp"
#include "db/store/backup/restore.hpp"
#include "db/store/game_list.hpp"
#include "db/system/clock.hpp"

namespace ohhell::ui {

namespace {

/// The game left open last, unless a later one was played out or this is another evening.
std::optional<SavedGame> game_in_progress(Database& history) {
    constexpr std::int64_t an_evening = std::int64_t{12} * 60 * 60;
    const auto open = game_left_open(history);
    if (!open || seconds_between(open->touched, now()) > an_evening) return std::nullopt;
    const GameSummary newest = list_games(history, {}, {.most = 1}).at(0);
    if (newest.finished && newest.started && newest.started->instant >= open->touched &&
        newest.rounds_planned > 0)
        return std::nullopt;
    try {
        return load_game(history, open->id);
    } catch (const StoreError& error) {
        if (!error.is_about_one_game()) throw;
        return std::nullopt;  // the form offers to resume it, and says what is wrong if asked to
    }
}

}  // namespace

Session::Session(std::filesystem::path history_file) : file_(std::move(history_file)), later_(this) {
    Bind(wxEVT_TIMER, [this](wxTimerEvent& /*event*/) { reopen(std::exchange(pending_, {})); });
}

Session::~Session() {
    delete frame_.get();
}

MainFrame* Session::frame() const {
    return dynamic_cast<MainFrame*>(frame_.get());
}

std::optional<std::filesystem::path> Session::ask_for_backup(const StoreError& damage) {
    const auto good =
        damage.is_damage() ? newest_good_backup(file_, load_settings().second_backup_folder) : std::nullopt;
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

void Session::open(const std::optional<Opening>& opening) {
    const Settings settings = load_settings();
    use_language(settings.language);
    platform::set_text_size(text_percent_here(settings));
    try {
        history_ = std::make_unique<Database>(file_);
        std::optional<SavedGame> game = opening ? start_game(*history_, opening->rules, opening->step, now())
                                                : game_in_progress(*history_);
        frame_ = new MainFrame(*this, *history_, std::move(game));
    } catch (const StoreError& error) {
        history_.reset();
        // Whoever started the program from a menu has no terminal to read.
        const auto copy = ask_for_backup(error);
        if (!copy) throw;
        restore(file_, *copy);
        return open(opening);
    }
    wxTheApp->SetTopWindow(frame_);
    frame_->Show();
}

void Session::reopen(std::function<Message()> meanwhile) {
    CallAfter([this, meanwhile = std::move(meanwhile)] {
        // The dialog that asked is a child of the frame, and may still be on its way out.
        if (platform::is_nested() || wxTopLevelWindows.size() > 1) return reopen_later(meanwhile);
        const bool exits = wxTheApp->GetExitOnFrameDelete();
        wxTheApp->SetExitOnFrameDelete(false);
        if (frame() != nullptr) frame()->remember_size();
        delete frame_.get();
        history_.reset();
        const Message news = meanwhile ? meanwhile() : Message();
        try {
            open();
        } catch (const std::runtime_error&) {
            return wxTheApp->ExitMainLoop();
        }
        wxTheApp->SetExitOnFrameDelete(exits);
        if (!news.headline.empty()) show_news(frame(), news);
    });
}

void Session::reopen_later(const std::function<Message()>& meanwhile) {
    constexpr int a_moment = 20;
    pending_ = meanwhile;
    later_.StartOnce(a_moment);
}

void Session::restore_from(const std::filesystem::path& copy) {
    reopen([this, copy]() -> Message {
        try {
            const auto kept = restore(file_, copy);
            return {tr("The backup is restored"),
                    kept ? tr("The history as it was is kept in {}.", kept->string()) : ""};
        } catch (const StoreError& error) {
            return restore_failure_message(error, copy);
        } catch (const FileError& error) {
            return message_for(error);
        }
    });
}

void Session::offer_backup(const StoreError& damage) {
    if (const auto copy = ask_for_backup(damage)) restore_from(*copy);
}

}  // namespace ohhell::ui
