#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <sstream>
#include <unordered_map>

#include "tests/support/property.hpp"

namespace ohhell::test {

std::optional<std::string> first_failure(int seed, int cases, const std::function<void()>& property) {
    rc::detail::TestParams params;
    params.seed = static_cast<std::uint64_t>(seed);
    params.maxSuccess = cases;
    rc::detail::TestListenerAdapter silent;
    const auto result =
        rc::detail::checkTestable([&] { property(); }, rc::detail::TestMetadata{}, params, silent,
                                  std::unordered_map<std::string, rc::detail::Reproduce>{});
    if (result.is<rc::detail::SuccessResult>()) return std::nullopt;

    // RapidCheck's own report lists every number picked, which for a game is thousands.
    if (rc::detail::FailureResult failure; result.match(failure)) return failure.description;
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    return report.str();
}

void note(const std::string& line) {
    RC_LOG(line);
}

int pick(int least, int most) {
    // At its own small sizes, RapidCheck would keep the first cases to the bottom of every range.
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

}  // namespace ohhell::test
