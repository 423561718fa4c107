#include <filesystem>

#include "tests/db/history_file.hpp"

namespace ohhell::test {
namespace {

// A copy over the history begins by emptying it.
TEST_CASE_FIXTURE(OpenHistory, "a background job writes nothing into a history that has just been emptied") {
    std::filesystem::resize_file(file, 0);
    CHECK(failure_of([this] { static_cast<void>(history.second_connection()); }) == Cause::damaged);
    CHECK(std::filesystem::file_size(file) == 0);
}

}  // namespace
}  // namespace ohhell::test
