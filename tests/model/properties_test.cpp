#include "tests/support/checks.hpp"
#include "tests/support/property.hpp"
#include "tests/support/random_play.hpp"

namespace ohhell::test {

TEST_CASE("a false property is reported with its smallest counterexample") {
    const auto report = counterexample(100, [] {
        const int number = pick(0, 1000);
        note("picked " + std::to_string(number) + ".");
        require(number < 17, "it is small");
    });
    CHECK(must(report).find("it is small") != std::string::npos);
    CHECK(must(report).find("picked 17.") != std::string::npos);
}

TEST_CASE("random games under random rules play to the end") {
    check_property(60, [] { require(random_game().game().finished(), "the game is finished"); });
}

}  // namespace ohhell::test
