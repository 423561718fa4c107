#pragma once

#include <chrono>
#include <optional>
#include <utility>

#include "app/present/keys.hpp"

namespace ohhell {

/// The key that ends the bids, or the round, is often followed by one that was not meant for what comes next:
/// the same key bouncing, or Enter out of habit. This tells such a key from a real entry.
class BounceGuard {
public:
    /// When a key was pressed, on any steady clock.
    using Time = std::chrono::milliseconds;
    static constexpr Time guarded_for{300};

    void key_ended_phase(const Key& key, Time at) { last_ = {key, at}; }

    /// Call it for every key.
    [[nodiscard]] bool should_ignore(const Key& key, Time at) {
        const bool is_soon = last_ && at >= last_->second && at - last_->second < guarded_for;
        if (is_soon && (key == last_->first || key.name == Key::Name::enter)) return true;
        last_.reset();
        return false;
    }

    /// A phone has moved the cursor on, and what is typed just now was meant for where it was.
    void phone_moved_cursor(std::chrono::steady_clock::time_point at) { moved_by_phone_ = at; }
    [[nodiscard]] bool has_lost_race(std::chrono::steady_clock::time_point at) const {
        return moved_by_phone_ && at - *moved_by_phone_ < guarded_for;
    }

private:
    std::optional<std::chrono::steady_clock::time_point> moved_by_phone_;
    std::optional<std::pair<Key, Time>> last_;
};

}  // namespace ohhell
