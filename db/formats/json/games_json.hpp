#pragma once

#include <nlohmann/json_fwd.hpp>
#include <ostream>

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
    /// With all that an import needs to lose nothing: its rules, its log and its series.
    void add_whole(Database& history, const SavedGame& saved);

    /// The games that follow are those in the bin.
    void begin_bin();
    /// Adds the players and the rule sets of this history.
    void finish(Database& history);
    void finish();

private:
    void write(const std::string& game);

    std::ostream& out_;
    bool first_ = true;
};

/// A game's `players` and `rounds`.
[[nodiscard]] nlohmann::ordered_json play_json(const Game& game);

}  // namespace ohhell
