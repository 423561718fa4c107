#include "app/web/gate.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <charconv>
#include <cstdint>
#include <map>
#include <random>

#include "app/present/words/language.hpp"
#include "app/present/words/tr.hpp"
#include "app/web/page.hpp"
#include "db/system/locale.hpp"
#include "model/text.hpp"

namespace ohhell::web {
namespace {

std::string random_key() {
    std::random_device source;
    std::uniform_int_distribution<std::uint64_t> half;
    return fmt::format("{:016x}{:016x}", half(source), half(source));
}

/// It takes as long whichever characters differ, so that timing tells nothing of the key.
bool is_key(std::string_view given, std::string_view key) {
    if (given.size() != key.size()) return false;
    int difference = 0;
    for (std::size_t i = 0; i < key.size(); ++i) difference |= given[i] ^ key[i];
    return difference == 0;
}

/// A page elsewhere could point its own name at our address. Its requests would then carry that name.
bool is_our_host(const std::string& host, const Endpoint& ours) {
    constexpr Port default_port{80};
    return host == ours.text() || (ours.port == default_port && host == ours.address.text());
}

/// Our own values need no escaping, so none is undone.
std::map<std::string, std::string> parameters_in(std::string_view query) {
    std::map<std::string, std::string> parameters;
    for (const std::string& pair : text::split(query, '&')) {
        if (const std::size_t sign = pair.find('='); sign != std::string::npos)
            parameters[pair.substr(0, sign)] = pair.substr(sign + 1);
    }
    return parameters;
}

bool is_phone_id(const std::string& id) {
    constexpr std::size_t digits = 32;
    return id.size() == digits && id.find_first_not_of("0123456789abcdef") == std::string::npos;
}

std::optional<Version> version_in(const std::string& digits) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error != std::errc() || end != digits.data() + digits.size()) return std::nullopt;
    return Version{number};
}

Response wrong_method() {
    return {Status::wrong_method, "That method is not used here.\n"};
}

std::variant<Response, PhoneRequest> phone_request(const HttpRequest& request, Link link, bool is_tap,
                                                   std::string_view query) {
    if (request.method != (is_tap ? "POST" : "GET")) return wrong_method();
    auto parameters = parameters_in(query);
    PhoneRequest wanted{.phone = {link, parameters["phone"]},
                        .language = language_for(request.accepted_languages),
                        .seen = version_in(parameters["seen"])};
    if (parameters["tab"] == "sheet") wanted.tab = PhoneTab::sheet;
    if (parameters["tab"] == "rules") wanted.tab = PhoneTab::rules;
    if (is_tap) wanted.tap = request.body;
    if (!is_phone_id(wanted.phone.id) || (is_tap && !wanted.seen))
        return Response{Status::bad_request,
                        "The request does not say which phone it is from, or what that phone shows.\n"};
    return wanted;
}

Response unknown_link(const HttpRequest& request) {
    const InLanguage language(language_for(request.accepted_languages));
    return {Status::not_found, tr("This link is not in use. Scan the code on the laptop again.") + '\n'};
}

}  // namespace

Keys Keys::random() {
    return {random_key(), random_key()};
}

std::variant<Response, PhoneRequest> route(const HttpRequest& request, const Endpoint& ours,
                                           const Keys& keys) {
    if (!is_our_host(request.host, ours))
        return Response{Status::wrong_host, "The Host header must be the address in the link.\n"};
    const std::string_view target = request.target;
    const std::size_t question_mark = target.find('?');
    const std::string_view query =
        question_mark == std::string_view::npos ? "" : target.substr(question_mark + 1);
    const std::vector<std::string> path = text::split(target.substr(0, question_mark), '/');
    if (path.size() < 2 || path.size() > 3 || !path[0].empty()) return unknown_link(request);

    const bool is_scorer = is_key(path[1], keys.scorer);
    const bool has_key = is_key(path[1], keys.table) || is_scorer;
    if (path.size() == 2) {
        const std::optional<Response> file = has_key ? the_page() : part_of_page(path[1]);
        if (!file) return unknown_link(request);
        return request.method == "GET" ? *file : wrong_method();
    }
    if (!has_key || (path[2] != "view" && path[2] != "tap")) return unknown_link(request);
    return phone_request(request, is_scorer ? Link::scorer : Link::table, path[2] == "tap", query);
}

std::string language_for(const std::string& accepted) {
    // Browsers list them in the order of preference.
    for (const std::string& each : text::split(accepted, ',')) {
        const std::size_t start = std::min(each.find_first_not_of(' '), each.size());
        const std::string code = each.substr(start, each.find_first_of("-; ", start) - start);
        if (std::ranges::any_of(languages, [&](const Language& language) { return code == language.code; }))
            return code;
    }
    return "en";
}

}  // namespace ohhell::web
