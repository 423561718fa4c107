#pragma once

#include <functional>
#include <memory>

#include "app/web/gate.hpp"
#include "app/web/messages.hpp"
#include "db/system/network.hpp"

namespace ohhell::web {

/// Listens on a thread of its own, and passes on only the requests that have a right key and are within the
/// limits. A connection carries one request.
class Server {
public:
    /// Both are called on the server's thread, and must return at once.
    struct Handlers {
        std::function<void(PhoneRequest, Caller)> request;
        std::function<void()> every_second;
    };

    /// Throws std::system_error if it cannot listen there.
    Server(const Endpoint& endpoint, Keys keys, Handlers handlers);
    /// Closes every connection. A Caller must not be used after this.
    ~Server();
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    /// With the port that it got.
    [[nodiscard]] Endpoint endpoint() const;

private:
    class Connection;
    class Listener;

    std::unique_ptr<Listener> listener_;
};

}  // namespace ohhell::web
