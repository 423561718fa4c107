#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <vector>

#include "app/session/event_loop.hpp"

namespace ohhell {

/// A subscriber is called for as long as it keeps this. It may outlive what it subscribed to.
class Subscription {
public:
    Subscription() = default;
    explicit Subscription(std::shared_ptr<const void> subscriber) : subscriber_(std::move(subscriber)) {}

private:
    std::shared_ptr<const void> subscriber_;
};

/// Tells subscribers that something has happened, in the order in which they subscribed.
template <class... News>
class Signal {
public:
    using Subscriber = std::function<void(const News&...)>;

    explicit Signal(EventLoop& loop) : loop_(loop) {}

    [[nodiscard]] Subscription subscribe(Subscriber subscriber) {
        std::erase_if(subscribers_, [](const auto& each) { return each.expired(); });
        const auto kept = std::make_shared<const Subscriber>(std::move(subscriber));
        subscribers_.emplace_back(kept);
        return Subscription(kept);
    }

    /// A subscriber's error is reported and not thrown. Otherwise the caller would take an entry that was
    /// saved for one that failed, and offer to make it again.
    void tell(const News&... news) const {
        // A copy, since a subscriber may subscribe another.
        const auto subscribers = subscribers_;
        for (const auto& each : subscribers) {
            try {
                if (const auto subscriber = each.lock()) (*subscriber)(news...);
            } catch (const std::exception&) {
                loop_.report(std::current_exception());
            }
        }
    }

private:
    EventLoop& loop_;
    std::vector<std::weak_ptr<const Subscriber>> subscribers_;
};

}  // namespace ohhell
