#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ohhell {

/// An IPv4 address, which is what a home network gives every device.
struct NetworkAddress {
    std::array<std::uint8_t, 4> bytes{};

    /// From "192.168.1.20".
    [[nodiscard]] static std::optional<NetworkAddress> parse(std::string_view dotted);
    [[nodiscard]] std::string text() const;
    /// Only this computer can reach it.
    [[nodiscard]] bool is_loopback() const;
    /// The internet cannot reach it.
    [[nodiscard]] bool is_private() const;

    auto operator<=>(const NetworkAddress&) const = default;
};

inline constexpr NetworkAddress loopback_address{{127, 0, 0, 1}};

enum class Port : std::uint16_t { any_free = 0 };

struct Endpoint {
    NetworkAddress address;
    Port port = Port::any_free;

    /// From "192.168.1.20:4355".
    [[nodiscard]] static std::optional<Endpoint> parse(std::string_view typed);
    [[nodiscard]] std::string text() const;
};

/// A network that this computer is on.
struct Network {
    NetworkAddress address;
    /// The system's name for it, such as "Wi-Fi".
    std::string name;
    /// It has a router. The networks of virtual machines and containers have none.
    bool has_gateway = false;
};

/// The private ones among `all`, without loopback. The one that phones are most likely on comes first.
[[nodiscard]] std::vector<Network> home_networks_among(std::vector<Network> all);

// The folders below this one implement these.

/// Those that are connected now.
[[nodiscard]] std::vector<Network> connected_networks();
/// Whether a server should set SO_REUSEADDR. Linux needs it to listen again on a port that was just in use.
/// On Windows it would let two programs listen on one port.
[[nodiscard]] bool servers_ask_to_reuse_ports();

}  // namespace ohhell
