#pragma once

#include <optional>
#include <vector>

#include "db/formats/layouts/sheet_grid.hpp"

namespace ohhell {

/// What the first entries of a table have in one place.
struct Contents {
    /// In order, without those that stand for nothing.
    std::vector<const Cell*> cells{};
    std::vector<int> numbers{};
    /// Cells such as "2/1".
    int pairs = 0;
    int dates = 0;
    int words = 0;

    void add(const Cell& cell);

    [[nodiscard]] bool empty() const { return cells.empty(); }
    [[nodiscard]] bool has_figures() const { return !numbers.empty() || pairs > 0; }
    [[nodiscard]] bool are_figures() const { return has_figures() && count_of(cells) >= 2 * (words + dates); }
    [[nodiscard]] bool are_pairs() const {
        // Some write the tricks only for a bid that was missed. A stray pair or two is a slip of the
        // keyboard.
        constexpr int most_made_bids_to_a_miss = 8;
        const bool may_be_misses =
            pairs > 2 && words == 0 && most_made_bids_to_a_miss * pairs >= count_of(numbers);
        return pairs > 0 && (pairs + dates >= std::max(words, count_of(numbers) / 2) || may_be_misses);
    }
    [[nodiscard]] bool are_words() const { return 2 * words > count_of(cells); }
    /// Whether they are all words like "about 43", or a program's "NaN".
    [[nodiscard]] bool may_stand_for_figures() const;
    /// Whether there are several, each with another month than the one before.
    [[nodiscard]] bool are_months() const;
    /// Days, or bare years.
    [[nodiscard]] bool are_dates() const;
    /// Whether they could be bids or tricks.
    [[nodiscard]] bool are_small() const;
    [[nodiscard]] bool are_all_within(int least, int most) const;
    /// 1, 2, 3 and so on, perhaps several times over. A number may be repeated.
    [[nodiscard]] bool count_up() const;
    /// 6, 7, 8, as on the second page of a game.
    [[nodiscard]] bool count_on() const;
    /// Whether they are above 0, and each is the same as the one before or one more.
    [[nodiscard]] bool stay_or_rise_by_one() const;
    /// 0, 1, 2 or 1, 2, 3, and so on to the end.
    [[nodiscard]] bool number_the_lines() const;
    /// Whether they could number the games of a list that is in another order, or lacks some.
    [[nodiscard]] bool are_shuffled_numbers() const;
    /// Whether they do so from 1, or from more than a round's points would be.
    [[nodiscard]] bool are_plainly_game_numbers() const;
    /// 4, 3, 2, 1, perhaps several times over.
    [[nodiscard]] bool count_down() const;
    /// Whether they rise and fall as hand sizes do.
    [[nodiscard]] bool make_a_staircase() const;
    /// Whether they are a faultless run of round numbers or hand sizes. A player's figures hardly ever are.
    [[nodiscard]] bool are_flawless_labels() const;
    /// Whether a figure is ever more than one from the figure before, unless it starts again with the first.
    [[nodiscard]] bool has_jumps() const;
    /// What labels such as "Game 1" count, if most are such labels.
    [[nodiscard]] std::optional<Column> labels_count() const;
    [[nodiscard]] double mean() const;

private:
    [[nodiscard]] std::vector<int> counts() const;
};

/// The first lines of a table's entries, as far as can be told without knowing its layout.
struct TableSample {
    TableSample(const SheetGrid& sheet, PlaceRange places, int first, int lines_per_entry);

    [[nodiscard]] Contents contents(Spot in_first_entry) const;
    /// The spots of the first entry at which any entry has something.
    [[nodiscard]] std::vector<Spot> filled_spots() const;

    const SheetGrid& grid;
    PlaceRange within;
    int first_line;
    int lines;
    std::vector<int> entry_lines{};

private:
    [[nodiscard]] bool is_unlike_first_entry(const SheetLine& line) const;
};

/// No more lines than this are looked at to recognise a table.
inline constexpr int lines_in_a_sample = 300;

/// Whether the cells could be headings or names. A corner cell may hold a year.
[[nodiscard]] bool could_be_headings(std::span<const PlacedCell> cells);

/// False if the words are mostly a yes or a no, are all suits, or include "Subtotal".
[[nodiscard]] bool could_be_names(std::span<const Cell* const> words);

/// Whether the cells begin with a heading such as "Round" or "Cards", and go on with its numbers. The rounds
/// then run along the line.
[[nodiscard]] bool counts_rounds_along(std::span<const PlacedCell> cells);

}  // namespace ohhell
