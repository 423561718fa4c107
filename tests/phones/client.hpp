#pragma once

#include <memory>
#include <string>

#include "app/session/phone_sharing.hpp"

namespace ohhell::test {

struct HttpAnswer {
    /// 0 if the connection was closed with no answer.
    int status = 0;
    std::string headers{};
    std::string body{};
};

/// One connection to the server, which must be on loopback.
class HttpCall {
public:
    /// Throws if nothing listens there.
    explicit HttpCall(const Endpoint& server, const std::string& bytes = "");
    ~HttpCall();
    HttpCall(HttpCall&&) noexcept;
    HttpCall& operator=(HttpCall&&) noexcept;

    void send(const std::string& bytes);
    [[nodiscard]] bool has_answer() const;
    /// Waits for the server to finish.
    [[nodiscard]] HttpAnswer answer();

private:
    struct Socket;
    std::unique_ptr<Socket> socket_;
};

/// What the page would send for one link.
class PhoneClient {
public:
    explicit PhoneClient(const std::string& link, std::string language = "en");

    [[nodiscard]] const Endpoint& server() const { return server_; }
    [[nodiscard]] const std::string& key() const { return key_; }
    /// A whole request, with the right Host.
    [[nodiscard]] std::string request(const std::string& method, const std::string& target,
                                      const std::string& body = "") const;
    /// `more` is added to the query, such as "&seen=3".
    [[nodiscard]] std::string view_request(const std::string& more = "") const;
    [[nodiscard]] std::string tap_request(const std::string& button, int seen) const;

private:
    Endpoint server_;
    std::string key_;
    std::string id_;
    std::string language_;
};

/// Sharing that offers only loopback, so that no test listens on a real network.
[[nodiscard]] std::unique_ptr<PhoneSharing> loopback_sharing(EventLoop& loop);

}  // namespace ohhell::test
