#pragma once

#include <functional>
#include <map>

#include "db/formats/files/typed_date.hpp"
#include "db/formats/sheets/column.hpp"
#include "db/system/progress.hpp"
#include "model/game/game_record.hpp"
#include "model/stats/series.hpp"

namespace ohhell {

/// What a column headed "Score" holds, in a sheet with no tricks to tell by.
enum class ScoresAre : std::uint8_t { unknown, points, running_totals };

struct SheetOptions {
    /// If set, these are used instead of any rules that the sheet names.
    std::optional<Rules> rules{};
    bool keep_fouls = false;
    /// Looks up the family's own rule sets, for a `rules` cell that names no preset.
    std::function<std::optional<Rules>(const std::string& name)> find_saved_rules{};
    DateOrder dates = DateOrder::unknown;
    ScoresAre scores = ScoresAre::unknown;
    /// For rules that are worked out from the points; without it, they are named after their formulas.
    std::optional<std::string> name_for_inferred{};
    /// Cells as the user has corrected them, by RowCopy::index.
    std::map<std::pair<int, Column>, std::string> corrections{};
};

struct IncomingGame {
    GameRecord record;
    /// As its log leaves it.
    Game game;
    std::optional<Series> series{};
};

/// Games are handed on one by one, so that a long file needs little memory. They count only if the file
/// turns out to have no problems.
using TakeGame = std::function<void(IncomingGame)>;

/// A game whose whole log is this step.
[[nodiscard]] IncomingGame incoming_game(const Rules& rules, Step step, const std::optional<When>& started);

}  // namespace ohhell
