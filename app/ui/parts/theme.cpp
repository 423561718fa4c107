#include "app/ui/parts/theme.hpp"

#include <cstdint>
#include <optional>
#include <utility>

#include <wx/settings.h>

#include "app/ui/platform/looks.hpp"

namespace ohhell::ui {
namespace {

struct ThemeWishes {
    Theme chosen = Theme::desktop;
    bool desktop_prefers_dark = false;

    /// Nothing if it is left to the system's theme.
    [[nodiscard]] std::optional<Shade> shade() const {
        if (chosen == Theme::light) return Shade::light;
        if (chosen == Theme::dark || desktop_prefers_dark) return Shade::dark;
        return std::nullopt;
    }
};

ThemeWishes theme_wishes;

void change_wishes(const ThemeWishes& wishes) {
    const bool same_shade = wishes.shade() == theme_wishes.shade();
    theme_wishes = wishes;
    if (same_shade) return;
    platform::ask_system_for(wishes.shade());
    apply_theme();
}

}  // namespace

void apply_theme() {
    platform::set_shade(platform::system_shade());
}

void follow_desktop_theme() {
    apply_theme();
    platform::watch_dark_preference([](bool dark) { change_wishes({theme_wishes.chosen, dark}); });
}

void choose_theme(Theme theme) {
    change_wishes({theme, theme_wishes.desktop_prefers_dark});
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
