#pragma once

#include <cerrno>
#include <cstdio>
#include <memory>
#include <string>
#include <system_error>

namespace ohhell {

// C's files are used within db/system because, unlike streams, they say why they failed.

struct CloseCFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using CFile = std::unique_ptr<std::FILE, CloseCFile>;

/// Why the last system call failed.
[[nodiscard]] inline std::string last_system_error() {
    return std::generic_category().message(errno);
}

}  // namespace ohhell
