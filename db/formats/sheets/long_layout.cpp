#include "db/formats/sheets/long_layout.hpp"

#include <algorithm>
#include <climits>

#include "model/limits.hpp"
#include "model/text.hpp"

namespace ohhell {

LongHeader::LongHeader(const GridRow& row) : line(row.line), words(row.width) {
    std::vector<std::optional<Heading>> headings(row.width);
    std::array<int, column_names.size()> best_rank{};
    best_rank.fill(INT_MAX);
    for (const auto& [place, cell] : row.cells) {
        const auto heading = read_heading(cell);
        headings[place] = heading;
        if (cell.size() <= 4 * limits::sentence_length) words[place] = text::skeleton(cell);
        const std::size_t digits = cell.find_last_not_of("0123456789 ") + 1;
        const auto numbered =
            !heading && digits < cell.size() ? read_heading(cell.substr(0, digits)) : std::nullopt;
        games_across = games_across || (numbered && numbered->column == Column::game);
        if (heading)
            best_rank.at(static_cast<std::size_t>(heading->column)) =
                std::min(best_rank.at(static_cast<std::size_t>(heading->column)), heading->rank);
    }
    for (const auto& heading : headings) {
        const bool counts =
            heading && heading->rank == best_rank.at(static_cast<std::size_t>(heading->column));
        columns.push_back(counts ? std::optional(heading->column) : std::nullopt);
    }
}

bool LongHeader::has(Column column) const {
    return std::ranges::find(columns, column) != columns.end();
}

std::vector<Column> LongHeader::missing() const {
    std::vector absent{Column::round, Column::player, Column::bid, Column::tricks};
    std::erase_if(absent, [this](Column column) { return has(column); });
    return absent;
}

bool LongHeader::is_totals_only() const {
    return !games_across && has(Column::player) && !has(Column::tricks) &&
           (has(Column::points) || has(Column::total) || has(Column::score));
}

void number_round(SheetRow& row, CellPool& pool) {
    const Cell& cell = row[Column::round];
    if (cell.number || cell.blank) return;
    const std::size_t start = cell.key.find_first_of("0123456789");
    if (start == std::string::npos) return;
    const std::string word = text::skeleton(cell.key.substr(0, start));
    const auto heading = read_heading(word);
    const bool says_round = cell.key.find('-') == std::string::npos &&
                            (word.empty() || word == "r" || (heading && heading->column == Column::round));
    const Cell& digits =
        pool(cell.key.substr(start, cell.key.size() - start - (cell.key.ends_with('.') ? 1 : 0)));
    if (says_round && digits.number) row.set(Column::round, digits);
}

LongReader::LongReader(LongHeader header, CellPool& pool, SheetTable& table, SheetReport& report)
    : pool_(pool), table_(table), report_(report) {
    table.totals_only = header.is_totals_only();
    use_header(std::move(header));
}

void LongReader::use_header(LongHeader header) {
    header_ = std::move(header);
    above_.clear();
    words_.clear();
    for (const std::string& word : header_.words) words_.push_back(&pool_(word));
    for (std::size_t i = 0; i < std::min(header_.columns.size(), header_.words.size()); ++i) {
        if (const auto column = header_.columns[i]) table_.headings.emplace(header_.words[i], *column);
    }
    for (std::size_t i = 0; i < column_names.size(); ++i) {
        const auto column = static_cast<Column>(i);
        if (std::ranges::count(header_.columns, column) > 1)
            report_.problem({header_.line, sheet_note::RepeatedColumn{column}});
    }
}

SheetRow LongReader::row_of(const GridRow& grid) {
    SheetRow row{grid.line};
    cells_.clear();
    above_.resize(std::max(above_.size(), grid.width));

    for (const auto& [place, raw] : grid.cells) {
        const auto column = place < header_.columns.size() ? header_.columns[place] : std::nullopt;
        // Most cells repeat the one above, and comparing is quicker than looking them up in the pool.
        LastCell& above = above_[place];
        if (above.raw != raw) {
            above.raw = raw;
            above.cell = &pool_(raw, column.value_or(Column{}));
        }
        cells_.push_back(above.cell);
        if (column) {
            row.set(*column, *above.cell);
        } else if (place < words_.size() && !above.cell->empty()) {
            row.others.push_back({words_[place], above.cell});
        }
    }
    number_round(row, pool_);
    return row;
}

bool LongReader::is_hand_of_this_game(const SheetRow& row) const {
    return row[Column::bid].number && row[Column::tricks].number &&
           std::ranges::count(first_round_, row[Column::player].key) > 0;
}

bool LongReader::take(const GridRow& grid) {
    if (grid.line <= header_.line) return true;
    const SheetRow row = row_of(grid);
    const int filled = count_of(cells_) - static_cast<int>(std::ranges::count_if(cells_, &Cell::empty));
    const bool has_number = row[Column::round].number || std::ranges::any_of(cells_, [](const Cell* cell) {
                                return cell->number.has_value();
                            });
    const bool has_extra = std::ranges::any_of(grid.cells, [this](const GridCell& cell) {
        return cell.place >= header_.columns.size() && !pool_(cell.text).empty();
    });
    const bool after_gap = after_gap_;
    after_gap_ = filled == 0;
    if (filled == 0) return true;

    LongHeader again = has_number ? LongHeader() : LongHeader(grid);
    const bool repeats_header = table_.totals_only ? again.is_totals_only() : again.missing().empty();
    if (repeats_header) {
        use_header(std::move(again));
        in_other_table_ = false;
    } else if (in_other_table_ && !is_hand_of_this_game(row)) {
        return true;
    } else if (is_not_a_hand(row, grid, filled, has_number)) {
        report_.note({grid.line, sheet_note::RowSkipped{}});
        after_gap_ = after_gap;
    } else if (after_gap && !has_number && !table_.rows.empty()) {
        report_.note({grid.line, sheet_note::RestSkipped{}});
        in_other_table_ = true;
    } else if (has_extra) {
        // A stray separator has moved every cell after it.
        report_.problem({grid.line, sheet_note::ExtraCells{}});
    } else {
        in_other_table_ = false;
        add(row);
    }
    return true;
}

/// Whether the row is a caption, a comment, a row of dashes or a row of sums.
bool LongReader::is_not_a_hand(const SheetRow& row, const GridRow& grid, int filled, bool has_number) const {
    if (!row[Column::uuid].blank) return false;
    const Cell& player = row[Column::player];
    const std::string_view first_cell =
        grid.cells.front().place == 0 ? std::string_view(cells_.front()->text) : "";
    // A lone name further along the row is a player whose hand is still to come.
    if (filled == 1 && !has_number && (player.empty() || !first_cell.empty())) return true;
    if (std::ranges::all_of(cells_, &Cell::blank) || first_cell.starts_with("# ")) return true;

    // Somebody may be called Total; their row is told apart by its round.
    const auto round = row[Column::round].number;
    if (!player.empty() && round && *round <= limits::max_rounds) return false;
    if (is_sum_word((*std::ranges::find_if_not(cells_, &Cell::empty))->text) || is_sum_word(player.text))
        return true;
    // A player's sum below the rounds.
    return !table_.totals_only && row[Column::round].empty() && !row.has_play() && row.has_points() &&
           !table_.rows.empty() && table_.rows.back().has_play() &&
           std::ranges::count(first_round_, player.key) > 0;
}

void LongReader::fill_down(SheetRow& row) const {
    if (table_.rows.empty()) return;
    const SheetRow& above = table_.rows.back();
    if (row[Column::game].blank) row.set(Column::game, above[Column::game]);
    if (row[Column::game].key != above[Column::game].key) return;
    if (row[Column::uuid].empty()) row.set(Column::uuid, above[Column::uuid]);
    if (row[Column::round].empty() && (row[Column::uuid].empty() || row.has_play()))
        row.set(Column::round, above[Column::round]);
}

bool LongReader::begins_another_game(const SheetRow& row) const {
    if (table_.rows.empty() || !row[Column::game].blank || !row[Column::uuid].blank) return false;
    const bool seen = std::ranges::count(first_round_, row[Column::player].key) > 0;
    const bool other_date =
        !row[Column::date].blank && date_ != nullptr && date_->key != row[Column::date].key;
    if (!header_.has(Column::round)) return seen || other_date;
    if (row[Column::round].number != 1) return false;
    if (table_.rows.back()[Column::round].number <= 1) return seen && other_date;
    // A sheet that is sorted by player comes back to round 1 for each of them.
    return seen || other_date || (in_round_order_ && first_round_.size() > 1);
}

void LongReader::add(SheetRow row) {
    fill_down(row);
    if (begins_another_game(row)) {
        if (!table_.totals_only) report_.note({row.line, sheet_note::AnotherGame{}});
        ++part_;
        first_round_.clear();
        date_ = nullptr;
        in_round_order_ = true;
    } else if (!table_.rows.empty() && row[Column::round].number < table_.rows.back()[Column::round].number) {
        in_round_order_ = false;
    }
    row.part = part_;
    if (date_ == nullptr && !row[Column::date].blank) date_ = &row[Column::date];
    if (row[Column::round].number.value_or(1) == 1 && count_of(first_round_) <= limits::max_players)
        first_round_.push_back(row[Column::player].key);
    table_.rows.push_back(std::move(row));
}

}  // namespace ohhell
