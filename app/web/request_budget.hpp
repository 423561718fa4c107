#pragma once

#include <chrono>
#include <map>
#include <utility>

#include "app/web/limits.hpp"
#include "app/web/messages.hpp"
#include "db/system/network.hpp"

namespace ohhell::web {

/// Counts the requests that would reach the window's thread, so that no phone can keep it busy.
class RequestBudget {
public:
    /// Whether this request is within the limits. One that is not counts against nobody else.
    [[nodiscard]] bool allows(const NetworkAddress& address, const PhoneId& phone,
                              std::chrono::steady_clock::time_point at) {
        if (at - second_began_ >= std::chrono::seconds(1)) {
            second_began_ = at;
            by_address_.clear();
            by_phone_.clear();
        }
        int& from_address = by_address_[address];
        if (from_address == limit::requests_a_second_from_address) return false;
        int& from_phone = by_phone_[phone];
        if (from_phone == limit::requests_a_second_from_phone) return false;
        ++from_address;
        ++from_phone;
        return true;
    }

private:
    std::chrono::steady_clock::time_point second_began_;
    std::map<NetworkAddress, int> by_address_;
    std::map<PhoneId, int> by_phone_;
};

}  // namespace ohhell::web
