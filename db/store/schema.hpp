#pragma once

#include <span>

namespace ohhell {

/// "OhHl", in the file's header.
inline constexpr int application_id = 0x4F68'486C;

/// The SQL that takes a history from each version to the next, starting from an empty file. A file's
/// user_version is the number of steps that it has had.
using Migrations = std::span<const char* const>;

[[nodiscard]] Migrations schema_migrations();

}  // namespace ohhell
