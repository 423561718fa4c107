#include "app/ui/platform/application.hpp"

#include <algorithm>
#include <array>

#include <wx/app.h>
#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/evtloop.h>
#include <wx/gauge.h>
#include <wx/notebook.h>
#include <wx/radiobut.h>
#include <wx/textctrl.h>
#include <wx/toplevel.h>

#include "app/draw/fonts.hpp"
#include "app/ui/platform/msw/fields.hpp"
#include "app/ui/platform/msw/fonts.hpp"
#include "app/ui/platform/msw/panels.hpp"
#include "app/ui/platform/msw/tabs.hpp"
#include "app/ui/platform/msw/theme.hpp"

#include <imm.h>
#include <cstdlib>

namespace ohhell::ui::platform {
namespace {

void dress(wxWindow& window) {
    if (window.IsTopLevel() || window.HasFlag(wxVSCROLL)) follow_shade(window);
    // An input method, as for Japanese, would take the digits and letters that are meant for the game.
    if (dynamic_cast<wxTextCtrl*>(&window) == nullptr) ImmAssociateContext(window.GetHWND(), nullptr);
    auto* control = dynamic_cast<wxControl*>(&window);
    if (control == nullptr) return dress_panel(window);

    control->SetOwnFont(font_for_controls());
    if (auto* field = dynamic_cast<wxTextCtrl*>(control)) dress_text_field(*field);
    if (auto* choice = dynamic_cast<wxChoice*>(control)) dress_choice(*choice);
    if (auto* box = dynamic_cast<wxCheckBox*>(control)) dress_check_box(*box);
    if (auto* button = dynamic_cast<wxRadioButton*>(control)) dress_radio_button(*button);
    if (auto* gauge = dynamic_cast<wxGauge*>(control)) dress_gauge(*gauge);
    if (auto* notebook = dynamic_cast<wxNotebook*>(control)) dress_notebook(*notebook);
}

/// A double click on ohhell.exe, which is for commands, opens a console that nobody else uses.
void close_own_console() {
    std::array<DWORD, 2> users{};
    if (GetConsoleProcessList(users.data(), users.size()) == 1) FreeConsole();
}

}  // namespace

bool connect_to_display() {
    close_own_console();
    load_fonts();
    return true;
}

void configure_toolkit() {
    // This does what the style sheet does under GTK.
    class Dresser : public wxEventFilter {
        int FilterEvent(wxEvent& event) override {
            if (event.GetEventType() == wxEVT_CREATE)
                dress(*dynamic_cast<wxWindowCreateEvent&>(event).GetWindow());
            return Event_Skip;
        }
    };
    // It is kept until the program ends.
    wxEvtHandler::AddFilter(new Dresser);
    // When Windows shuts down, wxWidgets would delete the windows from under us. Everything is saved already.
    wxTheApp->Bind(wxEVT_END_SESSION, [](wxCloseEvent& /*event*/) { std::_Exit(EXIT_SUCCESS); });
}

bool is_nested() {
    // Windows' own dialogs run no loop of wxWidgets', but like ours they disable the window that owns them.
    const auto waits = [](const wxWindow* window) {
        return window->IsShown() && IsWindowEnabled(window->GetHWND()) == FALSE;
    };
    return wxEventLoopBase::GetActive() != wxTheApp->GetMainLoop() || menu_is_open() ||
           std::any_of(wxTopLevelWindows.begin(), wxTopLevelWindows.end(), waits);
}

bool menu_is_open() {
    GUITHREADINFO state{};
    state.cbSize = sizeof state;
    return GetGUIThreadInfo(GetCurrentThreadId(), &state) != FALSE && (state.flags & GUI_INMENUMODE) != 0;
}

void keep_awake(bool awake, const std::string& /*reason*/) {
    SetThreadExecutionState(awake ? ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED : ES_CONTINUOUS);
}

}  // namespace ohhell::ui::platform
