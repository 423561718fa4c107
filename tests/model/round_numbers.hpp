#pragma once

#include "model/numbers.hpp"

namespace ohhell::test {

inline constexpr RoundNumber round_1{1};
inline constexpr RoundNumber round_2{2};

}  // namespace ohhell::test
