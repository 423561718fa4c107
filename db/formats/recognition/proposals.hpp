#pragma once

#include <optional>
#include <vector>

#include "db/formats/recognition/evidence.hpp"
#include "db/formats/recognition/frame.hpp"
#include "db/formats/sheets/sheet_options.hpp"

namespace ohhell {

struct Proposal {
    TableLayout layout{};
    Judgement judgement{};
    /// Whether a heading says that its scores are scores, of whatever kind.
    bool has_headed_scores = false;
    /// Whether a heading, or the user, says that the scores are what this takes them for.
    bool is_as_headed = false;
    /// False if the figures only lean towards points, or towards running totals.
    bool is_sure_of_kind_of_score = true;
    /// What the user must be asked before the layout can be taken.
    std::vector<SheetNoteKind> questions{};
};

/// The layouts that give roles to the frame's figures and account for them, each tried on the table's first
/// lines.
[[nodiscard]] std::vector<Proposal> proposals_for(const Frame& frame, const SheetGrid& grid, CellPool& pool,
                                                  ScoresAre scores);

}  // namespace ohhell
