#include "app/ui/parts/theme.hpp"

#include <cstdint>
#include <utility>

#include <wx/settings.h>

#include "app/ui/platform/looks.hpp"

namespace ohhell::ui {

void apply_theme() {
    platform::set_shade(wxSystemSettings::GetAppearance().IsDark() ? Shade::dark : Shade::light);
}

wxColour colour_of(ColourRole colour) {
    const std::uint32_t rgb = rgb_of(colour, platform::shade());
    return {static_cast<unsigned char>(rgb >> 16U), static_cast<unsigned char>(rgb >> 8U),
            static_cast<unsigned char>(rgb)};
}

void on_theme_change(wxWindow& window, std::function<void()> restyle) {
    window.Bind(wxEVT_SYS_COLOUR_CHANGED, [restyle = std::move(restyle)](wxSysColourChangedEvent& event) {
        restyle();
        event.Skip();
    });
}

void set_ground(wxWindow& window, ColourRole colour) {
    // Otherwise wxWidgets makes a drawing context at each paint, for an event that nobody handles.
    window.SetBackgroundStyle(wxBG_STYLE_SYSTEM);
    const auto restyle = [&window, colour] { window.SetOwnBackgroundColour(colour_of(colour)); };
    restyle();
    on_theme_change(window, restyle);
}

}  // namespace ohhell::ui
