#pragma once

#include <string>

#include "app/present/scorer.hpp"

namespace ohhell {

enum class Tone : std::uint8_t { calm, reminder, tricks, alarm };

/// What the banner says to the table.
struct Prompt {
    Tone tone = Tone::calm;
    std::string headline;
    std::string detail{};
    /// What the scorer should do. It follows the detail, and a screen for the room leaves it out.
    std::string instruction{};
};

[[nodiscard]] Prompt prompt_for(const Scorer& scorer);
/// For a phone that has nothing to enter.
[[nodiscard]] Prompt prompt_for_watcher(const Scorer& scorer);
/// For the phone of a player who may bid now.
[[nodiscard]] Prompt prompt_for_own_bid(const Scorer& scorer, Participant who);

}  // namespace ohhell
