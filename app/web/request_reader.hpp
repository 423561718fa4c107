#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "app/web/messages.hpp"

namespace ohhell::web {

/// As much of an HTTP request as we use.
struct HttpRequest {
    std::string method;
    std::string target;
    /// Empty unless there is exactly one.
    std::string host;
    std::string accepted_languages{};
    std::string body{};
};

/// Puts one request together from the bytes of a connection, within the limits on its size.
class RequestReader {
public:
    /// The request, or the refusal to send back.
    using Outcome = std::variant<HttpRequest, Response>;

    RequestReader();
    ~RequestReader();
    RequestReader(const RequestReader&) = delete;
    RequestReader& operator=(const RequestReader&) = delete;

    /// Nothing while more bytes are needed. Do not call it again after an outcome.
    [[nodiscard]] std::optional<Outcome> read(std::string_view bytes);

private:
    struct Parser;

    std::unique_ptr<Parser> parser_;
    std::string unread_;
};

/// The whole response as it is sent, with the headers that every response has. It closes the connection.
[[nodiscard]] std::string bytes_of(const Response& response);

}  // namespace ohhell::web
