#pragma once

#include <map>
#include <vector>

#include "db/formats/recognition/frame.hpp"

namespace ohhell {

/// A role that has no slot is null, or missing.
using Roles = std::map<Column, const Slot*>;

/// The ways in which the frame's slots could have roles, going by their headings and their contents.
[[nodiscard]] std::vector<Roles> role_choices(const Frame& frame);

[[nodiscard]] const Slot* slot_for(const Roles& roles, Column role);
[[nodiscard]] bool is_headed(const Slot* slot, Column role);
/// Under "Made", a 1 may be one trick, or may say that the bid was made.
[[nodiscard]] bool may_be_flags(const Slot* tricks, const Slot* bid);

/// Whether its heading is one for points or totals of any kind.
[[nodiscard]] bool is_headed_as_score(const Slot* slot);
/// Whether the slot, which may be null, has a word such as "So far". That may also head other sums.
[[nodiscard]] bool may_head_running_totals(const Slot* total);
/// "Adj" may head the adjusted scores as well as the adjustments. Scores are large in many hands.
[[nodiscard]] bool has_adjusted_scores(const Slot& slot, const Frame& frame);

}  // namespace ohhell
