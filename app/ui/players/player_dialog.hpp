#pragma once

#include "db/store/players.hpp"

class wxWindow;

namespace ohhell::ui {

/// Renames a player, changes their colour, hides them or merges them into another. Returns who they are
/// afterwards.
PlayerId change_player(wxWindow* parent, Database& history, const KnownPlayer& player);

}  // namespace ohhell::ui
