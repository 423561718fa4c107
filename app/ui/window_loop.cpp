#include "app/ui/window_loop.hpp"

#include <functional>

#include <wx/app.h>

#include "app/present/words/error_message.hpp"
#include "app/ui/main_frame.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/window_host.hpp"
#include "db/store/store_error.hpp"

namespace ohhell::ui {
namespace {

void show_over_window(const std::exception_ptr& error) {
    auto* frame = dynamic_cast<MainFrame*>(wxTheApp->GetTopWindow());
    try {
        std::rethrow_exception(error);
    } catch (const StoreError& store_error) {
        if (frame != nullptr) {
            frame->host().offer_backup(store_error);
        } else {
            show_error(nullptr, message_for(store_error));
        }
    } catch (const std::exception&) {
        show_error(frame, message_for(error));
    }
}

class WindowLoop : public EventLoop {
public:
    void post(std::function<void()> task) override { wxTheApp->CallAfter(task); }
    void report(const std::exception_ptr& error) override {
        post([error] { show_over_window(error); });
    }
};

}  // namespace

EventLoop& window_loop() {
    static WindowLoop loop;
    return loop;
}

}  // namespace ohhell::ui
