#pragma once

#include "app/ui/page.hpp"

namespace ohhell::ui {

/// Opens the dialog that says who wins a trick, or which cards may be played. The players and the trump are
/// filled in from the round that the page shows.
void referee_trick(Page& page);

}  // namespace ohhell::ui
