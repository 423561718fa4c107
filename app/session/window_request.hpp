#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "app/session/game_setup.hpp"
#include "app/session/phone_sharing.hpp"

namespace ohhell {

/// What the command line asks of the window.
struct WindowRequest {
    std::filesystem::path history;
    std::optional<GameSetup> new_game{};
    /// Where to share the game with phones from the start.
    std::optional<Endpoint> share{};
    /// Called once those links work.
    std::function<void(const PhoneLinks&)> tell_links{};
};

}  // namespace ohhell
