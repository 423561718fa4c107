// Not every mirror of Debian has RapidCheck's source, so it is not built for Windows.

#include <exception>
#include <random>

#include "tests/support/property.hpp"

namespace ohhell::test {
namespace {

std::mt19937 chance;
std::string notes;

}  // namespace

std::optional<std::string> first_failure(int seed, int cases, const std::function<void()>& property) {
    chance.seed(static_cast<unsigned>(seed));
    for (int i = 0; i < cases; ++i) {
        notes.clear();
        try {
            property();
        } catch (const std::exception& error) {
            return notes + error.what();
        }
    }
    return std::nullopt;
}

void note(const std::string& line) {
    notes += line + '\n';
}

int pick(int least, int most) {
    return std::uniform_int_distribution(least, most)(chance);
}

}  // namespace ohhell::test
