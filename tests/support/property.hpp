#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace ohhell::test {

/// Runs a property inside a doctest case, and fails the case with the smallest counterexample.
/// The seed is fixed; OHHELL_SEED gives another, and OHHELL_CASES another number of cases.
///
/// The property fails by throwing: use require() in it, since doctest's macros cannot shrink.
void check_property(int cases, const std::function<void()>& property);

/// What check_property() would report; nothing if the property holds.
[[nodiscard]] std::optional<std::string> counterexample(int cases, const std::function<void()>& property);

/// The same for this seed. It uses RapidCheck on Linux, and on Windows plain chance, which does not shrink.
[[nodiscard]] std::optional<std::string> first_failure(int seed, int cases,
                                                       const std::function<void()>& property);

/// Fails the running property unless the claim holds.
void require(bool holds, std::string_view claim);

/// Adds a line to the report, should the running property fail.
void note(const std::string& line);

// Random choices, inside a property only. They shrink towards the least, false and the first.

[[nodiscard]] int pick(int least, int most);
[[nodiscard]] bool one_in(int times);

template <class Choices>
[[nodiscard]] typename Choices::value_type pick_from(const Choices& choices) {
    return choices.at(static_cast<std::size_t>(pick(0, static_cast<int>(choices.size()) - 1)));
}

}  // namespace ohhell::test
