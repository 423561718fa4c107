#include "tests/system/surroundings.hpp"

#include <windows.h>

#include <array>
#include <cstdint>
#include <cstdlib>
#include <ctime>
#include <stdexcept>
#include <string>
#include <utility>

namespace ohhell::test {
namespace {

/// Windows has no limit on the size of files. But under Wine this program is a Linux process, and may ask
/// Linux for one. Writes then really fail, in it and in the programs that it starts.
void call_linux(std::int64_t call, std::int64_t first, const void* second, const void* third = nullptr) {
    if (GetProcAddress(GetModuleHandleW(L"ntdll"), "wine_get_version") == nullptr)
        throw std::runtime_error("this test runs only under Wine");
    constexpr std::int64_t size_of_signal_set = 8;
    asm volatile("mov %[fourth], %%r10; syscall"
                 : "+a"(call)
                 : "D"(first), "S"(second), "d"(third), [fourth] "i"(size_of_signal_set)
                 : "rcx", "r10", "r11", "memory");
    if (call != 0) throw std::runtime_error("Linux refused, with " + std::to_string(call));
}

/// Returns the limit as it was.
std::size_t limit_files_to(std::size_t bytes) {
    constexpr int rt_sigaction = 13;
    constexpr int sigxfsz = 25;
    constexpr std::array<std::uint64_t, 4> ignore{1};
    call_linux(rt_sigaction, sigxfsz, ignore.data());

    constexpr int getrlimit = 97;
    constexpr int setrlimit = 160;
    constexpr int rlimit_fsize = 1;
    std::array<std::uint64_t, 2> soft_and_hard{};
    call_linux(getrlimit, rlimit_fsize, soft_and_hard.data());
    const std::size_t before = std::exchange(soft_and_hard[0], bytes);
    call_linux(setrlimit, rlimit_fsize, soft_and_hard.data());
    return before;
}

}  // namespace

void set_variable(const char* name, const char* value) {
    _putenv_s(name, value == nullptr ? "" : value);
    _tzset();
}

// With such a name, every test notices a path that is garbled.
std::filesystem::path make_temporary_folder() {
    static int made = 0;
    for (;;) {
        const std::wstring name =
            L"José 李 " + std::to_wstring(GetCurrentProcessId()) + L'-' + std::to_wstring(++made);
        std::filesystem::path folder = std::filesystem::temp_directory_path() / name;
        if (create_directory(folder)) return folder;
    }
}

FileSizeLimit::FileSizeLimit(std::size_t bytes) : before_(limit_files_to(bytes)) {}

FileSizeLimit::~FileSizeLimit() {
    limit_files_to(before_);
}

// The first is for a write that partly fits. For one that does not fit at all, Wine has no error of Windows'.
bool FileSizeLimit::is_named_in(std::string_view message) {
    return message.find("No space left") != std::string_view::npos ||
           message.find("Invalid argument") != std::string_view::npos;
}

// The tests that depend on this are skipped here.
ObeyPermissions::ObeyPermissions() {}
ObeyPermissions::~ObeyPermissions() {}

}  // namespace ohhell::test
