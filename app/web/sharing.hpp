#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "app/session/phone_sharing.hpp"

namespace ohhell::web {

/// Finds the networks to offer, best first.
using FindNetworks = std::function<std::vector<Network>()>;

[[nodiscard]] std::vector<Network> home_networks();

/// Nothing listens, and no thread runs, until it is started.
[[nodiscard]] std::unique_ptr<PhoneSharing> make_sharing(EventLoop& loop,
                                                         FindNetworks find_networks = home_networks);

}  // namespace ohhell::web
