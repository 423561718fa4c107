#pragma once

#include "db/store/store_error.hpp"

namespace SQLite {
class Exception;
}  // namespace SQLite

namespace ohhell {

/// How long a connection waits for another's lock before it fails as `busy`.
inline constexpr int busy_timeout_ms = 2'000;

[[nodiscard]] StoreError::Cause cause_of(const SQLite::Exception& error);

}  // namespace ohhell
