#include "app/ui/platform/surfaces.hpp"

#include <wx/display.h>
#include <wx/frame.h>
#include <wx/wupdlock.h>

#include "app/ui/platform/msw/win32.hpp"
#include "app/ui/platform/scaling.hpp"

namespace ohhell::ui::platform {

// The manifest says that we scale for the main screen. On a screen with another scale, Windows stretches us.
double display_scale() {
    static const double scale = 1.0 * GetDpiForSystem() / USER_DEFAULT_SCREEN_DPI;
    return scale;
}

void prepare_to_show(wxTopLevelWindow& window) {
    if (const auto* owner = dynamic_cast<wxTopLevelWindow*>(window.GetParent()))
        window.SetIcons(owner->GetIcons());
    // The grip in a dialog's corner is light in both themes. The dialog can be resized without it.
    if (HWND grip = FindWindowExW(window.GetHWND(), nullptr, L"SCROLLBAR", nullptr))
        SetWindowRgn(grip, CreateRectRgn(0, 0, 0, 0), FALSE);

    // Windows lets a new window reach behind the taskbar.
    if (window.IsMaximized()) return;
    const wxRect screen = wxDisplay(&window).GetClientArea();
    if (screen.Contains(window.GetRect())) return;
    wxSize size = window.GetSize();
    size.DecTo(screen.GetSize());
    window.SetSize(wxRect(size).CentreIn(screen));
}

int menu_bar_height(const wxFrame& /*frame*/) {
    return GetSystemMetrics(SM_CYMENU);
}

void build_unseen(wxWindow& holder, const std::function<void()>& build) {
    const wxWindowUpdateLocker unseen(&holder);
    build();
}

// On Windows, a change in one window never lays another out.
void keep_layout_inside(wxWindow& /*window*/) {}

// Windows does not hide them.
void keep_scroll_bar(wxWindow& /*scroller*/) {}

}  // namespace ohhell::ui::platform
