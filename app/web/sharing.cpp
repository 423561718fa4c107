#include "app/web/sharing.hpp"

#include <algorithm>
#include <chrono>
#include <system_error>

#include "app/present/words/tr.hpp"
#include "app/web/phone_table.hpp"
#include "app/web/server.hpp"

namespace ohhell::web {
namespace {

/// "HELL" on a telephone's keys. One port every evening lets one firewall rule last.
constexpr Port usual_port{4355};

CannotShare cannot_listen(const Endpoint& endpoint, const std::system_error& error) {
    if (error.code() == std::errc::address_in_use)
        return CannotShare(tr("Another program is using {}. Choose another port, or 0 for any that is free.",
                              endpoint.text()));
    return CannotShare(
        tr("Nothing can listen at {}. The address must be one of this computer’s own. The system says: {}",
           endpoint.text(), as_sentence(error.code().message())));
}

/// All that lasts from a start of sharing to its stop. Tasks for the front end's thread hold it weakly, and
/// so are dropped if it stops first.
class SharedTable : public std::enable_shared_from_this<SharedTable> {
public:
    SharedTable(EventLoop& loop, std::function<void()> changed) : loop_(loop), changed_(std::move(changed)) {}

    /// Throws std::system_error.
    void listen(const Endpoint& endpoint) {
        const Keys keys = Keys::random();
        const auto pass_on = [this](const PhoneRequest& request, const Caller& caller) {
            post([this, request, caller] { table_.take(request, caller, std::chrono::steady_clock::now()); });
        };
        server_.emplace(endpoint, keys, Server::Handlers{pass_on, [this] { post([] {}); }});
        const std::string start = "http://" + server_->endpoint().text() + '/';
        links_ = {server_->endpoint(), start + keys.table, start + keys.scorer};
    }

    [[nodiscard]] PhoneTable& table() { return table_; }
    [[nodiscard]] const PhoneLinks& links() const { return links_; }

private:
    /// Runs the task on the front end's thread, and then sees whether any phone has come or gone.
    void post(std::function<void()> task) {
        loop_.post([weak = weak_from_this(), task = std::move(task)] {
            const auto self = weak.lock();
            if (!self) return;
            try {
                task();
                self->count_phones();
            } catch (const std::exception&) {
                self->loop_.report(std::current_exception());
            }
        });
    }

    void count_phones() {
        PhonesPresent now = table_.present(std::chrono::steady_clock::now());
        if (now == present_) return;
        present_ = std::move(now);
        changed_();
    }

    void send_news_soon() {
        post([this] { table_.answer_waiting_phones(); });
    }

    EventLoop& loop_;
    std::function<void()> changed_;
    PhoneTable table_{[this] { send_news_soon(); }};
    PhoneLinks links_;
    PhonesPresent present_;
    /// Last, so that its thread has ended before anything else goes.
    std::optional<Server> server_;
};

class Sharing : public PhoneSharing {
public:
    Sharing(EventLoop& loop, FindNetworks find_networks)
        : loop_(loop), find_networks_(std::move(find_networks)), changes_(loop) {}

    [[nodiscard]] std::vector<Network> networks() const override {
        std::vector<Network> found = find_networks_();
        if (!last_used_) return found;
        if (last_used_->is_loopback() && std::ranges::count(found, *last_used_, &Network::address) == 0)
            found.push_back({*last_used_, tr("this computer only")});
        std::ranges::stable_partition(
            found, [this](const Network& network) { return network.address == last_used_; });
        return found;
    }

    void start(const Endpoint& endpoint) override {
        if (!endpoint.address.is_private()) {
            throw CannotShare(
                tr("{} is not a private address. Give this computer’s address on the home network, such as "
                   "192.168.1.20.",
                   endpoint.address.text()));
        }
        auto started = std::make_shared<SharedTable>(loop_, [this] { changes_.tell(); });
        try {
            started->listen(endpoint);
        } catch (const std::system_error& error) {
            throw cannot_listen(endpoint, error);
        }
        shared_ = std::move(started);
        last_used_ = endpoint.address;
        shared_->table().follow(game_, settings_);
        changes_.tell();
    }

    void start(const NetworkAddress& address) override {
        try {
            start(Endpoint{address, usual_port});
        } catch (const CannotShare&) {
            start(Endpoint{address, Port::any_free});
        }
    }

    void stop() override {
        // Out of the member first, since the game's subscribers may ask about us while it ends.
        std::shared_ptr<SharedTable> ending;
        ending.swap(shared_);
        if (!ending) return;
        ending.reset();
        changes_.tell();
    }

    [[nodiscard]] std::optional<PhoneLinks> links() const override {
        return shared_ ? std::optional(shared_->links()) : std::nullopt;
    }

    void follow(std::shared_ptr<LiveGame> game, const Settings& settings) override {
        game_ = std::move(game);
        settings_ = settings;
        if (shared_) shared_->table().follow(game_, settings_);
    }

    [[nodiscard]] std::shared_ptr<LiveGame> game() const override { return game_; }

    [[nodiscard]] PhonesPresent present() const override {
        return shared_ ? shared_->table().present(std::chrono::steady_clock::now()) : PhonesPresent();
    }

    void free_seat(Participant who) override {
        if (shared_) shared_->table().free_seat(who);
    }

    [[nodiscard]] bool is_handling_tap() const override {
        return shared_ && shared_->table().is_handling_tap();
    }

    [[nodiscard]] Subscription subscribe(Signal<>::Subscriber subscriber) override {
        return changes_.subscribe(std::move(subscriber));
    }

private:
    EventLoop& loop_;
    FindNetworks find_networks_;
    Signal<> changes_;
    std::shared_ptr<LiveGame> game_;
    Settings settings_;
    std::optional<NetworkAddress> last_used_;
    std::shared_ptr<SharedTable> shared_;
};

}  // namespace

std::vector<Network> home_networks() {
    return home_networks_among(connected_networks());
}

std::unique_ptr<PhoneSharing> make_sharing(EventLoop& loop, FindNetworks find_networks) {
    return std::make_unique<Sharing>(loop, std::move(find_networks));
}

}  // namespace ohhell::web
