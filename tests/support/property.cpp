#include "tests/support/property.hpp"

#include <doctest/doctest.h>

#include <cstdlib>
#include <stdexcept>

namespace ohhell::test {
namespace {

int setting(const char* variable, int otherwise) {
    const char* value = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): read before any thread
    return value == nullptr ? otherwise : std::stoi(value);
}

}  // namespace

void check_property(int cases, const std::function<void()>& property) {
    const auto failure = counterexample(cases, property);
    CHECK_MESSAGE(!failure, failure.value_or(""));
}

std::optional<std::string> counterexample(int cases, const std::function<void()>& property) {
    const int seed = setting("OHHELL_SEED", 1);
    const auto failure = first_failure(seed, setting("OHHELL_CASES", cases), property);
    return failure ? std::optional("OHHELL_SEED=" + std::to_string(seed) + '\n' + *failure) : std::nullopt;
}

void require(bool holds, std::string_view claim) {
    if (!holds) throw std::logic_error("not true: " + std::string(claim));
}

bool one_in(int times) {
    return pick(1, times) == times;
}

}  // namespace ohhell::test
