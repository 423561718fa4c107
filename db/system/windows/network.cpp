#include "db/system/network.hpp"

#include <winsock2.h>

// It declares what is used here only after winsock2.h.
#include <iphlpapi.h>

#include <bit>

#include "model/text.hpp"

namespace ohhell {

std::vector<Network> connected_networks() {
    constexpr ULONG wanted = GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST |
                             GAA_FLAG_SKIP_DNS_SERVER;
    ULONG bytes = 0;
    GetAdaptersAddresses(AF_INET, wanted, nullptr, nullptr, &bytes);
    std::vector<IP_ADAPTER_ADDRESSES> room(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
    if (GetAdaptersAddresses(AF_INET, wanted, nullptr, room.data(), &bytes) != NO_ERROR) return {};

    std::vector<Network> networks;
    for (const IP_ADAPTER_ADDRESSES* adapter = room.data(); adapter != nullptr; adapter = adapter->Next) {
        if (adapter->OperStatus != IfOperStatusUp) continue;
        const std::wstring_view name = adapter->FriendlyName;
        for (const auto* each = adapter->FirstUnicastAddress; each != nullptr; each = each->Next) {
            const in_addr address = reinterpret_cast<const sockaddr_in*>(each->Address.lpSockaddr)->sin_addr;
            networks.push_back({std::bit_cast<NetworkAddress>(address),
                                text::from_utf16(std::u16string(name.begin(), name.end())),
                                adapter->FirstGatewayAddress != nullptr});
        }
    }
    return networks;
}

bool servers_ask_to_reuse_ports() {
    return false;
}

}  // namespace ohhell
