#pragma once

#include "app/cli/commands.hpp"
#include "db/store/game_filter.hpp"

namespace ohhell::cli {

/// The name typed after an option such as --player. Throws Refused, naming the option, if it is not valid.
[[nodiscard]] Name name_after(const char* option, const std::string& typed);
/// Turns the options that choose games into a filter. Throws Refused.
[[nodiscard]] GameFilter filter_of(const GameChoice& choice, Database& database, const Context& context);

}  // namespace ohhell::cli
