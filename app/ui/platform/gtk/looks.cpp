#include "app/ui/platform/looks.hpp"

#include <array>
#include <string>
#include <utility>

#include <gtk/gtk.h>
#include <wx/button.h>

#include "app/ui/platform/gtk/style_sheet.hpp"

namespace ohhell::ui::platform {
namespace {

Shade shade_in_force = Shade::light;

constexpr std::array look_classes{std::pair{Look::primary, "primary"},
                                  std::pair{Look::quiet, "quiet"},
                                  std::pair{Look::chip, "chip"},
                                  std::pair{Look::bid_key, "bid-key"},
                                  std::pair{Look::tricks_key, "tricks-key"},
                                  std::pair{Look::suit, "suit"}};

void set_class(wxButton& button, const char* name, bool on) {
    GtkStyleContext* style = gtk_widget_get_style_context(button.GetHandle());
    if (on) {
        gtk_style_context_add_class(style, name);
    } else {
        gtk_style_context_remove_class(style, name);
    }
}

GtkCssProvider* new_provider_for_screen() {
    GtkCssProvider* provider = gtk_css_provider_new();
    gtk_style_context_add_provider_for_screen(gdk_screen_get_default(), GTK_STYLE_PROVIDER(provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    return provider;
}

}  // namespace

void set_shade(Shade shade) {
    static GtkCssProvider* const provider = new_provider_for_screen();
    shade_in_force = shade;
    gtk_css_provider_load_from_data(provider, style_sheet(shade).c_str(), -1, nullptr);
}

Shade shade() {
    return shade_in_force;
}

void set_look(wxButton& button, Look look) {
    set_class(button, "oh", true);
    for (const auto& [each, name] : look_classes) set_class(button, name, each == look);
}

void remove_padding(wxButton& button) {
    set_class(button, "unpadded", true);
}

void never_focus(wxButton& button) {
    button.SetCanFocus(false);
}

void set_highlighted(wxButton& button, bool highlighted) {
    set_class(button, "highlighted", highlighted);
}

void fill_with(wxButton& button, PlayerColour colour) {
    set_class(button, ("player-" + std::to_string(static_cast<int>(colour))).c_str(), true);
}

}  // namespace ohhell::ui::platform
