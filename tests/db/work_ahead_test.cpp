#include "db/system/work_ahead.hpp"

#include <doctest/doctest.h>

#include <atomic>
#include <stdexcept>

namespace ohhell::test {
namespace {

TEST_CASE("work that runs ahead gives every item in order, and is never far ahead") {
    std::atomic<int> sent = 0;
    WorkAhead<int> numbers(3, [&](const auto& send) {
        for (; sent < 1'000; ++sent) send(sent);
    });
    int taken = 0;
    while (const auto number = numbers.next()) {
        REQUIRE(*number == taken++);
        REQUIRE(sent <= taken + 3);
    }
    CHECK(taken == 1'000);
    CHECK_FALSE(numbers.next());
}

TEST_CASE("an error in work that runs ahead comes after the items that were sent before it") {
    WorkAhead<int> numbers(3, [](const auto& send) {
        send(7);
        throw std::range_error("no more");
    });
    CHECK(numbers.next() == 7);
    CHECK_THROWS_AS(static_cast<void>(numbers.next()), std::range_error);
}

TEST_CASE("work that runs ahead stops when its items are no longer wanted") {
    int sent = 0;
    {
        WorkAhead<int> numbers(3, [&](const auto& send) {
            for (; sent < 1'000; ++sent) send(sent);
        });
        CHECK(numbers.next() == 0);
    }
    CHECK(sent <= 4);
}

}  // namespace
}  // namespace ohhell::test
