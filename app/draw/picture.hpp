#pragma once

#include <string>
#include "app/present/ending.hpp"

namespace ohhell {

/// An ending as an upright picture, to be read on a phone. Returns the bytes of a PNG file.
[[nodiscard]] std::string picture_of(const Ending& ending, const std::string& game_name);

}  // namespace ohhell
