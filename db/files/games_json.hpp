#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "db/store/game_list.hpp"

namespace ohhell {

/// Writes the JSON that scripts rely on, a game at a time so that a long history needs little memory.
class GamesJson {
public:
    explicit GamesJson(std::ostream& out);

    /// Without its rounds.
    void add(const GameSummary& game);
    void add(const SavedGame& saved);
    /// A game that is not in the history, and so has no id.
    void add(const Game& game, const std::optional<When>& started);

    void finish();

private:
    void write(const std::string& game);

    std::ostream& out_;
    bool first_ = true;
};

}  // namespace ohhell
