#include "app/ui/window_loop.hpp"

#include <cstddef>
#include <deque>
#include <functional>
#include <set>
#include <string>

#include <wx/app.h>

#include "app/present/words/error_message.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/main_frame.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/platform/application.hpp"
#include "app/ui/window_host.hpp"
#include "db/store/store_error.hpp"

namespace ohhell::ui {
namespace {

/// Also for what is no std::exception.
Message message_for_anything(const std::exception_ptr& error) {
    try {
        return message_for(error);
    } catch (...) {
        return {tr("Something went wrong")};
    }
}

void show_over_window(const std::exception_ptr& error) {
    auto* frame = dynamic_cast<MainFrame*>(wxTheApp->GetTopWindow());
    try {
        try {
            std::rethrow_exception(error);
        } catch (const StoreError& store_error) {
            if (frame == nullptr) throw;
            frame->host().offer_backup(store_error);
        }
    } catch (...) {
        // Either the error itself, or one from looking for a backup.
        show_error(frame, message_for_anything(std::current_exception()));
    }
}

class WindowLoop : public EventLoop {
public:
    void post(std::function<void()> task) override { wxTheApp->CallAfter(task); }
    void report(const std::exception_ptr& error) override {
        post([this, error] { take(error); });
    }

    void forget_what_was_shown() {
        if (to_show_.empty()) taken_.clear();
    }

private:
    void take(const std::exception_ptr& error) {
        // Any more than this most likely follow from the first.
        constexpr std::size_t most_in_a_row = 3;
        if (taken_.size() == most_in_a_row || !taken_.insert(message_for_anything(error).text()).second)
            return;
        to_show_.push_back(error);
        // If a message is open, the call that opened it goes on to this one.
        if (to_show_.size() > 1) return;
        for (; !to_show_.empty(); to_show_.pop_front())
            platform::reporting_errors([this] { show_over_window(to_show_.front()); });
    }

    /// The first is on the screen.
    std::deque<std::exception_ptr> to_show_;
    /// The messages of the errors since the user last did something other than close one.
    std::set<std::string> taken_;
};

WindowLoop& the_loop() {
    static WindowLoop loop;
    return loop;
}

}  // namespace

EventLoop& window_loop() {
    return the_loop();
}

void note_user_action() {
    the_loop().forget_what_was_shown();
}

}  // namespace ohhell::ui
