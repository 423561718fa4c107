#include "tests/support/property.hpp"

#include <doctest/doctest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <cstdlib>
#include <sstream>
#include <stdexcept>
#include <unordered_map>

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
    rc::detail::TestParams params;
    params.seed = static_cast<std::uint64_t>(setting("OHHELL_SEED", 1));
    params.maxSuccess = setting("OHHELL_CASES", cases);
    rc::detail::TestListenerAdapter silent;
    const auto result =
        rc::detail::checkTestable([&] { property(); }, rc::detail::TestMetadata{}, params, silent,
                                  std::unordered_map<std::string, rc::detail::Reproduce>{});
    if (result.is<rc::detail::SuccessResult>()) return std::nullopt;

    const std::string seed = "OHHELL_SEED=" + std::to_string(params.seed) + '\n';
    // RapidCheck's own report lists every number picked, which for a game is thousands.
    if (rc::detail::FailureResult failure; result.match(failure)) return seed + failure.description;
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    return seed + report.str();
}

void require(bool holds, std::string_view claim) {
    if (!holds) throw std::logic_error("not true: " + std::string(claim));
}

void note(const std::string& line) {
    RC_LOG(line);
}

int pick(int least, int most) {
    // At its own small sizes, RapidCheck would keep the first cases to the bottom of every range.
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

bool one_in(int times) {
    return pick(1, times) == times;
}

}  // namespace ohhell::test
