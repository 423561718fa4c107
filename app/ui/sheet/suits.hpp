#pragma once

#include "model/rules/trump.hpp"

namespace ohhell::ui {

[[nodiscard]] inline bool is_red(const Trump& trump) {
    const auto suit = trump.standard_suit();
    return suit == StandardSuit::hearts || suit == StandardSuit::diamonds;
}

}  // namespace ohhell::ui
