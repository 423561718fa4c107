#pragma once

#include "app/cli/commands.hpp"
#include "app/ui/window.hpp"

namespace ohhell::cli {

/// The game that these options would start. Throws Refused.
[[nodiscard]] ui::Opening opening_of(const NewGame& command, const Context& context);

}  // namespace ohhell::cli
