#include "db/system/network.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <bit>
#include <fstream>
#include <memory>
#include <set>
#include <sstream>

namespace ohhell {
namespace {

std::set<std::string> interfaces_with_gateways() {
    std::set<std::string> names;
    std::ifstream routes("/proc/net/route");
    for (std::string line; std::getline(routes, line);) {
        std::string name;
        std::string destination;
        std::istringstream(line) >> name >> destination;
        if (destination == "00000000") names.insert(name);
    }
    return names;
}

}  // namespace

std::vector<Network> connected_networks() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
    const std::set<std::string> with_gateways = interfaces_with_gateways();
    std::vector<Network> networks;
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET ||
            (each->ifa_flags & IFF_RUNNING) == 0)
            continue;
        const in_addr address = reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr;
        networks.push_back(
            {std::bit_cast<NetworkAddress>(address), each->ifa_name, with_gateways.contains(each->ifa_name)});
    }
    return networks;
}

bool servers_ask_to_reuse_ports() {
    return true;
}

}  // namespace ohhell
