#include "tests/phones/client.hpp"

#include <fmt/format.h>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/write.hpp>
#include <stdexcept>
#include <utility>

#include "app/web/gate.hpp"
#include "app/web/sharing.hpp"
#include "model/text.hpp"

namespace ohhell::test {

struct HttpCall::Socket {
    boost::asio::io_context io;
    boost::asio::ip::tcp::socket tcp{io};
};

HttpCall::HttpCall(const Endpoint& server, const std::string& bytes) : socket_(std::make_unique<Socket>()) {
    if (!server.address.is_loopback()) throw std::logic_error("tests use only loopback");
    socket_->tcp.connect(
        {boost::asio::ip::address_v4(server.address.bytes), static_cast<std::uint16_t>(server.port)});
    send(bytes);
}

HttpCall::~HttpCall() = default;
HttpCall::HttpCall(HttpCall&&) noexcept = default;
HttpCall& HttpCall::operator=(HttpCall&&) noexcept = default;

void HttpCall::send(const std::string& bytes) {
    boost::asio::write(socket_->tcp, boost::asio::buffer(bytes));
}

bool HttpCall::has_answer() const {
    return socket_->tcp.available() > 0;
}

HttpAnswer HttpCall::answer() {
    std::string all;
    boost::system::error_code end;
    boost::asio::read(socket_->tcp, boost::asio::dynamic_buffer(all), end);
    socket_->tcp.close();
    const std::size_t blank_line = all.find("\r\n\r\n");
    if (blank_line == std::string::npos) return {};
    return {std::stoi(all.substr(all.find(' '))), all.substr(0, blank_line), all.substr(blank_line + 4)};
}

PhoneClient::PhoneClient(const std::string& link, std::string language)
    : server_(Endpoint::parse(text::split(link, '/').at(2)).value()),
      key_(text::split(link, '/').at(3)),
      id_(web::Keys::random().table),
      language_(std::move(language)) {}

std::string PhoneClient::request(const std::string& method, const std::string& target,
                                 const std::string& body) const {
    return fmt::format("{} {} HTTP/1.1\r\nHost: {}\r\nAccept-Language: {}\r\nContent-Length: {}\r\n\r\n{}",
                       method, target, server_.text(), language_, body.size(), body);
}

std::string PhoneClient::view_request(const std::string& more) const {
    return request("GET", fmt::format("/{}/view?phone={}{}", key_, id_, more));
}

std::string PhoneClient::tap_request(const std::string& button, int seen) const {
    return request("POST", fmt::format("/{}/tap?phone={}&seen={}", key_, id_, seen), button);
}

std::unique_ptr<PhoneSharing> loopback_sharing(EventLoop& loop) {
    return web::make_sharing(loop, [] {
        return std::vector<Network>{{loopback_address, "Wi-Fi"},
                                    {NetworkAddress::parse("127.0.0.2").value(), "Cable"}};
    });
}

}  // namespace ohhell::test
