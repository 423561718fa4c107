#include "tests/ui/driver/screen_reader.hpp"

#include <gio/gio.h>

#include <memory>
#include <set>
#include <stdexcept>

#include "tests/ui/driver/desktop.hpp"

namespace ohhell::test {
namespace {

constexpr const char* accessible = "org.a11y.atspi.Accessible";
constexpr const char* registry_name = "org.a11y.atspi.Registry";
constexpr const char* registry_root = "/org/a11y/atspi/accessible/root";

using Variant = std::unique_ptr<GVariant, decltype(&g_variant_unref)>;

Variant owned(GVariant* variant) {
    return {variant, g_variant_unref};
}

/// The first value of the answer; null if the thing has gone meanwhile.
Variant ask_bus(GDBusConnection* bus, const std::string& owner, const std::string& path,
                const char* interface, const char* method, GVariant* arguments = nullptr) {
    const Variant answer =
        owned(g_dbus_connection_call_sync(bus, owner.c_str(), path.c_str(), interface, method, arguments,
                                          nullptr, G_DBUS_CALL_FLAGS_NONE, -1, nullptr, nullptr));
    return owned(answer ? g_variant_get_child_value(answer.get(), 0) : nullptr);
}

}  // namespace

ScreenReader::ScreenReader() : registry_(attach({{"/usr/libexec/at-spi2-registryd"}})) {
    const auto answers = [this] {
        return ask_bus(bus_.connection(), registry_name, registry_root, accessible, "GetChildren") != nullptr;
    };
    if (!eventually(answers)) throw std::runtime_error("no AT-SPI registry: " + registry_.err());
}

Command ScreenReader::attach(Command command) const {
    command.environment["AT_SPI_BUS_ADDRESS"] = bus_.address();
    command.environment["NO_AT_BRIDGE"] = std::nullopt;
    return command;
}

std::vector<ScreenReader::Item> ScreenReader::read() const {
    std::vector<Item> items;
    read_below(registry_name, registry_root, items);
    return items;
}

void ScreenReader::read_below(const std::string& owner, const std::string& path,
                              std::vector<Item>& items) const {
    static const std::set<std::string> controls{
        "check box", "combo box",   "list box", "menu", "page tab",      "push button", "radio button",
        "slider",    "spin button", "table",    "text", "toggle button", "tree table"};
    // ATSPI_STATE_SHOWING
    constexpr guint32 showing = 1U << 25U;
    // ATSPI_STATE_FOCUSED
    constexpr guint32 focused = 1U << 12U;
    GDBusConnection* bus = bus_.connection();
    const Variant children = ask_bus(bus, owner, path, accessible, "GetChildren");
    for (gsize i = 0; children && i < g_variant_n_children(children.get()); ++i) {
        const char* its_owner = nullptr;
        const char* its_path = nullptr;
        g_variant_get_child(children.get(), i, "(&s&o)", &its_owner, &its_path);
        const Variant role = ask_bus(bus, its_owner, its_path, accessible, "GetRoleName");
        const Variant state = ask_bus(bus, its_owner, its_path, accessible, "GetState");
        const Variant name = ask_bus(bus, its_owner, its_path, "org.freedesktop.DBus.Properties", "Get",
                                     g_variant_new("(ss)", accessible, "Name"));
        if (!role || !state || !name) continue;
        Item item{g_variant_get_string(role.get(), nullptr),
                  g_variant_get_string(owned(g_variant_get_variant(name.get())).get(), nullptr)};
        guint32 states = 0;
        g_variant_get_child(state.get(), 0, "u", &states);
        if ((states & showing) == 0 && item.role != "application") continue;
        item.is_control = controls.contains(item.role);
        item.has_focus = (states & focused) != 0;
        items.push_back(item);
        read_below(its_owner, its_path, items);
    }
}

}  // namespace ohhell::test
