#include "app/web/request_reader.hpp"

#include <fmt/format.h>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/status.hpp>
#include <boost/beast/http/string_body.hpp>

#include "app/web/limits.hpp"

namespace ohhell::web {
namespace {

namespace http = boost::beast::http;

Response headers_too_large() {
    return {Status::headers_too_large,
            fmt::format("A request's headers may take at most {} KB.\n", limit::header_bytes / 1024)};
}

Response body_too_large() {
    return {Status::body_too_large,
            fmt::format("A request's body may take at most {} KB.\n", limit::body_bytes / 1024)};
}

Response malformed() {
    return {Status::bad_request, "That is not an HTTP request.\n"};
}

}  // namespace

struct RequestReader::Parser : http::request_parser<http::string_body> {};

RequestReader::RequestReader() : parser_(std::make_unique<Parser>()) {
    parser_->header_limit(limit::header_bytes);
    parser_->body_limit(limit::body_bytes);
}

RequestReader::~RequestReader() = default;

std::optional<RequestReader::Outcome> RequestReader::read(std::string_view bytes) {
    unread_ += bytes;
    // Beast's own limit starts again after the request's first line, so the headers are measured here.
    if (!parser_->is_header_done()) {
        constexpr std::string_view blank_line = "\r\n\r\n";
        const bool has_all = std::string_view(unread_).substr(0, limit::header_bytes).find(blank_line) !=
                             std::string_view::npos;
        if (!has_all && unread_.size() >= limit::header_bytes) return headers_too_large();
        if (!has_all) return std::nullopt;
    }
    while (!parser_->is_done()) {
        if (unread_.empty()) return std::nullopt;
        boost::beast::error_code error;
        unread_.erase(0, parser_->put(boost::asio::buffer(unread_), error));
        if (error == http::error::body_limit ||
            (parser_->is_header_done() && parser_->content_length().value_or(0) > limit::body_bytes))
            return body_too_large();
        // No browser sends a body in chunks, whose own headers would have no limit.
        if (error || parser_->chunked()) return malformed();
    }
    const auto& request = parser_->get();
    return HttpRequest{std::string(request.method_string()), std::string(request.target()),
                       std::string(request.count(http::field::host) == 1 ? request[http::field::host] : ""),
                       std::string(request[http::field::accept_language]), request.body()};
}

std::string bytes_of(const Response& response) {
    const auto status = static_cast<unsigned>(response.status);
    return fmt::format(
        "HTTP/1.1 {} {}\r\n"
        "Content-Type: {}\r\n"
        "Content-Length: {}\r\n"
        "Connection: close\r\n"
        "Cache-Control: no-store\r\n"
        "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; connect-src "
        "'self'; "
        "img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n"
        "Cross-Origin-Resource-Policy: same-origin\r\n"
        "Referrer-Policy: no-referrer\r\n"
        "X-Content-Type-Options: nosniff\r\n"
        "\r\n{}",
        status, http::obsolete_reason(http::int_to_status(status)), response.content_type,
        response.body.size(), response.body);
}

}  // namespace ohhell::web
