#include "db/system/network.hpp"

#include <algorithm>
#include <charconv>
#include <tuple>

#include "model/text.hpp"

namespace ohhell {
namespace {

/// Nothing but digits, and no zero in front, which some programs read as octal.
template <class Number>
std::optional<Number> plain_decimal(std::string_view digits) {
    Number number{};
    const auto result = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (result.ec != std::errc() || std::to_string(number) != digits) return std::nullopt;
    return number;
}

/// An address that a computer gives itself when no router answers.
bool is_self_assigned(const NetworkAddress& address) {
    return address.bytes[0] == 169 && address.bytes[1] == 254;
}

bool is_usual_at_home(const NetworkAddress& address) {
    return address.bytes[0] == 192 && address.bytes[1] == 168;
}

}  // namespace

std::optional<NetworkAddress> NetworkAddress::parse(std::string_view dotted) {
    const std::vector<std::string> parts = text::split(dotted, '.');
    NetworkAddress address;
    if (parts.size() != address.bytes.size()) return std::nullopt;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const auto byte = plain_decimal<std::uint8_t>(parts[i]);
        if (!byte) return std::nullopt;
        address.bytes.at(i) = *byte;
    }
    return address;
}

std::string NetworkAddress::text() const {
    std::string dotted;
    for (const std::uint8_t byte : bytes) dotted += (dotted.empty() ? "" : ".") + std::to_string(byte);
    return dotted;
}

bool NetworkAddress::is_loopback() const {
    return bytes[0] == loopback_address.bytes[0];
}

bool NetworkAddress::is_private() const {
    // The ranges are those of RFC 1918 and RFC 3927.
    return bytes[0] == 10 || (bytes[0] == 172 && bytes[1] >= 16 && bytes[1] <= 31) ||
           is_usual_at_home(*this) || is_self_assigned(*this) || is_loopback();
}

std::optional<Endpoint> Endpoint::parse(std::string_view typed) {
    const std::vector<std::string> parts = text::split(typed, ':');
    if (parts.size() != 2) return std::nullopt;
    const auto address = NetworkAddress::parse(parts[0]);
    const auto port = plain_decimal<std::uint16_t>(parts[1]);
    if (!address || !port) return std::nullopt;
    return Endpoint{*address, Port{*port}};
}

std::string Endpoint::text() const {
    return address.text() + ':' + std::to_string(static_cast<unsigned>(port));
}

std::vector<Network> home_networks_among(std::vector<Network> all) {
    std::erase_if(
        all, [](const Network& each) { return !each.address.is_private() || each.address.is_loopback(); });
    std::ranges::sort(all, {}, [](const Network& each) {
        return std::tuple(!each.has_gateway, is_self_assigned(each.address), !is_usual_at_home(each.address),
                          each.address);
    });
    return all;
}

}  // namespace ohhell
