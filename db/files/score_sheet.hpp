#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "db/files/sheet_remark.hpp"
#include "model/game/game_log.hpp"
#include "model/when.hpp"

namespace ohhell {

struct SheetOptions {
    /// These outrank any that the sheet names.
    std::optional<Rules> rules{};
    bool keep_fouls = false;
    /// Looks up the family's own rule sets, for a `rules` cell that names no preset.
    std::function<std::optional<Rules>(const std::string& name)> find_saved_rules{};
};

struct SheetGame {
    std::optional<When> started;
    GameLog log;
};

/// Its games count only if there are no problems. Remarks are in the order of their lines.
struct ScoreSheet {
    std::vector<SheetGame> games;
    SheetRemarks remarks;
};

/// Reads a sheet with a row for each player in each round, and passes every round by the referee.
[[nodiscard]] ScoreSheet read_score_sheet(std::string_view text, const SheetOptions& options);

}  // namespace ohhell
