#include "app/ui/toolkit.hpp"

#include <wx/app.h>
#include <wx/init.h>
#include <wx/log.h>

#include "app/present/words/tr.hpp"
#include "app/ui/main_frame.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/platform.hpp"

namespace ohhell::ui {
namespace {

class App : public wxApp {
public:
    /// Trouble with the disk ends here, where the event began. Whatever was being written is rolled back.
    void CallEventHandler(wxEvtHandler* handler, wxEventFunctor& functor, wxEvent& event) const override {
        try {
            wxApp::CallEventHandler(handler, functor, event);
        } catch (const std::runtime_error&) {
            report_or_rethrow();
        }
    }

    /// The same for what was put off with CallAfter, which does not come that way.
    bool OnExceptionInMainLoop() override {
        report_or_rethrow();
        return true;
    }

    /// True of all our languages. wxWidgets would build its table of 900 to find out.
    [[nodiscard]] wxLayoutDirection GetLayoutDirection() const override { return wxLayout_LeftToRight; }

private:
    static void report_or_rethrow() {
        try {
            throw;
        } catch (const StoreError& error) {
            wxTheApp->CallAfter([error] {
                auto* frame = dynamic_cast<MainFrame*>(wxTheApp->GetTopWindow());
                frame != nullptr ? frame->session().offer_backup(error)
                                 : show_error(nullptr, message_for(error));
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
    // Its notes to its own developers would go to the terminal.
    wxLog::SetLogLevel(wxLOG_Warning);
    platform::tune();
    apply_theme();
}

Toolkit::~Toolkit() {
    wxEntryCleanup();
}

}  // namespace ohhell::ui
