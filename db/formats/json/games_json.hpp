#pragma once

#include <iosfwd>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <vector>

#include "db/formats/outgoing_game.hpp"
#include "model/game/game_summary.hpp"
#include "model/player_record.hpp"

namespace ohhell {

/// Writes the JSON that scripts rely on. It writes one game at a time, each on its own line, so that a long
/// history needs little memory.
class GamesJson {
public:
    explicit GamesJson(std::ostream& out);

    /// Without its rounds.
    void add(const GameSummary& game);
    /// With its rounds.
    void add(const OutgoingGame& outgoing);
    /// A game that is not in the history, and so has no id.
    void add(const Game& game, const std::optional<When>& started);
    /// With everything that an import needs to lose nothing: its rules, its log and its series.
    void add_with_log(const OutgoingGame& outgoing);

    /// The games that follow are those in the bin.
    void begin_bin();
    void finish();
    /// Ends the export of a whole history.
    void finish(const std::vector<PlayerRecord>& players, const std::vector<Rules>& rule_sets);

private:
    void write(const nlohmann::ordered_json& game);

    std::ostream& out_;
    bool list_is_empty_ = true;
};

/// A game's `players` and `rounds`.
[[nodiscard]] nlohmann::ordered_json play_json(const Game& game);

}  // namespace ohhell
