#include "app/ui/toolkit.hpp"

#include <array>
#include <new>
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
    /// Catches the errors of the disk that an event handler throws. What was being written has been rolled
    /// back.
    void CallEventHandler(wxEvtHandler* handler, wxEventFunctor& functor, wxEvent& event) const override {
        try {
            wxApp::CallEventHandler(handler, functor, event);
        } catch (const std::runtime_error&) {
            window_loop().report(std::current_exception());
        }
    }

    /// The same for work queued with CallAfter(), which does not go through CallEventHandler().
    bool OnExceptionInMainLoop() override {
        window_loop().report(std::current_exception());
        return true;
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
    apply_theme();
}

Toolkit::~Toolkit() {
    wxEntryCleanup();
}

}  // namespace ohhell::ui
