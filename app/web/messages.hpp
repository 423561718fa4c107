#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace ohhell::web {

/// Which of the two links a phone came by.
enum class Link : std::uint8_t { table, scorer };

enum class PhoneTab : std::uint8_t { table, sheet, rules };

/// Counts the changes to anything that a phone shows.
enum class Version : std::uint64_t {};

/// A phone makes up its own id, and keeps it. Whoever has the id has the phone's seat, so none is ever sent
/// out.
struct PhoneId {
    Link link = Link::table;
    std::string id;

    auto operator<=>(const PhoneId&) const = default;
};

/// A request that came with a right key.
struct PhoneRequest {
    PhoneId phone;
    /// One of `languages`.
    std::string language = "en";
    PhoneTab tab = PhoneTab::table;
    /// What the phone is showing; nothing if it wants the present state at once.
    std::optional<Version> seen{};
    /// The id of the button that was tapped. With none, the phone waits for news.
    std::optional<std::string> tap{};
};

enum class Status : std::uint16_t {
    ok = 200,
    no_news = 204,
    bad_request = 400,
    forbidden = 403,
    not_found = 404,
    wrong_method = 405,
    too_slow = 408,
    out_of_date = 409,
    body_too_large = 413,
    wrong_host = 421,
    too_many_requests = 429,
    headers_too_large = 431,
    failed = 500,
    too_many_connections = 503,
};

struct Response {
    Status status = Status::ok;
    std::string body{};
    const char* content_type = "text/plain; charset=utf-8";
};

/// The way back to a phone that has asked for something. It may be used after the phone has gone.
struct Caller {
    std::function<void(Response)> answer;
    std::function<bool()> is_waiting;
};

}  // namespace ohhell::web
