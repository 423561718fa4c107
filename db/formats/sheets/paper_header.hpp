#pragma once

#include <map>
#include <span>

#include "db/formats/files/grid.hpp"
#include "db/formats/sheets/column.hpp"

namespace ohhell {

/// The heading of a table laid out as on paper: a row for each round, or game, and columns for each player.
struct PaperHeader {
    using Places = std::map<Column, std::size_t>;

    struct Seat {
        std::string name;
        Places places{};
        /// Where cells such as 2/1 hold both the bid and the tricks.
        std::optional<std::size_t> pairs{};
    };

    /// The columns that the players share.
    Places shared;
    std::vector<Seat> seats;
    /// How many rows the header takes: two if the names have a row of their own.
    std::size_t rows = 1;
    std::string first_heading{};
    /// Columns with something in them, whose headings might be names.
    std::vector<std::string> skipped{};

    [[nodiscard]] bool has_tricks() const {
        return seats.front().pairs || seats.front().places.contains(Column::tricks);
    }
};

/// The header that begins with the first of these rows, if one does.
[[nodiscard]] std::optional<PaperHeader> paper_header(std::span<const GridRow> rows);

/// Such as "01-Feb" or "2/1/2026", which spreadsheets make of a typed 2/1.
[[nodiscard]] bool is_pair_turned_date(const std::string& cell);

/// "2/1", "2/2=12" or "2/2 (12)", as its two or three numbers; nothing for any other cell.
[[nodiscard]] std::optional<std::array<std::string, 3>> split_pair(const std::string& cell);

}  // namespace ohhell
