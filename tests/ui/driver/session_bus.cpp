#include "tests/ui/driver/session_bus.hpp"

#include <gio/gio.h>

#include <stdexcept>

#include "tests/ui/driver/desktop.hpp"

namespace ohhell::test {
namespace {

// It starts no services, so nothing outlives the test.
constexpr const char* bus_settings = R"(<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen>
<policy context="default"><allow send_destination="*"/><allow eavesdrop="true"/><allow own="*"/></policy>
</busconfig>)";

GDBusMessage* answer_as_screen_saver(GDBusConnection* bus, GDBusMessage* message, gboolean incoming,
                                     void* inhibitors) {
    if (incoming == FALSE ||
        g_strcmp0(g_dbus_message_get_interface(message), "org.freedesktop.ScreenSaver") != 0)
        return message;
    const bool inhibit = g_strcmp0(g_dbus_message_get_member(message), "Inhibit") == 0;
    *static_cast<std::atomic<int>*>(inhibitors) += inhibit ? 1 : -1;
    GDBusMessage* reply = g_dbus_message_new_method_reply(message);
    if (inhibit) g_dbus_message_set_body(reply, g_variant_new("(u)", 1));
    g_dbus_connection_send_message(bus, reply, G_DBUS_SEND_MESSAGE_FLAGS_NONE, nullptr, nullptr);
    g_object_unref(reply);
    g_object_unref(message);
    return nullptr;
}

GDBusMessage* answer_as_portal(GDBusConnection* bus, GDBusMessage* message, gboolean incoming, void* scheme) {
    if (incoming == FALSE ||
        g_strcmp0(g_dbus_message_get_interface(message), "org.freedesktop.portal.Settings") != 0 ||
        g_strcmp0(g_dbus_message_get_member(message), "Read") != 0)
        return message;
    const char* group = nullptr;
    const char* key = nullptr;
    g_variant_get(g_dbus_message_get_body(message), "(&s&s)", &group, &key);
    if (g_strcmp0(group, "org.freedesktop.appearance") != 0 || g_strcmp0(key, "color-scheme") != 0)
        return message;
    GDBusMessage* reply = g_dbus_message_new_method_reply(message);
    // The real portal wraps the value twice too.
    GVariant* value = g_variant_new_uint32(static_cast<std::atomic<unsigned>*>(scheme)->load());
    g_dbus_message_set_body(reply, g_variant_new("(v)", g_variant_new_variant(value)));
    g_dbus_connection_send_message(bus, reply, G_DBUS_SEND_MESSAGE_FLAGS_NONE, nullptr, nullptr);
    g_object_unref(reply);
    g_object_unref(message);
    return nullptr;
}

}  // namespace

SessionBus::SessionBus()
    : daemon_({{"dbus-daemon", "--nofork", "--print-address", "--address", address_, "--config-file",
                folder_.write("bus.conf", bus_settings)}}) {
    if (!eventually([this] { return !daemon_.out().empty(); }))
        throw std::runtime_error("no bus: " + daemon_.err());

    const auto flags = static_cast<GDBusConnectionFlags>(G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                         G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION);
    connection_ = g_dbus_connection_new_for_address_sync(address_.c_str(), flags, nullptr, nullptr, nullptr);
    g_dbus_connection_add_filter(connection_, answer_as_screen_saver, &inhibitors_, nullptr);
    g_dbus_connection_add_filter(connection_, answer_as_portal, &colour_scheme_, nullptr);
    for (const char* name : {"org.freedesktop.ScreenSaver", "org.freedesktop.portal.Desktop"}) {
        g_variant_unref(g_dbus_connection_call_sync(
            connection_, "org.freedesktop.DBus", "/", "org.freedesktop.DBus", "RequestName",
            g_variant_new("(su)", name, 0), nullptr, G_DBUS_CALL_FLAGS_NONE, -1, nullptr, nullptr));
    }
}

void SessionBus::prefer_dark(bool dark) {
    colour_scheme_ = dark ? 1 : 0;
    g_dbus_connection_emit_signal(connection_, nullptr, "/org/freedesktop/portal/desktop",
                                  "org.freedesktop.portal.Settings", "SettingChanged",
                                  g_variant_new("(ssv)", "org.freedesktop.appearance", "color-scheme",
                                                g_variant_new_uint32(colour_scheme_)),
                                  nullptr);
}

SessionBus::~SessionBus() {
    g_dbus_connection_close_sync(connection_, nullptr, nullptr);
    g_object_unref(connection_);
}

}  // namespace ohhell::test
