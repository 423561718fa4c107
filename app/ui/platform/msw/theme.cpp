#include "app/ui/platform/msw/theme.hpp"

#include <utility>

#include <wx/app.h>
#include <wx/toplevel.h>

#include "app/ui/platform/looks.hpp"
#include "app/ui/platform/msw/win32.hpp"

#include <dwmapi.h>
#include <uxtheme.h>

namespace ohhell::ui::platform {
namespace {

Shade painted_shade = Shade::light;
Shade shade_asked_for = Shade::light;

bool user_prefers_dark() {
    DWORD light = 1;
    DWORD size = sizeof light;
    RegGetValueW(HKEY_CURRENT_USER, LR"(Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                 L"AppsUseLightTheme", RRF_RT_REG_DWORD, nullptr, &light, &size);
    return light == 0;
}

void tell_windows_our_shade(wxWindow& window) {
    const BOOL dark = shade() == Shade::dark ? TRUE : FALSE;
    if (window.IsTopLevel()) {
        // DWMWA_USE_IMMERSIVE_DARK_MODE, which these headers are too old to name.
        constexpr DWORD dark_title_bar = 20;
        DwmSetWindowAttribute(window.GetHWND(), dark_title_bar, &dark, sizeof dark);
    } else {
        SetWindowTheme(window.GetHWND(), dark == TRUE ? L"DarkMode_Explorer" : L"Explorer", nullptr);
    }
}

}  // namespace

void follow_shade(wxWindow& window) {
    if (shade() == Shade::dark) tell_windows_our_shade(window);
    window.Bind(wxEVT_SYS_COLOUR_CHANGED, [&window](wxSysColourChangedEvent& event) {
        tell_windows_our_shade(window);
        event.Skip();
    });
}

void set_shade(Shade shade) {
    painted_shade = shade;
}

Shade shade() {
    return painted_shade;
}

// We paint the controls, so they are as we are asked.
Shade system_shade() {
    return shade_asked_for;
}

void ask_system_for(std::optional<Shade> wanted) {
    shade_asked_for = wanted.value_or(Shade::light);
    set_shade(shade_asked_for);
    for (wxWindow* window : wxTopLevelWindows) {
        wxSysColourChangedEvent change;
        change.SetEventObject(window);
        window->ProcessWindowEvent(change);
        RedrawWindow(window->GetHWND(), nullptr, nullptr, RDW_INVALIDATE | RDW_FRAME | RDW_ALLCHILDREN);
    }
}

// The setting is changed in another program, so it is enough to read it whenever the user comes back.
void watch_dark_preference(std::function<void(bool)> told) {
    told(user_prefers_dark());
    wxTheApp->Bind(wxEVT_ACTIVATE_APP, [told = std::move(told)](wxActivateEvent& event) {
        told(user_prefers_dark());
        event.Skip();
    });
}

}  // namespace ohhell::ui::platform
