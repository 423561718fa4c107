#pragma once

#include <functional>
#include <map>

#include "db/formats/files/typed_date.hpp"
#include "db/formats/layouts/layout.hpp"
#include "db/formats/sheets/column.hpp"
#include "db/system/progress.hpp"
#include "model/game/game_record.hpp"
#include "model/stats/series.hpp"

namespace ohhell {

/// What a sheet's scores are, where its arithmetic does not tell.
enum class ScoresAre : std::uint8_t { unknown, points, running_totals, whole_games };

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
    /// Where the sheet's points differ from the rules', the sheet's stand.
    bool keep_points = false;
    /// The family's rule sets, to try on a sheet that names no rules.
    std::function<std::vector<Rules>()> saved_rule_sets{};
    /// If set, sheets are read in this way, and nothing is recognised.
    std::optional<Layout> layout{};
    /// The layout was made for another sheet, so it is refused if this one's figures contradict it.
    bool layout_is_borrowed = false;
    /// For recognising a sheet, if the user has said.
    std::optional<RoundsRun> rounds{};
    /// BG Stats plays that are logged under these names are taken too.
    std::vector<std::string> game_names{};
    /// Whether to keep the first cells of each worksheet, for a preview.
    bool keeps_cells = false;
};

/// How a game's points compare with those that its sheet has.
struct PointsCheck {
    /// Those for which the sheet has a figure.
    int hands = 0;
    /// Those that the rules score otherwise.
    int differing = 0;
    /// Whether the game has the sheet's totals, by the rules or because they were kept.
    bool totals_agree = true;
};

struct IncomingGame {
    GameRecord record;
    /// As its log leaves it.
    Game game;
    std::optional<Series> series{};
    /// Set if its date is not from its own cells.
    std::optional<DateSource> date_source{};
    PointsCheck check{};
};

/// Games are handed on one by one, so that a long file needs little memory. They count only if the file
/// turns out to have no problems.
using TakeGame = std::function<void(IncomingGame)>;

/// A game whose whole log is this step.
[[nodiscard]] IncomingGame incoming_game(const Rules& rules, Step step, const std::optional<When>& started);

}  // namespace ohhell
