#pragma once

#include "db/formats/files/grid.hpp"
#include "db/formats/sheets/sheet_note.hpp"
#include "db/formats/sheets/sheet_row.hpp"

namespace ohhell {

/// The heading of a table that has a row for each player in each round, or in each game.
struct LongHeader {
    LongHeader() = default;
    explicit LongHeader(const GridRow& row);

    int line = 0;
    /// By position; nothing for a column that is not ours.
    std::vector<std::optional<Column>> columns;
    /// By position, as text::skeleton() gives them.
    std::vector<std::string> words;

    /// It has headings such as "Game 1" and "Game 2", so a total in it covers several games.
    bool games_across = false;

    [[nodiscard]] bool has(Column column) const;
    /// Which of round, player, bid and tricks it lacks.
    [[nodiscard]] std::vector<Column> missing() const;
    [[nodiscard]] bool is_totals_only() const;
};

/// Reads such a table a row at a time, since it may have a million. A game or a round that is written only
/// on its first row is filled in on the others.
class LongReader {
public:
    LongReader(LongHeader header, CellPool& pool, SheetTable& table, SheetReport& report);

    [[nodiscard]] int heading_line() const { return header_.line; }
    /// Returns whether the table goes on.
    bool take(const GridRow& grid);

private:
    void use_header(LongHeader header);
    /// Also fills `cells_`.
    [[nodiscard]] SheetRow row_of(const GridRow& grid);
    [[nodiscard]] bool is_hand_of_this_game(const SheetRow& row) const;
    [[nodiscard]] bool is_not_a_hand(const SheetRow& row, const GridRow& grid, int filled,
                                     bool has_number) const;
    void fill_down(SheetRow& row) const;
    [[nodiscard]] bool begins_another_game(const SheetRow& row) const;
    void add(SheetRow row);

    LongHeader header_;
    CellPool& pool_;
    SheetTable& table_;
    SheetReport& report_;
    /// The header's words, in the pool.
    std::vector<const Cell*> words_;
    struct LastCell {
        std::string raw;
        const Cell* cell = nullptr;
    };
    /// By position, the last cell that held anything.
    std::vector<LastCell> above_;
    /// Those of the row being read that hold anything.
    std::vector<const Cell*> cells_;
    bool after_gap_ = false;
    /// Set from the start of another table until this table's heading, or a hand of this game, comes again.
    bool in_other_table_ = false;
    /// This and the members below describe the game being read. They tell games apart when no column does.
    int part_ = 0;
    std::vector<std::string> first_round_;
    const Cell* date_ = nullptr;
    bool in_round_order_ = true;
};

/// Turns a round written as "Round 3", "R3" or "3." into the number 3.
void number_round(SheetRow& row, CellPool& pool);

}  // namespace ohhell
