#pragma once

#include "app/ui/page.hpp"

namespace ohhell::ui {

/// Settles who wins a trick, or what may be played, with the round in view filled in.
void referee_trick(Page& page);

}  // namespace ohhell::ui
