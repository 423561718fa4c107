#pragma once

#include "db/store/game_filter.hpp"

namespace ohhell {

/// For a search, in the language of the moment.
[[nodiscard]] PrintedWords printed_words();

}  // namespace ohhell
