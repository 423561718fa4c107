#pragma once

#include <span>
#include <vector>

#include "db/formats/recognition/lone_columns.hpp"

namespace ohhell {

/// In how many entries a column has each thing that can be worked out from the other columns.
struct WorkedOut {
    int entries = 0;
    int sum = 0;
    /// The figure adds up the round's points where the players have running totals, or the other way round.
    int sum_in_other_form = 0;
    /// Rounded up or down.
    int average = 0;
    int highest = 0;
    int lowest = 0;
    /// From the lowest to the highest.
    int spread = 0;
    /// From the second highest to the highest.
    int lead = 0;
    int count = 0;
    /// How many are low enough for a missed bid, and how many are not.
    int misses = 0;
    int made = 0;
};

/// Whether a column has a figure in the lines of sums and ranks below the entries.
enum class InSums : std::uint8_t { no_such_line, included, left_out };

/// Compares one column's figures with those of the columns beside it.
class ColumnArithmetic {
public:
    /// `others` are those of `all` that may be other players'.
    ColumnArithmetic(const NamedColumn& column, std::span<const NamedColumn> all,
                     std::span<const NamedColumn> others, const TableSample& sample)
        : name_(*column.name),
          below_(*column.below),
          place_(column.place),
          all_(all),
          others_(others),
          sample_(sample) {}

    [[nodiscard]] WorkedOut worked_out() const;
    /// Whether it has the sums so far of another column. A few such sums may come by chance, unless further
    /// columns have them too, or the heading is like "Ann so far".
    [[nodiscard]] bool adds_up_another() const;
    /// Whether in every entry the figure is the sum of the same two or three other columns.
    [[nodiscard]] bool may_be_a_team() const;
    [[nodiscard]] InSums in_sums() const;
    /// Whether a line of totals repeats the column's last figure, as it does the others'.
    [[nodiscard]] bool ends_as_running_totals_do() const;

private:
    /// Those among the entries and just below them that begin with a word.
    [[nodiscard]] std::vector<const SheetLine*> labelled_lines() const;
    /// The figures in this place, in the entries above the line.
    [[nodiscard]] std::vector<int> figures_above(const SheetLine& line, int place) const;
    /// Whether the line has the sum of the figures above it in this place, or the last of them.
    [[nodiscard]] bool has_sum_on(const SheetLine& line, int place) const;
    [[nodiscard]] bool has_anothers_name() const;
    [[nodiscard]] int sums_so_far_at(int place) const;
    /// In how many entries the team's figures add up to this column's, or 0 if they ever do not. `team` has a
    /// bit for each of the places that count.
    [[nodiscard]] std::size_t count_sums_of(const std::vector<int>& places, unsigned team) const;

    const Cell& name_;
    const Contents& below_;
    int place_;
    std::span<const NamedColumn> all_;
    std::span<const NamedColumn> others_;
    const TableSample& sample_;
};

}  // namespace ohhell
