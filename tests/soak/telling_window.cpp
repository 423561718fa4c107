#include <wx/app.h>
#include <wx/eventfilter.h>

#include <iostream>

#include "app/ui/main_frame.hpp"
#include "app/ui/toolkit.hpp"
#include "app/ui/window.hpp"
#include "app/ui/window_host.hpp"
#include "app/ui/window_loop.hpp"
#include "tests/phones/client.hpp"
#include "tests/soak/soak.hpp"

namespace ohhell::soak {
namespace {

class Teller : public wxEventFilter {
public:
    explicit Teller(const ui::WindowHost& host) : host_(host) { wxEvtHandler::AddFilter(this); }
    ~Teller() override { wxEvtHandler::RemoveFilter(this); }
    Teller(const Teller&) = delete;
    Teller& operator=(const Teller&) = delete;

    int FilterEvent(wxEvent& event) override {
        const SavedGame* shown =
            event.GetEventType() == wxEVT_PAINT ? host_.frame()->page().game_in_view() : nullptr;
        if (shown != nullptr) std::cout << static_cast<std::int64_t>(shown->revision) << '\n' << std::flush;
        return Event_Skip;
    }

private:
    const ui::WindowHost& host_;
};

}  // namespace

void run_telling_window(const std::filesystem::path& history) {
    require(ui::connect_to_display(), "there is a display");
    const ui::Toolkit toolkit;
    const auto phones = test::loopback_sharing(ui::window_loop());
    ui::WindowHost host(history, *phones);
    host.open();
    const Teller teller(host);
    wxTheApp->OnRun();
}

}  // namespace ohhell::soak
