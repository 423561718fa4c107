#pragma once

#include <functional>

namespace ohhell {

/// Thrown by a Progress to stop the work, which then changes nothing.
struct Cancelled {};

/// Told now and then how far long work has come, from 0 to 1.
class Progress {
public:
    Progress() = default;
    explicit Progress(std::function<void(double)> tell) : tell_(std::move(tell)) {}

    void operator()(std::size_t done, std::size_t all) const {
        if (tell_) tell_(all == 0 ? 1 : static_cast<double>(done) / static_cast<double>(all));
    }

    /// For the stage at `index` of `count` equal ones.
    [[nodiscard]] Progress part(std::size_t index, std::size_t count) const {
        if (!tell_) return {};
        return Progress([tell = tell_, index, count](double done) {
            tell((static_cast<double>(index) + done) / static_cast<double>(count));
        });
    }

private:
    std::function<void(double)> tell_;
};

}  // namespace ohhell
