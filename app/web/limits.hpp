#pragma once

#include <chrono>
#include <cstddef>

namespace ohhell::web {

/// docs/phones.md gives these to the user.
namespace limit {

inline constexpr std::size_t connections = 64;
inline constexpr std::size_t header_bytes = std::size_t{8} * 1024;
inline constexpr std::size_t body_bytes = std::size_t{4} * 1024;
/// For a request to arrive, and again for its answer to be taken.
inline constexpr std::chrono::seconds time_to_send{10};
inline constexpr int requests_a_second_from_phone = 50;
inline constexpr int requests_a_second_from_address = 300;
/// A phone that waits for news is told after so long that there is none. That shows each end that the other
/// is still there.
inline constexpr std::chrono::seconds wait_for_news{5};

}  // namespace limit

}  // namespace ohhell::web
