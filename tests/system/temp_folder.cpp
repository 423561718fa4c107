#include "tests/system/temp_folder.hpp"

#include <linux/capability.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <system_error>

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

}  // namespace

TempFolder::TempFolder() {
    std::string name = std::filesystem::temp_directory_path() / "ohhell-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::system_error(errno, std::generic_category(), name);
    path_ = std::filesystem::canonical(name);
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    // A test may have made it read-only.
    std::filesystem::permissions(path_, std::filesystem::perms::owner_all, ignored);
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempFolder::write(const std::filesystem::path& name, std::string_view bytes) const {
    std::filesystem::path file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    if (!(std::ofstream(file, std::ios::binary) << bytes << std::flush)) {
        throw std::runtime_error("cannot write " + file.string());
    }
    return file;
}

std::string bytes_in(const std::filesystem::path& file) {
    std::ifstream in(file, std::ios::binary);
    if (!in) throw std::runtime_error("cannot read " + file.string());
    return {std::istreambuf_iterator<char>(in), {}};
}

ObeyPermissions::ObeyPermissions() {
    if (!set_root_privilege(false)) throw std::system_error(errno, std::generic_category(), "capset");
}

ObeyPermissions::~ObeyPermissions() {
    set_root_privilege(true);
}

}  // namespace ohhell::test
