#include "app/ui/toolkit.hpp"

#include <array>
#include <new>
#include <stdexcept>
#include <string>

#include <wx/app.h>
#include <wx/init.h>
#include <wx/log.h>

#include "app/present/words/tr.hpp"
#include "app/ui/main_frame.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/application.hpp"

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
            report_or_rethrow();
        }
    }

    /// The same for work queued with CallAfter(), which does not go through CallEventHandler().
    bool OnExceptionInMainLoop() override {
        report_or_rethrow();
        return true;
    }

    /// All our languages run left to right. wxWidgets would build its table of 900 languages to find that
    /// out.
    [[nodiscard]] wxLayoutDirection GetLayoutDirection() const override { return wxLayout_LeftToRight; }

private:
    static void report_or_rethrow() {
        try {
            throw;
        } catch (const StoreError& error) {
            wxTheApp->CallAfter([error] {
                auto* frame = dynamic_cast<MainFrame*>(wxTheApp->GetTopWindow());
                if (frame != nullptr) {
                    frame->session().offer_backup(error);
                } else {
                    show_error(nullptr, message_for(error));
                }
            });
        } catch (const FileError& error) {
            report(message_for(error));
        } catch (const std::bad_alloc&) {
            report({tr("There is not enough memory for that.")});
        }
    }

    static void report(const Message& error) {
        wxTheApp->CallAfter([error] { show_error(wxTheApp->GetTopWindow(), error); });
    }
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
