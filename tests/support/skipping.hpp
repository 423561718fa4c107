#pragma once

#include <doctest/doctest.h>

#include <string>

namespace ohhell::test {

inline constexpr bool on_windows = OHHELL_ON_WINDOWS != 0;

/// Prints, once, that this test is skipped and why.
void tell_of_skipping(const std::string& test, const char* reason);

/// TEST_CASE("name" * NotOnWindows{"reason"}) is skipped there, by name and with the reason.
struct NotOnWindows {
    const char* reason;

    void fill(doctest::detail::TestCase& test) const {
        test.m_skip = on_windows;
        if (on_windows) tell_of_skipping(test.m_name, reason);
    }
};

inline constexpr const char* open_files_stay = "Windows does not let an open history be moved or replaced";
inline constexpr const char* no_read_only_folders = "Wine does not enforce a folder's permissions";
inline constexpr const char* no_links = "only an administrator can make a link on Windows";

}  // namespace ohhell::test

#define SUBCASE_NOT_ON_WINDOWS(name, reason)                                                     \
    if (ohhell::test::on_windows)                                                                \
        ohhell::test::tell_of_skipping(                                                          \
            doctest::getContextOptions()->currentTest->m_name + std::string(": " name), reason); \
    else                                                                                         \
        SUBCASE(name)
