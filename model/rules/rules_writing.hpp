#pragma once

#include <string>

#include "model/rules/rules.hpp"

namespace ohhell {

/// The rules as a file that names no base, and so stands on its own.
[[nodiscard]] std::string write_rules(const Rules& rules);

}  // namespace ohhell
