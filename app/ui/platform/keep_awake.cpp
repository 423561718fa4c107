#include "app/ui/platform/keep_awake.hpp"

#include <gio/gio.h>

#include <optional>

namespace ohhell::ui {
namespace {

struct ScreenSaver {
    bool wanted = false;
    std::string reason;
    /// An answer is awaited, or none came.
    bool asked = false;
    GDBusConnection* bus = nullptr;
    std::optional<guint32> cookie;

    void call(const char* method, GVariant* arguments, const GVariantType* answer,
              GAsyncReadyCallback answered) {
        g_dbus_connection_call(bus, "org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver",
                               "org.freedesktop.ScreenSaver", method, arguments, answer,
                               G_DBUS_CALL_FLAGS_NONE, -1, nullptr, answered, this);
    }

    static void connected(GObject* /*source*/, GAsyncResult* result, void* saver) {
        auto& self = *static_cast<ScreenSaver*>(saver);
        self.bus = g_bus_get_finish(result, nullptr);
        if (self.bus == nullptr) return;
        g_dbus_connection_set_exit_on_close(self.bus, FALSE);
        self.asked = false;
        self.catch_up();
    }

    static void inhibited(GObject* /*source*/, GAsyncResult* result, void* saver) {
        auto& self = *static_cast<ScreenSaver*>(saver);
        GVariant* answer = g_dbus_connection_call_finish(self.bus, result, nullptr);
        if (answer == nullptr) return;
        g_variant_get(answer, "(u)", &self.cookie.emplace());
        g_variant_unref(answer);
        self.asked = false;
        self.catch_up();
    }

    void catch_up() {
        if (asked || wanted == cookie.has_value()) return;
        if (cookie) {
            call("UnInhibit", g_variant_new("(u)", *cookie), nullptr, nullptr);
            cookie.reset();
            return;
        }
        asked = true;
        if (bus == nullptr) {
            g_bus_get(G_BUS_TYPE_SESSION, nullptr, connected, this);
        } else {
            call("Inhibit", g_variant_new("(ss)", "ohhell", reason.c_str()), G_VARIANT_TYPE("(u)"),
                 inhibited);
        }
    }
};

}  // namespace

void keep_awake(bool awake, const std::string& reason) {
    static ScreenSaver saver;
    saver.wanted = awake;
    saver.reason = reason;
    saver.catch_up();
}

}  // namespace ohhell::ui
