#pragma once

#include <cstddef>
#include <functional>
#include <utility>

namespace ohhell {

/// Thrown by a Progress to stop the work, which then changes nothing.
struct Cancelled {};

/// Long work calls this now and then. It passes on the fraction that is done, from 0 to 1.
class Progress {
public:
    Progress() = default;
    explicit Progress(std::function<void(double)> tell) : tell_(std::move(tell)) {}

    void operator()(double done) const {
        if (tell_) tell_(done);
    }
    void operator()(std::size_t done, std::size_t all) const {
        (*this)(all == 0 ? 1 : static_cast<double>(done) / static_cast<double>(all));
    }

    /// The progress of one stage, when the work has `count` stages of equal length. `index` counts from 0.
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
