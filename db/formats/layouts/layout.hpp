#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "db/formats/layouts/sheet_grid.hpp"

namespace ohhell {

/// What a table has a line, or a few lines, for.
enum class EntryKind : std::uint8_t {
    /// One player's hand or total, with the name in it.
    hand,
    /// A round, with cells for each player. The names stand above.
    round,
    /// The same for the totals of a whole game.
    game,
};

/// What the user has said that a line is. The reader works it out for all the others.
enum class LineMark : std::uint8_t { ignored, sums, entry, new_game, adjustment };

/// Where one table has what. It gives the cells of the first entry, and the others follow in the same way.
struct TableLayout {
    static constexpr int most_lines_per_entry = 12;

    /// Empty for a CSV file.
    std::string worksheet{};
    RoundsRun rounds = RoundsRun::down;
    EntryKind each = EntryKind::round;
    int lines_per_entry = 1;
    /// Where the first entry begins.
    int first_line = 0;
    /// Names and figures have a cell for each player, in the order of the seats. All else has one cell.
    std::map<Column, std::vector<Spot>> cells{};
    /// What the figures of a cell such as "2/1=12" are.
    std::array<std::optional<Column>, Cell::most_parts> in_one_cell{};
    /// The names' cells also say what stands below, as in "Ann bid".
    bool names_in_headings = false;
    /// For hands with no round numbers: a round ends when a player comes again. Otherwise a game does.
    bool counts_rounds = false;
    PlaceRange within{};
    /// Headings beside the names that are no player's.
    std::vector<std::string> not_players{};
    std::map<int, LineMark> marks{};

    [[nodiscard]] bool has(Column role) const { return cells.contains(role); }
    [[nodiscard]] bool has_tricks() const { return has(Column::bid) && has(Column::tricks); }
    /// Otherwise it has only the totals of whole games.
    [[nodiscard]] bool has_rounds() const {
        return each == EntryKind::round ||
               (each == EntryKind::hand &&
                (has(Column::round) || has(Column::bid) || has(Column::cards) || counts_rounds));
    }
    /// Whether it has the columns that only our own exports have together.
    [[nodiscard]] bool is_export() const {
        return each == EntryKind::hand && has(Column::uuid) && has(Column::status) &&
               (has(Column::rules) || has(Column::rules_toml));
    }
    /// The role that gives the totals: running totals if there are any, or else points.
    [[nodiscard]] std::optional<Column> score_role() const;
    /// Empty if no cell has the role.
    [[nodiscard]] const std::vector<Spot>& spots(Column role) const;
    [[nodiscard]] int names_line() const { return spots(Column::player).front().line; }
    /// The first line that the table uses, for its names or its headings.
    [[nodiscard]] int top_line() const;
    /// Whether the two run the same way and have places in common, so that one must stand below the other.
    [[nodiscard]] bool overlaps(const TableLayout& other) const;
    [[nodiscard]] std::size_t players() const { return spots(Column::player).size(); }
    /// Whether this spot of the first entry has a role. A hand size or a round's number may be on any of its
    /// lines.
    [[nodiscard]] bool reads(Spot spot) const;
    /// Which figure of its cell the role is, if it shares the cell.
    [[nodiscard]] std::optional<std::size_t> part_of(Column role) const;
    /// What the cell has for this role: one of its figures, or all of it.
    [[nodiscard]] const Cell& figure_in(const Cell& cell, Column role) const;
    /// The same table, so many lines further on.
    [[nodiscard]] TableLayout moved(int lines) const;
    /// Moves the first entry to this line. Names that stand above the entries stay where they are.
    void start_at(int line);
    /// Gives the cells of one role to another, or takes their role away.
    void change_role(Column from, std::optional<Column> to);
    void remove_player(std::size_t seat);
    /// Adds a player whose name is at this place, with cells like those of the nearest other player.
    void add_player(Spot name);

    bool operator==(const TableLayout&) const = default;
};

/// How a file is read.
struct Layout {
    std::vector<TableLayout> tables{};
    std::vector<std::string> skipped_worksheets{};

    /// Without what holds only for the lines of one file.
    [[nodiscard]] Layout for_other_files() const;

    bool operator==(const Layout&) const = default;
};

/// The layout with as many players as the sheet names, if they are evenly spaced. Nothing if the sheet has no
/// names and figures where the layout expects them.
[[nodiscard]] std::optional<TableLayout> fitted_to(const SheetGrid& grid, TableLayout layout);

/// The players' names, in the order of the seats.
[[nodiscard]] std::vector<std::string> names_in(const SheetGrid& grid, const TableLayout& layout);

}  // namespace ohhell
