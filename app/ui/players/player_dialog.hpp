#pragma once

#include "app/session/session.hpp"
#include "db/store/players.hpp"

class wxWindow;

namespace ohhell::ui {

/// Opens the dialog that renames a player, changes their colour, hides them or merges them into another
/// player. Returns the player's id, which after a merge is that of the other player.
PlayerId change_player(wxWindow* parent, Session& session, const KnownPlayer& player);

}  // namespace ohhell::ui
