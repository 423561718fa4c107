#include "db/formats/layouts/hand_lines.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "db/formats/layouts/captions.hpp"
#include "db/formats/layouts/round_numbering.hpp"
#include "db/formats/layouts/title_date.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

bool is_headed_total(const SheetGrid& grid, const TableLayout& layout) {
    const std::optional<Column> role = layout.score_role();
    const Cell& word = role ? grid.at({layout.first_line - 1, layout.spots(*role).front().place}) : no_cell();
    return word.heading() && word.heading()->column == Column::total;
}

class HandLines {
public:
    HandLines(const SheetGrid& grid, const TableLayout& layout, CellPool& pool, TableReading& reading)
        : grid_(grid),
          layout_(layout),
          pool_(pool),
          reading_(reading),
          table_(reading.tables.emplace_back()),
          captioned_games_(layout, is_headed_total(grid, layout)) {
        table_.totals_only = !layout.has_tricks();
        const SheetLine& above = grid.line(layout.first_line - 1);
        if (figures_in(above.within(layout.within)) < words_in(above.within(layout.within)))
            headings_ = above.within(layout.within);
        for (const auto& [heading, place] : headings_)
            places_[place].heading =
                is_minus_sign(heading->text)
                    ? heading
                    : &pool(text::skeleton(text::shortened(heading->text, limits::sentence_length)));
        for (const auto& [role, spots] : layout.cells) {
            Place& place = places_[spots.front().place];
            place.roles.push_back(role);
            if (place.heading != nullptr) table_.headings.emplace(place.heading->text, role);
        }
    }

    void read(LineRange range) {
        if (const auto date = date_above(grid_, layout_, range.first)) table_.title_dates[0] = *date;
        for (const SheetLine& line : grid_.from(range.first)) {
            if (line.index >= layout_.first_line) break;
            if (!repeats_headings(line)) read_caption(line);
        }
        const std::span<const SheetLine> lines = grid_.from(layout_.first_line);
        int last_line = layout_.first_line - 1;
        for (std::size_t i = 0; i < lines.size() && lines[i].index < range.end; ++i) {
            const SheetLine& line = lines[i];
            if (line.within(layout_.within).empty()) continue;
            after_gap_ = after_gap_ || line.index > last_line + 1;
            last_line = line.index;
            if (begins_another_table(lines.subspan(i))) break;
            take(line);
        }
        if (has_a_wrong_sum_) reading_.right_sums = 0;
        if (numbers_rounds_itself()) number_rounds(table_, pool_, reading_.report);
    }

private:
    struct Place {
        /// As text::skeleton() gives it, unless it is only a minus sign.
        const Cell* heading = nullptr;
        std::vector<Column> roles{};
        bool has_unread_figures = false;
    };

    /// What one player has scored in the game so far.
    struct Scored {
        int hands = 0;
        std::int64_t total = 0;
    };

    [[nodiscard]] bool numbers_rounds_itself() const {
        return layout_.has_rounds() && !layout_.has(Column::round);
    }

    [[nodiscard]] const Cell& cell_for(Column role, const SheetLine& line) const {
        return layout_.has(role) ? line.at(layout_.spots(role).front().place) : no_cell();
    }

    [[nodiscard]] bool repeats_headings(const SheetLine& line) const {
        return std::ranges::equal(line.within(layout_.within), headings_,
                                  [](PlacedCell one, PlacedCell other) {
                                      return one.place == other.place && one.cell->key == other.cell->key;
                                  });
    }

    [[nodiscard]] bool looks_like_a_hand(const SheetLine& line) const {
        const Column figure = layout_.has_tricks() ? Column::tricks : layout_.score_role().value();
        return cell_for(Column::player, line).is_word() && cell_for(figure, line).is_figure();
    }

    /// Whether the first of these lines has headings, or is a caption over something other than hands.
    [[nodiscard]] bool begins_another_table(std::span<const SheetLine> lines) const {
        const std::span<const PlacedCell> cells = lines.front().within(layout_.within);
        if (table_.rows.empty() || figures_in(cells) > 0 || repeats_headings(lines.front())) return false;
        if (std::ranges::count_if(cells, [](PlacedCell each) { return each.cell->heading().has_value(); }) >
            1)
            return true;
        const auto is_a_player = [this](PlacedCell each) { return scored_.contains(each.cell->key); };
        if (cell_for(Column::player, lines.front()).blank && std::ranges::count_if(cells, is_a_player) > 1)
            return true;
        // The names across the top of a wider table.
        if (!headings_.empty() && words_in(cells) > count_of(headings_)) return true;
        return after_gap_ && words_in(cells) > 1 && lines.size() > 1 && !repeats_headings(lines[1]) &&
               !looks_like_a_hand(lines[1]);
    }

    [[nodiscard]] SheetRow row_of(const SheetLine& line) {
        SheetRow row{line.number};
        for (const auto& [cell, index] : line.within(layout_.within)) {
            const Place& place = places_[index];
            if (place.roles.empty() && place.heading != nullptr) row.others.push_back({place.heading, cell});
            for (const Column role : place.roles)
                row.set(role, pool_.read_as(layout_.figure_in(*cell, role), role));
            if (std::ranges::count(place.roles, Column::adjustment) > 0)
                row.set(Column::adjustment,
                        pool_.as_adjustment(*cell, grid_.at({layout_.first_line - 1, index})));
        }
        row.is_exported = layout_.is_export() && !row[Column::uuid].blank;
        return row;
    }

    void take(const SheetLine& line) {
        const auto mark = layout_.marks.find(line.index);
        const bool is_marked = mark != layout_.marks.end();
        if (!is_marked && repeats_headings(line)) {
            caption_.is_followed_by_headings = true;
            return;
        }
        SheetRow row = row_of(line);
        const bool is_sum = is_marked ? mark->second == LineMark::sums : is_players_sum(row);
        if (is_sum || (is_marked ? mark->second == LineMark::ignored : is_not_a_hand(row, line))) {
            reading_.report.note({line.number, sheet_note::RowSkipped{}});
            if (!is_sum) read_caption(line);
            if (is_sum || row[Column::round].says_sum()) check_sum(row);
            if (figures_in(line.within(layout_.within)) > 0) reading_.end = line.index + 1;
            if (const auto date = date_among(line.within(layout_.within)); date && !is_sum)
                table_.title_dates[part_ + 1] = *date;
            return;
        }
        after_gap_ = false;
        reading_.end = line.index + 1;
        if (!headings_.empty() && layout_.within == PlaceRange{} && has_stray_separator(line))
            return reading_.report.problem({line.number, sheet_note::ExtraCells{}});
        if (row[Column::player].is_error()) {
            const Spot spot{line.index, layout_.spots(Column::player).front().place};
            reading_.report.problem(
                {0, sheet_note::ErrorCell{address_of(spot, layout_.rounds), row[Column::player].text}});
        }
        note_unread(line);
        reading_.map.add_line(line.index, layout_, layout_.first_line);
        std::optional<GameBreak> told;
        if (is_marked) told = mark->second == LineMark::new_game ? GameBreak::begins : GameBreak::none;
        fill_down(row);
        const GameBreak found =
            numbers_rounds_itself() ? break_by_captions(row, told) : told.value_or(GameBreak::none);
        if (found == GameBreak::unclear)
            reading_.report.problem({line.number, sheet_note::UnclearGameBreak{}});
        add(std::move(row), line, found == GameBreak::begins);
    }

    void read_caption(const SheetLine& line) {
        if (numbers_rounds_itself()) caption_.add(line.within(layout_.within));
    }

    [[nodiscard]] GameBreak break_by_captions(const SheetRow& row, std::optional<GameBreak> told) {
        const bool columns_show_a_break =
            !table_.rows.empty() &&
            (begins_another_game(row) || row[Column::game].key != table_.rows.back()[Column::game].key);
        if (columns_show_a_break) captioned_games_.begin_game();
        return captioned_games_.take_hand(row[Column::player].key, std::exchange(caption_, {}), told);
    }

    /// Such a separator moves every cell after it, and the last one past the headings.
    [[nodiscard]] bool has_stray_separator(const SheetLine& line) {
        const int last = line.cells.back().place;
        return last >= grid_.line(layout_.first_line - 1).width && places_[last].roles.empty();
    }

    void note_unread(const SheetLine& line) {
        for (const auto& [cell, index] : line.within(layout_.within)) {
            Place& place = places_[index];
            if (!place.roles.empty() || place.has_unread_figures || !cell->is_figure()) continue;
            place.has_unread_figures = true;
            reading_.unread.push_back(
                {{line.index, index},
                 headings_.empty() ? "" : grid_.at({layout_.first_line - 1, index}).text});
        }
    }

    [[nodiscard]] bool is_at_table(const SheetRow& row) const {
        return std::ranges::count(first_round_, row[Column::player].key) > 0;
    }

    /// Whether the row is one player's sum, below the rounds.
    [[nodiscard]] bool is_players_sum(const SheetRow& row) const {
        if (row.has_play() || !row.has_points() || row.is_exported || table_.rows.empty()) return false;
        const std::optional<Heading>& label = row[Column::round].heading();
        if (label && is_score(label->column)) return is_at_table(row);
        return row[Column::round].empty() && row[Column::cards].empty() && table_.rows.back().has_play() &&
               is_at_table(row);
    }

    /// Compares a player's sum with their scores in the game above it.
    void check_sum(const SheetRow& sum) {
        const auto written = sum.any_score();
        const auto scored = scored_.find(sum[Column::player].key);
        if (!written || scored == scored_.end() || scored->second.hands < 2) return;
        ++reading_.right_sums;
        has_a_wrong_sum_ = has_a_wrong_sum_ || *written != scored->second.total;
    }

    void add_score(const SheetRow& hand) {
        Scored& scored = scored_[hand[Column::player].key];
        ++scored.hands;
        scored.total += hand[Column::points].number.value_or(0);
        if (const auto total = hand[Column::total].number) scored.total = *total;
    }

    /// A spreadsheet labels its subtotals like "Ann Total".
    [[nodiscard]] bool is_players_subtotal(const Cell& label) const {
        const std::vector<std::string> words = words_in_heading(label.text);
        if (words.size() < 2 || std::ranges::none_of(words, is_sum_word) || scored_.contains(label.key))
            return false;
        // Som and Sum are also names, and a team may be called Total Chaos.
        const auto is_named = [&](const auto& player) { return has_name_in_it(label.key, player.first); };
        return is_among("total totals subtotal", words.back()) || std::ranges::any_of(scored_, is_named);
    }

    /// Whether the row is a caption, a comment, a row of dashes or a row of sums.
    [[nodiscard]] bool is_not_a_hand(const SheetRow& row, const SheetLine& line) const {
        if (row.is_exported) return false;
        const std::span<const PlacedCell> cells = line.within(layout_.within);
        const Cell& player = row[Column::player];
        const Cell& first = *cells.front().cell;
        const bool starts_at_edge = cells.front().place == layout_.within.first;
        if (std::ranges::all_of(cells, [](PlacedCell each) { return each.cell->blank; })) return true;
        if (starts_at_edge && first.is_comment()) return true;
        // A number alone is a caption, such as "2" above the second round.
        if (cells.size() == 1 && player.count()) return true;
        if (!row[Column::round].number && figures_in(cells) == 0) {
            // A lone name further along the row is a player whose hand is still to come.
            if (after_gap_ || (cells.size() == 1 && (player.empty() || starts_at_edge))) return true;
        }
        if (player.empty() && !row.has_play() && !row.has_points() && !row[Column::round].number) return true;

        // Somebody may be called Total; their row is told apart by its round.
        const auto round = row[Column::round].number;
        if (!player.empty() && round && *round <= limits::max_rounds) return false;
        return is_players_subtotal(player) || first.says_sum() || player.says_sum() ||
               row[Column::round].says_sum();
    }

    void fill_down(SheetRow& row) const {
        if (table_.rows.empty()) return;
        const SheetRow& above = table_.rows.back();
        if (row[Column::game].blank) row.set(Column::game, above[Column::game]);
        if (row[Column::game].key != above[Column::game].key) return;
        if (row[Column::uuid].empty()) row.set(Column::uuid, above[Column::uuid]);
        if (row[Column::uuid].key != above[Column::uuid].key && !layout_.is_export()) return;
        row.is_exported = layout_.is_export() && !row[Column::uuid].blank;
        if (row[Column::round].empty() && (!row.is_exported || row.has_play()))
            row.set(Column::round, above[Column::round]);
    }

    [[nodiscard]] bool begins_another_game(const SheetRow& row) const {
        if (table_.rows.empty() || !row[Column::game].blank || !row[Column::uuid].blank) return false;
        const bool seen = is_at_table(row);
        const bool other_date =
            !row[Column::date].blank && date_ != nullptr && date_->key != row[Column::date].key;
        if (!layout_.has(Column::round)) return (seen && !numbers_rounds_itself()) || other_date;
        if (row[Column::round].number != 1) return false;
        if (table_.rows.back()[Column::round].number <= 1) return seen && other_date;
        // A sheet that is sorted by player comes back to round 1 for each of them.
        return seen || other_date || (in_round_order_ && first_round_.size() > 1);
    }

    static bool is_of_another_game(const SheetRow& row, const SheetRow& above) {
        return row.part != above.part || row[Column::game].key != above[Column::game].key ||
               row[Column::uuid].key != above[Column::uuid].key;
    }

    void add(SheetRow row, const SheetLine& line, bool begins_game) {
        if (begins_game || begins_another_game(row)) {
            if (!table_.totals_only && !begins_game)
                reading_.report.note({line.number, sheet_note::AnotherGame{}});
            ++part_;
            first_round_.clear();
            date_ = nullptr;
            in_round_order_ = true;
        } else if (!table_.rows.empty() &&
                   row[Column::round].number < table_.rows.back()[Column::round].number) {
            in_round_order_ = false;
        }
        row.part = part_;
        if (!table_.rows.empty() && is_of_another_game(row, table_.rows.back())) {
            reading_.map.add_game_start(line.index);
            scored_.clear();
        }
        add_score(row);
        if (date_ == nullptr && !row[Column::date].blank) date_ = &row[Column::date];
        if (row[Column::round].number.value_or(1) == 1 && count_of(first_round_) <= limits::max_players)
            first_round_.push_back(row[Column::player].key);
        table_.rows.push_back(std::move(row));
    }

    const SheetGrid& grid_;
    const TableLayout& layout_;
    CellPool& pool_;
    TableReading& reading_;
    SheetTable& table_;
    /// Empty if the table has none.
    std::span<const PlacedCell> headings_;
    std::map<int, Place> places_;
    bool after_gap_ = false;
    /// By the key of the name.
    std::map<std::string_view, Scored> scored_;
    /// One wrong sum may have something that the points lack, so the right ones then prove nothing.
    bool has_a_wrong_sum_ = false;
    /// From the lines since the last hand.
    Caption caption_;
    CaptionedGames captioned_games_;
    /// This and the members below describe the game being read. They tell games apart when no column does.
    int part_ = 0;
    std::vector<std::string> first_round_;
    const Cell* date_ = nullptr;
    bool in_round_order_ = true;
};

}  // namespace

void read_hand_lines(const SheetGrid& grid, const TableLayout& layout, CellPool& pool, LineRange lines,
                     TableReading& reading) {
    HandLines(grid, layout, pool, reading).read(lines);
}

}  // namespace ohhell
