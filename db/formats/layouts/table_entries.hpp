#pragma once

#include <optional>
#include <string>
#include <vector>

#include "db/formats/layouts/table_reading.hpp"

namespace ohhell {

/// The lines of one round or game, or a line of figures between those.
struct TableEntry {
    const SheetLine* line = nullptr;
    /// False for a single line where an entry takes several.
    bool is_whole = true;
    /// An empty line or a caption stands above it.
    bool after_gap = false;
    /// The user, or a caption such as "Game 2", says that a game begins here.
    bool begins_game = false;
    std::optional<LineMark> mark{};
    /// From a caption above it.
    std::optional<std::string> date{};
};

/// The entries below one row of names, in a table with cells for each player.
class TableEntries {
public:
    /// Takes lines up to `end`, or up to the next headings. Captions between the entries are noted.
    TableEntries(const SheetGrid& sheet, const TableLayout& table, int end, SheetReport& report);

    [[nodiscard]] const std::vector<TableEntry>& all() const { return entries_; }
    /// The line after the last entry.
    [[nodiscard]] int end() const { return end_; }

    /// The cell that all the players share. Empty if the table has none with this role.
    [[nodiscard]] const Cell& shared(const TableEntry& entry, Column role) const;
    /// The whole cell, even if it holds several figures. A ditto mark gives the score above it.
    [[nodiscard]] const Cell& whole_cell(const TableEntry& entry, std::size_t seat, Column role) const;
    /// Empty for somebody who did not play.
    [[nodiscard]] const Cell& own(const TableEntry& entry, std::size_t seat, Column role) const;
    [[nodiscard]] bool is_a_players_place(int place) const;
    /// How many players have anything in this role.
    [[nodiscard]] int count_filled(const TableEntry& entry, Column role) const;
    /// Whether some player has both.
    [[nodiscard]] bool has_bid_and_tricks(const TableEntry& entry) const;
    /// A player's figure on a line that is no round: the one under the scores, or else their only one.
    [[nodiscard]] std::optional<int> lone_figure(const TableEntry& entry, std::size_t seat) const;
    /// The first word on the entry's first line that is in no player's cell, or an empty cell.
    [[nodiscard]] const Cell& label(const SheetLine& line) const;
    /// The heading of a figure. Where a round takes several lines, the players' figures have it beside them.
    [[nodiscard]] std::string heading_of(Spot spot) const;
    /// The hand size: as written, or else the sum of the tricks.
    [[nodiscard]] std::optional<int> cards(const TableEntry& entry) const;

    /// Whether the entry has everybody's points and running total, and each total is the points added to the
    /// total in `before`. With no entry before, they are added to 0.
    [[nodiscard]] bool totals_follow(const TableEntry& entry, const TableEntry* before) const;

    /// Whether the round numbers count down.
    [[nodiscard]] bool has_newest_first() const;
    /// Whether the line is labelled as the sums of only a part of the game.
    [[nodiscard]] bool is_subtotal(const TableEntry& sums) const;
    [[nodiscard]] const std::string& key_of_name(std::size_t seat) const;
    /// Whether the first round has a number above 1, as on a game's second page.
    [[nodiscard]] bool begins_after_round_one() const;

    const SheetGrid& grid;
    const TableLayout& layout;

private:
    /// A sheet that is sorted by round has each game's rounds apart. This puts them together again.
    void gather_interleaved_games();
    [[nodiscard]] bool games_are_sorted_by_hand_size() const;
    [[nodiscard]] bool has_tricks_only_for_misses() const;
    [[nodiscard]] bool has_only_possible_bids(const TableEntry& entry) const;
    /// Sets whether the layout marks the entry, and whether it is whole.
    void read_mark(TableEntry& entry, int end) const;
    [[nodiscard]] const Cell& score_repeated_at(Spot ditto, Column role) const;
    [[nodiscard]] bool is_a_caption(const TableEntry& entry) const;
    [[nodiscard]] bool has_own_cells(const SheetLine& line) const;
    [[nodiscard]] bool has_count(const TableEntry& entry) const;
    [[nodiscard]] bool is_whole_entry(const SheetLine& line, int end) const;
    [[nodiscard]] bool has_lines_of_a_round(const SheetLine& line, int end) const;
    [[nodiscard]] bool has_names(const SheetLine& line) const;

    std::vector<int> own_places_;
    std::vector<TableEntry> entries_;
    int end_;
    /// Some add the tricks to a bid only if it was missed.
    bool bare_bids_were_made_ = false;
};

}  // namespace ohhell
