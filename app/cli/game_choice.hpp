#pragma once

#include "app/cli/commands.hpp"
#include "db/store/game_filter.hpp"

namespace ohhell::cli {

// Both throw Refused.

[[nodiscard]] Name name_after(const char* option, const std::string& typed);
[[nodiscard]] GameFilter filter_of(const GameChoice& choice, Database& history, const Context& context);

}  // namespace ohhell::cli
