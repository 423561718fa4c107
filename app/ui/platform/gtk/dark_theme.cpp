// wxWidgets reads the desktop's colour scheme only from 3.2.3, so we ask the Settings portal over D-Bus.

#include <functional>
#include <optional>
#include <string_view>
#include <utility>

#include <gtk/gtk.h>
#include <wx/settings.h>

#include "app/ui/platform/application.hpp"
#include "app/ui/platform/gtk/glib.hpp"
#include "app/ui/platform/looks.hpp"

namespace ohhell::ui::platform {
namespace {

constexpr const char* portal_name = "org.freedesktop.portal.Desktop";
constexpr const char* portal_path = "/org/freedesktop/portal/desktop";
constexpr const char* portal_settings = "org.freedesktop.portal.Settings";
constexpr const char* scheme_group = "org.freedesktop.appearance";
constexpr const char* scheme_key = "color-scheme";

using OwnedVariant = Owned<GVariant, g_variant_unref>;
using ToldOfDark = std::function<void(bool)>;

void tell_scheme(OwnedVariant scheme, void* told) {
    constexpr guint32 prefer_dark = 1;
    while (g_variant_is_of_type(scheme.get(), G_VARIANT_TYPE_VARIANT) != FALSE)
        scheme.reset(g_variant_get_variant(scheme.get()));
    const bool dark = g_variant_is_of_type(scheme.get(), G_VARIANT_TYPE_UINT32) != FALSE &&
                      g_variant_get_uint32(scheme.get()) == prefer_dark;
    reporting_errors([&] { (*static_cast<ToldOfDark*>(told))(dark); });
}

void scheme_was_read(GObject* bus, GAsyncResult* result, void* told) {
    const OwnedVariant answer(g_dbus_connection_call_finish(G_DBUS_CONNECTION(bus), result, nullptr));
    if (answer) tell_scheme(OwnedVariant(g_variant_get_child_value(answer.get(), 0)), told);
}

void appearance_changed(GDBusConnection* /*bus*/, const char* /*sender*/, const char* /*path*/,
                        const char* /*interface*/, const char* /*signal*/, GVariant* change, void* told) {
    if (g_variant_is_of_type(change, G_VARIANT_TYPE("(ssv)")) == FALSE) return;
    const char* key = nullptr;
    g_variant_get_child(change, 1, "&s", &key);
    if (std::string_view(key) == scheme_key)
        tell_scheme(OwnedVariant(g_variant_get_child_value(change, 2)), told);
}

void ask_portal(GObject* /*source*/, GAsyncResult* result, void* told) {
    // The connection is kept until the program ends.
    GDBusConnection* bus = g_bus_get_finish(result, nullptr);
    if (bus == nullptr) return;
    g_dbus_connection_set_exit_on_close(bus, FALSE);
    g_dbus_connection_signal_subscribe(bus, portal_name, portal_settings, "SettingChanged", portal_path,
                                       scheme_group, G_DBUS_SIGNAL_FLAGS_NONE, appearance_changed, told,
                                       nullptr);
    g_dbus_connection_call(bus, portal_name, portal_path, portal_settings, "Read",
                           g_variant_new("(ss)", scheme_group, scheme_key), G_VARIANT_TYPE("(v)"),
                           G_DBUS_CALL_FLAGS_NONE, -1, nullptr, scheme_was_read, told);
}

}  // namespace

Shade system_shade() {
    return wxSystemSettings::GetAppearance().IsDark() ? Shade::dark : Shade::light;
}

void ask_system_for(std::optional<Shade> wanted) {
    constexpr const char* theme_name = "gtk-theme-name";
    constexpr const char* dark_variant = "gtk-application-prefer-dark-theme";
    const bool dark = wanted == Shade::dark;
    GtkSettings* settings = gtk_settings_get_default();
    gtk_settings_reset_property(settings, theme_name);
    gtk_settings_reset_property(settings, dark_variant);
    if (wanted) g_object_set(settings, dark_variant, dark ? TRUE : FALSE, nullptr);
    // This is the only change at which wxWidgets reads the colours again, and tells the windows.
    g_object_notify(G_OBJECT(settings), theme_name);
    // Some themes come in one shade only. GTK's own has both.
    if (wanted && system_shade() != wanted) g_object_set(settings, theme_name, "Adwaita", nullptr);
}

void watch_dark_preference(std::function<void(bool)> told) {
    static ToldOfDark kept;
    kept = std::move(told);
    g_bus_get(G_BUS_TYPE_SESSION, nullptr, ask_portal, &kept);
}

}  // namespace ohhell::ui::platform
