#include "app/ui/toolkit.hpp"

#include <array>
#include <exception>
#include <stdexcept>
#include <string>

#include <wx/app.h>
#include <wx/init.h>
#include <wx/log.h>

#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/application.hpp"
#include "app/ui/window_loop.hpp"

namespace ohhell::ui {
namespace {

class App : public wxApp {
public:
    /// wxWidgets calls this with whatever an event handler throws.
    bool OnExceptionInMainLoop() override {
        window_loop().report(std::current_exception());
        return true;
    }

    /// It does not call that for an event that we send ourselves, such as one to lay a page out.
    void CallEventHandler(wxEvtHandler* handler, wxEventFunctor& functor, wxEvent& event) const override {
        platform::reporting_errors([&] { wxApp::CallEventHandler(handler, functor, event); });
    }

    /// Nor for work queued with CallAfter().
    void ProcessPendingEvents() override {
        platform::reporting_errors([this] { wxApp::ProcessPendingEvents(); });
    }

    int FilterEvent(wxEvent& event) override {
        const wxEventType type = event.GetEventType();
        if (type == wxEVT_CHAR_HOOK || type == wxEVT_LEFT_DOWN || type == wxEVT_MENU) note_user_action();
        return Event_Skip;
    }

    /// All our languages run left to right. wxWidgets would build its table of 900 languages to find that
    /// out.
    [[nodiscard]] wxLayoutDirection GetLayoutDirection() const override { return wxLayout_LeftToRight; }
};

}  // namespace

Toolkit::Toolkit() {
    // The command line has been read already, and wxWidgets would garble it in the C locale.
    std::string name = "ohhell";
    std::array<char*, 2> arguments{name.data(), nullptr};
    int count = 1;
    wxApp::SetInstance(new App);
    if (!wxEntryStart(count, arguments.data())) throw std::runtime_error("wxWidgets could not start");
    wxTheApp->SetAppDisplayName(to_wx("Oh Hell"));
    // Keeps wxWidgets' debugging messages out of the terminal.
    wxLog::SetLogLevel(wxLOG_Warning);
    platform::configure_toolkit();
    follow_desktop_theme();
}

Toolkit::~Toolkit() {
    wxEntryCleanup();
}

}  // namespace ohhell::ui
