#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <functional>
#include <vector>

namespace ohhell::bench {

using Samples = std::vector<double>;

inline double percentile(Samples samples, std::size_t percent) {
    std::ranges::sort(samples);
    return samples.at(samples.size() * percent / 100);
}

inline double median(const Samples& samples) {
    return percentile(samples, 50);
}

inline double milliseconds_for(const std::function<void()>& work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
}

/// Prints a row of a Markdown table. `limit` is the highest ratio allowed, or 0 if there is no limit.
inline void report(const std::string& what, double ours, double baseline, const char* unit, double limit) {
    const double ratio = ours / baseline;
    fmt::print("| {} | {:.1f} {} | {:.1f} {} | {:.2f} | {} |\n", what, ours, unit, baseline, unit, ratio,
               limit == 0 ? "" : fmt::format("{}{}", limit, ratio > limit ? " MISSED" : ""));
    static_cast<void>(std::fflush(stdout));
}

}  // namespace ohhell::bench
