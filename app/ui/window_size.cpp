#include "app/ui/window_size.hpp"

#include <wx/display.h>

#include <algorithm>

#include "app/ui/platform/scaling.hpp"

namespace ohhell::ui {
namespace {

// What the pages need with text of the usual size.
const int least_page_width = platform::scaled(900);
const int least_page_height = platform::scaled(510);

const int title_bar = platform::scaled(40);

wxSize within_screen(wxSize size) {
    size.DecTo(wxDisplay().GetClientArea().GetSize());
    return size;
}

}  // namespace

int most_text_percent_here() {
    const wxRect screen = wxDisplay().GetGeometry();
    return std::clamp(
        std::min(100 * screen.width / least_page_width, 100 * screen.height / least_page_height),
        Settings::least_text_percent, Settings::most_text_percent);
}

int text_percent_here(const Settings& settings) {
    return std::min(settings.text_percent, most_text_percent_here());
}

wxSize least_window_size(const Settings& settings) {
    const wxSize needed = wxSize(least_page_width, least_page_height) * text_percent_here(settings) / 100;
    // The window manager's title bar must fit too.
    return within_screen(needed + wxSize(0, title_bar)) - wxSize(0, title_bar);
}

wxSize opening_window_size(const Settings& settings) {
    wxSize size(platform::scaled(settings.window_width), platform::scaled(settings.window_height));
    size.IncTo(least_window_size(settings));
    // On a screen too narrow for the two halves of a page side by side, they need its height.
    const wxSize screen = wxDisplay().GetClientArea().GetSize();
    if (screen.x < least_page_width) size.IncTo({0, screen.y - title_bar});
    return within_screen(size);
}

}  // namespace ohhell::ui
