#pragma once

#include <string>
#include <variant>

#include "app/web/messages.hpp"
#include "app/web/request_reader.hpp"
#include "db/system/network.hpp"

namespace ohhell::web {

/// The secrets that the two links end in.
struct Keys {
    std::string table;
    std::string scorer;

    /// Each has 128 bits from the system's source of randomness, in hexadecimal.
    [[nodiscard]] static Keys random();
};

/// Answers a request that needs no game, refuses one that has no right to it, or says what the phone wants.
///
///     GET  /KEY                                      The page
///     GET  /NAME.css, /NAME.js, /ohhell.svg          What it is made of, which tells nothing of the game
///     GET  /KEY/view?phone=ID&tab=TAB[&seen=VERSION] What to show, once there is something newer
///     POST /KEY/tap?phone=ID&tab=TAB&seen=VERSION    The body is a button's id
[[nodiscard]] std::variant<Response, PhoneRequest> route(const HttpRequest& request, const Endpoint& ours,
                                                         const Keys& keys);

/// The first of our languages in an Accept-Language header, or English.
[[nodiscard]] std::string language_for(const std::string& accepted);

}  // namespace ohhell::web
