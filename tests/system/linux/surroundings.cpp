#include "tests/system/surroundings.hpp"

#include <linux/capability.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <string>
#include <system_error>
#include <utility>

namespace ohhell::test {
namespace {

/// Root passes over permissions by two capabilities, which a thread may lay down and take up again.
bool set_root_privilege(bool on) {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> sets{};
    if (syscall(SYS_capget, &header, sets.data()) != 0) return false;
    constexpr unsigned overrides = (1U << CAP_DAC_OVERRIDE) | (1U << CAP_DAC_READ_SEARCH);
    sets[0].effective = (sets[0].effective & ~overrides) | (on ? sets[0].permitted & overrides : 0);
    return syscall(SYS_capset, &header, sets.data()) == 0;
}

/// Returns the limit as it was.
std::size_t limit_files_to(std::size_t bytes) {
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const std::size_t before = std::exchange(limit.rlim_cur, bytes);
    setrlimit(RLIMIT_FSIZE, &limit);
    return before;
}

}  // namespace

// NOLINTBEGIN(concurrency-mt-unsafe): the tests that call it have one thread
void set_variable(const char* name, const char* value) {
    value == nullptr ? unsetenv(name) : setenv(name, value, 1);
    tzset();
}
// NOLINTEND(concurrency-mt-unsafe)

std::filesystem::path make_temporary_folder() {
    std::string name = std::filesystem::temp_directory_path() / "ohhell-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::system_error(errno, std::generic_category(), name);
    return std::filesystem::canonical(name);
}

FileSizeLimit::FileSizeLimit(std::size_t bytes) : before_(limit_files_to(bytes)) {}

FileSizeLimit::~FileSizeLimit() {
    limit_files_to(before_);
}

bool FileSizeLimit::is_named_in(std::string_view message) {
    return message.find("File too large") != std::string_view::npos;
}

ObeyPermissions::ObeyPermissions() {
    if (!set_root_privilege(false)) throw std::system_error(errno, std::generic_category(), "capset");
}

ObeyPermissions::~ObeyPermissions() {
    set_root_privilege(true);
}

}  // namespace ohhell::test
