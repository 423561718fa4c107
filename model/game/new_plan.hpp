#pragma once

#include <vector>

#include "model/game/round.hpp"

namespace ohhell {

/// Puts a round that has not begun in another part. It loses its trump, which the old part may have set.
void move_to_part(Round& round, PlaceInParts place);

/// For when the table has typed new hand sizes. It finds the `old` rounds among the `planned`, by their sizes
/// and their order, and gives each its part. A round that is added inside a part belongs to it.
void keep_special_rounds(const Rules& rules, const std::vector<Round>& old, std::vector<Round>& planned);

}  // namespace ohhell
