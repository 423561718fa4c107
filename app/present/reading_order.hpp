#pragma once

#include <string>
#include <string_view>

namespace ohhell {

/// Makes text ready to be drawn, so that a name in it cannot reorder what stands around it. Words in a script
/// such as Hebrew still run from right to left, but stay in their place in the sentence. Characters that
/// override the direction are left out.
[[nodiscard]] std::string in_reading_order(std::string_view text);

}  // namespace ohhell
