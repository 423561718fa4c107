#pragma once

#include <optional>
#include <string>
#include <vector>

#include "db/formats/layouts/layout.hpp"
#include "db/formats/recognition/contents.hpp"

namespace ohhell {

/// What a heading is worth, in the evidence of likely_points.hpp. Arithmetic over a few hands outweighs it.
inline constexpr double evidence_of_a_heading = 3;

/// One cell for each player, or one figure in those cells, whose role is not yet known.
struct Slot {
    std::vector<Spot> spots{};
    std::optional<std::size_t> part{};
    std::optional<Heading> heading{};
    /// Its heading's text, or empty.
    std::string title{};
    /// Of all the players together.
    Contents contents{};
    /// Whether each player has one figure all through several rounds, as a formula for their final total
    /// gives.
    bool stands_still = false;

    [[nodiscard]] bool is_headed_bid() const { return heading && heading->column == Column::bid; }
};

/// A proposal for where a table's players and rounds are. What the players' figures mean is still open.
struct Frame {
    /// With the names, and the cells that the players share.
    TableLayout layout{};
    std::vector<Slot> slots{};
    /// Of its headings and labels.
    double evidence = 0;
    /// Figures that may be a player's, or may not.
    std::vector<sheet_note::UnclearColumn> doubts{};
};

/// Adds a slot for these cells, or one for each of their figures if they are like "2/1".
void add_slots(Frame& frame, const TableSample& sample, const std::vector<Spot>& spots, const Cell& heading,
               std::optional<Heading> meaning);

/// The role of cells that all the players share, if their heading fits them or they show it themselves.
[[nodiscard]] std::optional<Column> shared_role(const Cell& heading, const Contents& contents);

/// "Season" gives a date if it stands over years, but not over "Winter" or "3".
[[nodiscard]] bool names_seasons_without_years(const Cell& heading, const Contents& contents);

/// Of the entries having their number, their hand size or their date.
[[nodiscard]] double evidence_of_labels(Column role, const Contents& contents);

/// The frames in which these headings stand over a line for each hand. With no headings, `line` is the first
/// hand.
[[nodiscard]] std::vector<Frame> frames_of_hands(const SheetGrid& grid, PlaceRange within,
                                                 const SheetLine& line);

/// The frames in which one of these lines of headings has the players' names, and the entries begin at or
/// soon after `first_figures`.
[[nodiscard]] std::vector<Frame> frames_of_rounds(const SheetGrid& grid, PlaceRange within,
                                                  const std::vector<const SheetLine*>& headings,
                                                  int first_figures);

}  // namespace ohhell
