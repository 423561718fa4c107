#pragma once

#include <functional>

#include "app/ui/game/scorer.hpp"

namespace ohhell::ui {

using Action = std::function<void(Scorer&)>;
/// How a part of the Game page has something done. The page then redraws from the game.
using Act = std::function<void(const Action&)>;

}  // namespace ohhell::ui
