#include "app/web/server.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <atomic>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <map>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "app/web/limits.hpp"
#include "app/web/request_budget.hpp"

namespace ohhell::web {
namespace asio = boost::asio;
using Tcp = asio::ip::tcp;
using SocketError = boost::system::error_code;

/// One request and its answer. It always reads, so that it knows when the phone has hung up.
class Server::Connection : public std::enable_shared_from_this<Connection> {
public:
    using TakeRequest = std::function<void(Connection&, const HttpRequest&)>;

    Connection(Tcp::socket socket, const NetworkAddress& from, TakeRequest take)
        : socket_(std::move(socket)),
          deadline_(socket_.get_executor()),
          from_(from),
          take_(std::move(take)) {}

    [[nodiscard]] const NetworkAddress& from() const { return from_; }
    [[nodiscard]] bool is_open() const { return state_ != State::closed; }
    /// Any thread may ask this.
    [[nodiscard]] bool is_waiting() const { return state_ == State::waiting; }

    void start() {
        after(limit::time_to_send, [this] {
            answer({Status::too_slow,
                    fmt::format("A request must arrive within {} seconds.\n", limit::time_to_send.count())});
        });
        read();
    }

    /// Has it tell the phone that there is no news, unless something answers sooner.
    void wait_for_news() {
        after(limit::wait_for_news, [this] { answer({Status::no_news}); });
    }

    void answer(const Response& response) {
        if (state_ != State::reading && state_ != State::waiting) return;
        state_ = State::answered;
        unsent_ = bytes_of(response);
        after(limit::time_to_send, [this] { close(); });
        asio::async_write(socket_, asio::buffer(unsent_),
                          [self = shared_from_this()](SocketError error, std::size_t /*bytes*/) {
                              // Closing with bytes unread would make the system throw our answer away, so the
                              // phone closes first.
                              if (!error) error = self->socket_.shutdown(Tcp::socket::shutdown_send, error);
                              if (error) return self->close();
                              self->after(std::chrono::seconds(1),
                                          [&connection = *self] { connection.close(); });
                          });
    }

    /// Says why, if that takes no waiting, and closes at once.
    void turn_away(const Response& response) {
        SocketError error;
        if (state_ != State::answered && !socket_.non_blocking(true, error)) {
            socket_.read_some(asio::buffer(buffer_), error);
            socket_.write_some(asio::buffer(bytes_of(response)), error);
        }
        close();
    }

    void close() {
        state_ = State::closed;
        deadline_.cancel();
        SocketError ignored;
        ignored = socket_.close(ignored);
    }

private:
    enum class State : std::uint8_t { reading, waiting, answered, closed };

    /// In place of any earlier deadline.
    void after(std::chrono::seconds time, std::function<void()> act) {
        deadline_.expires_after(time);
        deadline_.async_wait([self = shared_from_this(), act = std::move(act)](SocketError error) {
            if (!error && self->deadline_.expiry() <= std::chrono::steady_clock::now()) act();
        });
    }

    void read() {
        socket_.async_read_some(asio::buffer(buffer_),
                                [self = shared_from_this()](SocketError error, std::size_t bytes) {
                                    if (error) return self->close();
                                    if (self->state_ == State::reading)
                                        self->take({self->buffer_.data(), bytes});
                                    self->read();
                                });
    }

    void take(std::string_view bytes) {
        const auto outcome = reader_.read(bytes);
        if (!outcome) return;
        if (const auto* refusal = std::get_if<Response>(&*outcome)) return answer(*refusal);
        state_ = State::waiting;
        deadline_.cancel();
        try {
            take_(*this, std::get<HttpRequest>(*outcome));
        } catch (const std::exception&) {
            answer({Status::failed});
        }
    }

    Tcp::socket socket_;
    asio::steady_timer deadline_;
    NetworkAddress from_;
    TakeRequest take_;
    RequestReader reader_;
    std::atomic<State> state_ = State::reading;
    std::array<char, limit::body_bytes> buffer_{};
    std::string unsent_;
};

class Server::Listener {
public:
    Listener(const Endpoint& wanted, Keys keys, Handlers handlers)
        : acceptor_(io_,
                    {asio::ip::address_v4(wanted.address.bytes), static_cast<std::uint16_t>(wanted.port)},
                    servers_ask_to_reuse_ports()),
          endpoint_{wanted.address, Port{acceptor_.local_endpoint().port()}},
          keys_(std::move(keys)),
          handlers_(std::move(handlers)) {
        tick();
        thread_ = std::thread([this] { io_.run(); });
    }

    ~Listener() {
        io_.stop();
        thread_.join();
    }

    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;

    [[nodiscard]] const Endpoint& endpoint() const { return endpoint_; }

private:
    void tick() {
        // After a failure, such as having no file descriptor left, accepting again at once would only spin.
        if (!is_accepting_) accept();
        clock_.expires_after(std::chrono::seconds(1));
        clock_.async_wait([this](SocketError /*error*/) {
            handlers_.every_second();
            tick();
        });
    }

    void accept() {
        is_accepting_ = true;
        acceptor_.async_accept(peer_, [this](SocketError error, Tcp::socket socket) {
            is_accepting_ = false;
            if (error) return;
            admit(std::make_shared<Connection>(
                std::move(socket), NetworkAddress{peer_.address().to_v4().to_bytes()},
                [this](Connection& connection, const HttpRequest& request) { take(connection, request); }));
            accept();
        });
    }

    void admit(const std::shared_ptr<Connection>& connection) {
        std::erase_if(connections_, [](const auto& each) { return !each->is_open(); });
        connections_.push_back(connection);
        connection->start();
        if (connections_.size() > limit::connections)
            connection_to_drop().turn_away(
                {Status::too_many_connections,
                 fmt::format("There may be at most {} connections.\n", limit::connections)});
    }

    /// The oldest connection of the address that has the most, and if possible not one that has shown a key.
    /// Refusing the newest would let one device that holds connections open shut every phone out.
    Connection& connection_to_drop() {
        std::map<NetworkAddress, int> held;
        for (const auto& each : connections_) ++held[each->from()];
        return **std::ranges::max_element(connections_, {}, [&](const auto& each) {
            return std::pair(held[each->from()], !each->is_waiting());
        });
    }

    void take(Connection& connection, const HttpRequest& request) {
        auto routed = route(request, endpoint_, keys_);
        if (const auto* response = std::get_if<Response>(&routed)) return connection.answer(*response);
        auto& wanted = std::get<PhoneRequest>(routed);
        if (!budget_.allows(connection.from(), wanted.phone, std::chrono::steady_clock::now())) {
            return connection.answer(
                {Status::too_many_requests,
                 fmt::format("A phone may make at most {} requests a second, and an address {}.\n",
                             limit::requests_a_second_from_phone, limit::requests_a_second_from_address)});
        }
        if (!wanted.tap) connection.wait_for_news();
        handlers_.request(std::move(wanted), caller_on(connection.weak_from_this()));
    }

    Caller caller_on(const std::weak_ptr<Connection>& connection) {
        const auto answer = [this, connection](Response response) {
            asio::post(io_, [connection, response = std::move(response)] {
                if (const auto open = connection.lock()) open->answer(response);
            });
        };
        return {answer, [connection] {
                    const auto open = connection.lock();
                    return open && open->is_waiting();
                }};
    }

    asio::io_context io_;
    Tcp::acceptor acceptor_;
    asio::steady_timer clock_{io_};
    Endpoint endpoint_;
    Keys keys_;
    Handlers handlers_;
    Tcp::endpoint peer_;
    bool is_accepting_ = false;
    /// Oldest first.
    std::vector<std::shared_ptr<Connection>> connections_;
    RequestBudget budget_;
    std::thread thread_;
};

Server::Server(const Endpoint& endpoint, Keys keys, Handlers handlers) {
    try {
        listener_ = std::make_unique<Listener>(endpoint, std::move(keys), std::move(handlers));
    } catch (const boost::system::system_error& error) {
        if (error.code() == asio::error::address_in_use)
            throw std::system_error(make_error_code(std::errc::address_in_use));
        throw std::system_error(error.code());
    }
}

Server::~Server() = default;

Endpoint Server::endpoint() const {
    return listener_->endpoint();
}

}  // namespace ohhell::web
