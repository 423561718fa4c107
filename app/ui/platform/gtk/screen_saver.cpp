// wxPowerResourceBlocker does not keep the screen on under GTK, so we ask the screen saver over D-Bus.

#include <optional>
#include <string>

#include <gio/gio.h>

#include "app/ui/platform/application.hpp"

namespace ohhell::ui::platform {
namespace {

class ScreenSaver {
public:
    void keep_awake(bool awake, const std::string& reason) {
        awake_ = awake;
        reason_ = reason;
        send_next_request();
    }

private:
    void send_next_request() {
        if (awaiting_answer_ || awake_ == cookie_.has_value()) return;
        if (cookie_) {
            call("UnInhibit", g_variant_new("(u)", *cookie_), nullptr, nullptr);
            cookie_.reset();
            return;
        }
        awaiting_answer_ = true;
        if (bus_ == nullptr) {
            g_bus_get(G_BUS_TYPE_SESSION, nullptr, connected, this);
        } else {
            call("Inhibit", g_variant_new("(ss)", "ohhell", reason_.c_str()), G_VARIANT_TYPE("(u)"),
                 inhibited);
        }
    }

    void call(const char* method, GVariant* arguments, const GVariantType* answer,
              GAsyncReadyCallback answered) {
        g_dbus_connection_call(bus_, "org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver",
                               "org.freedesktop.ScreenSaver", method, arguments, answer,
                               G_DBUS_CALL_FLAGS_NONE, -1, nullptr, answered, this);
    }

    static void connected(GObject* /*source*/, GAsyncResult* result, void* saver) {
        auto& self = *static_cast<ScreenSaver*>(saver);
        self.bus_ = g_bus_get_finish(result, nullptr);
        if (self.bus_ == nullptr) return;
        g_dbus_connection_set_exit_on_close(self.bus_, FALSE);
        self.awaiting_answer_ = false;
        self.send_next_request();
    }

    static void inhibited(GObject* /*source*/, GAsyncResult* result, void* saver) {
        auto& self = *static_cast<ScreenSaver*>(saver);
        GVariant* answer = g_dbus_connection_call_finish(self.bus_, result, nullptr);
        if (answer == nullptr) return;
        g_variant_get(answer, "(u)", &self.cookie_.emplace());
        g_variant_unref(answer);
        self.awaiting_answer_ = false;
        self.send_next_request();
    }

    bool awake_ = false;
    std::string reason_;
    /// It stays set if a request fails, so a desktop with no screen saver is asked only once.
    bool awaiting_answer_ = false;
    GDBusConnection* bus_ = nullptr;
    /// The screen saver's receipt for the request that is in force.
    std::optional<guint32> cookie_;
};

}  // namespace

void keep_awake(bool awake, const std::string& reason) {
    static ScreenSaver saver;
    saver.keep_awake(awake, reason);
}

}  // namespace ohhell::ui::platform
