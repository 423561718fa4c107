#include "tests/support/skipping.hpp"

#include <cstdio>
#include <set>

namespace ohhell::test {

void tell_of_skipping(const std::string& test, const char* reason) {
    static std::set<std::string> told;
    if (told.insert(test).second) std::printf("Skipped \"%s\": %s\n", test.c_str(), reason);
}

}  // namespace ohhell::test
