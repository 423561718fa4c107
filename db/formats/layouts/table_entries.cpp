#include "db/formats/layouts/table_entries.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <ranges>
#include <set>
#include <utility>

#include "db/formats/layouts/title_date.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

/// Whether two labels are of the same line of an entry, like "R1 bid" and "R2 bid".
bool is_same_label(const Cell& one, const Cell& other) {
    if (one.label() && other.label()) return one.label()->heads == other.label()->heads;
    return one.key == other.key || text::skeleton(one.text) == text::skeleton(other.text);
}

bool says_game(const Cell& caption) {
    const auto heading = read_heading(caption.text.substr(0, caption.text.find_first_of("0123456789:")));
    return heading && heading->column == Column::game;
}

/// Whether the cell is a heading or a label for the players' own figures.
bool is_over_figures(const Cell& cell) {
    return cell.heading() ? is_per_player(cell.heading()->column) : cell.label() && cell.label()->heads;
}

std::vector<int> places_of_players(const TableLayout& layout) {
    std::vector<int> places;
    for (const auto& [role, spots] : layout.cells) {
        for (const Spot spot : is_per_player(role) ? spots : std::vector<Spot>())
            places.push_back(spot.place);
    }
    std::ranges::sort(places);
    return places;
}

}  // namespace

TableEntries::TableEntries(const SheetGrid& sheet, const TableLayout& table, int end, SheetReport& report)
    : grid(sheet), layout(table), own_places_(places_of_players(table)), end_(table.first_line) {
    TableEntry next;
    std::vector<int> captions;
    int after_last = layout.first_line;
    for (const SheetLine& line : grid.from(layout.first_line)) {
        if (line.index >= end) break;
        const std::span<const PlacedCell> cells = line.within(layout.within);
        if (line.index < after_last ||
            std::ranges::all_of(cells, [](PlacedCell each) { return each.cell->blank; }))
            continue;
        next.line = &line;
        next.after_gap = next.after_gap || line.index > after_last;
        after_last = line.index + 1;
        read_mark(next, end);

        if (is_a_caption(next)) {
            if (has_names(line)) break;
            captions.push_back(line.number);
            next.after_gap = true;
            next.begins_game = next.begins_game || says_game(*cells.front().cell);
            if (auto date = date_among(cells)) next.date = std::move(date);
            continue;
        }
        for (const int caption : std::exchange(captions, {}))
            report.note({caption, sheet_note::RowSkipped{}});
        if (next.is_whole) after_last = line.index + layout.lines_per_entry;
        next.begins_game = next.begins_game || next.mark == LineMark::new_game;
        entries_.push_back(std::exchange(next, {}));
        end_ = after_last;
    }
    gather_interleaved_games();
    bare_bids_were_made_ = has_tricks_only_for_misses();
}

bool TableEntries::is_a_caption(const TableEntry& entry) const {
    if (entry.mark || has_count(entry)) return false;
    const std::span<const PlacedCell> cells = entry.line->within(layout.within);
    // The commas in a comment split it into cells.
    if (cells.front().cell->is_comment() && figures_in(cells) < 2) return true;
    return !has_own_cells(*entry.line) && (!entry.is_whole || layout.lines_per_entry <= 1);
}

/// Whether several rounds have cells such as "2/1" beside bare bids, and no cell is like "2/2". Bare figures
/// that are all larger than those bids and tricks are more likely points.
bool TableEntries::has_tricks_only_for_misses() const {
    if (!layout.part_of(Column::bid) || !layout.part_of(Column::tricks)) return false;
    int mixed_rounds = 0;
    int highest_in_a_miss = 0;
    int lowest_bare = std::numeric_limits<int>::max();
    for (const TableEntry& entry : entries_) {
        bool has_a_miss = false;
        bool has_a_bare_bid = false;
        for (std::size_t seat = 0; seat < layout.players(); ++seat) {
            const auto tricks = own(entry, seat, Column::tricks).number;
            const auto bid = own(entry, seat, Column::bid).number;
            if (tricks && tricks == bid) return false;
            if (tricks) {
                has_a_miss = true;
                highest_in_a_miss = std::max({highest_in_a_miss, *tricks, bid.value_or(0)});
            } else if (const auto bare = whole_cell(entry, seat, Column::bid).number) {
                has_a_bare_bid = true;
                lowest_bare = std::min(lowest_bare, *bare);
            }
        }
        mixed_rounds += has_a_miss && has_a_bare_bid ? 1 : 0;
    }
    return mixed_rounds > 1 && lowest_bare <= highest_in_a_miss;
}

/// A line of totals has figures that nobody could bid.
bool TableEntries::has_only_possible_bids(const TableEntry& entry) const {
    return std::ranges::all_of(std::views::iota(std::size_t{0}, layout.players()), [&](std::size_t seat) {
        return Range{0, limits::max_cards}.holds(whole_cell(entry, seat, Column::bid).number.value_or(0));
    });
}

/// Whether the first two entries are of two games with the same hand size, and the first game comes back with
/// the next size.
bool TableEntries::games_are_sorted_by_hand_size() const {
    // Running totals would be out of order, if the sizes went down and up again.
    if (entries_.size() < 3 || layout.has(Column::total) || !layout.has_tricks()) return false;
    const auto is_of_first_game = [this](const TableEntry& entry) {
        return shared(entry, Column::game).key == shared(entries_[0], Column::game).key;
    };
    const auto again = std::find_if(entries_.begin() + 1, entries_.end(), is_of_first_game);
    if (again == entries_.begin() + 1 || again == entries_.end()) return false;
    const auto first = shared(entries_[0], Column::cards).count();
    const auto next = shared(*again, Column::cards).count();
    return first && next && shared(entries_[1], Column::cards).count() == first &&
           std::abs(std::int64_t{*next} - *first) == 1;
}

void TableEntries::gather_interleaved_games() {
    if (!layout.has(Column::game) || !(layout.has(Column::round) || games_are_sorted_by_hand_size())) return;
    std::map<std::string_view, std::size_t> order;
    std::set<std::pair<std::string_view, int>> rounds;
    std::string_view last_game;
    bool comes_back = false;
    for (const TableEntry& entry : entries_) {
        const Cell& game = shared(entry, Column::game);
        const bool is_new = order.try_emplace(game.key, order.size()).second;
        const auto round = shared(entry, layout.has(Column::round) ? Column::round : Column::cards).count();
        if (!round) continue;
        // The label is then not on every line, or is used again for another game.
        if (game.blank || (layout.has(Column::round) && !rounds.emplace(game.key, *round).second)) return;
        comes_back = (std::exchange(last_game, game.key) != game.key && !is_new) || comes_back;
    }
    if (comes_back)
        std::ranges::stable_sort(
            entries_, {}, [&](const TableEntry& entry) { return order.at(shared(entry, Column::game).key); });
}

void TableEntries::read_mark(TableEntry& entry, int end) const {
    const auto mark = layout.marks.find(entry.line->index);
    entry.mark = mark == layout.marks.end() ? std::nullopt : std::optional(mark->second);
    entry.is_whole = entry.mark ? *entry.mark == LineMark::entry || *entry.mark == LineMark::new_game
                                : is_whole_entry(*entry.line, end);
}

bool TableEntries::has_own_cells(const SheetLine& line) const {
    return std::ranges::any_of(own_places_, [&](int place) {
        const Cell& cell = line.at(place);
        return cell.is_figure() || cell.is_spoilt_figure() || (cell.is_date() && line.cells.size() > 1);
    });
}

/// Whether the entry has its number, its hand size or its date.
bool TableEntries::has_count(const TableEntry& entry) const {
    if (layout.each == EntryKind::game)
        return shared(entry, Column::date).number && entry.line->cells.size() > 1;
    const auto counts = [&](Column role) {
        const Cell& cell = shared(entry, role);
        return cell.count() && *cell.count() <= limits::max_rounds && !says_game(cell);
    };
    return counts(Column::round) || (counts(Column::cards) && !shared(entry, Column::round).is_word());
}

bool TableEntries::has_names(const SheetLine& line) const {
    return words_in(line.within(layout.within)) > 1 &&
           std::ranges::any_of(own_places_, [&](int place) { return line.at(place).is_word(); });
}

/// Whether the lines from this one on are labelled as those of the first entry are.
bool TableEntries::is_whole_entry(const SheetLine& line, int end) const {
    if (layout.lines_per_entry == 1 || line.index == layout.first_line) return true;
    const TableEntry first{&grid.line(layout.first_line)};
    const TableEntry entry{&line};
    bool is_labelled = false;
    for (const Column role : {Column::round, Column::cards}) {
        if (!shared(first, role).count()) continue;
        if (!shared(entry, role).count()) return false;
        is_labelled = true;
    }
    bool has_figures = false;
    for (int i = 0; i < layout.lines_per_entry; ++i) {
        const SheetLine& own = grid.line(line.index + i);
        const SheetLine& model = grid.line(layout.first_line + i);
        has_figures = has_figures || has_own_cells(own);
        for (const auto& [cell, place] : model.within(layout.within)) {
            if (!is_over_figures(*cell)) continue;
            if (!is_same_label(*cell, own.at(place))) return false;
            is_labelled = true;
        }
    }
    if (is_labelled) return true;
    for (std::size_t seat = 0; seat < layout.spots(Column::bid).size(); ++seat) {
        if (own(entry, seat, Column::bid).number > limits::max_cards) return false;
    }
    return has_figures && !has_names(line) && has_lines_of_a_round(line, end);
}

/// Whether no line of the entry is missing, or is labelled as sums or ranks.
bool TableEntries::has_lines_of_a_round(const SheetLine& line, int end) const {
    const auto is_missing = [&](int below) {
        return line.index + below >= end || (grid.line(line.index + below).cells.empty() &&
                                             !grid.line(layout.first_line + below).cells.empty());
    };
    const bool is_cut_short = std::ranges::any_of(std::views::iota(1, layout.lines_per_entry), is_missing);
    const auto could_be_rank = [this](PlacedCell each) {
        return Range{1, static_cast<int>(layout.players())}.holds(each.cell->number.value_or(1));
    };
    const auto is_no_round = [&](int below) {
        const SheetLine& own = grid.line(line.index + below);
        const Cell& word = label(own);
        const bool has_new_label = !word.empty() && &word == own.within(layout.within).front().cell &&
                                   label(grid.line(layout.first_line + below)).empty();
        return word.says_sum() || word.says_aside() ||
               (has_new_label && std::ranges::all_of(own.within(layout.within), could_be_rank));
    };
    return !is_cut_short && std::ranges::none_of(std::views::iota(0, layout.lines_per_entry), is_no_round);
}

const Cell& TableEntries::shared(const TableEntry& entry, Column role) const {
    return whole_cell(entry, 0, role);
}

const Cell& TableEntries::whole_cell(const TableEntry& entry, std::size_t seat, Column role) const {
    const std::vector<Spot>& spots = layout.spots(role);
    if (spots.empty()) return no_cell();
    const Spot spot = spots.at(seat);
    const int lines_below = entry.is_whole ? spot.line - layout.first_line : 0;
    const Cell& cell = lines_below == 0 ? entry.line->at(spot.place)
                                        : grid.at({entry.line->index + lines_below, spot.place});
    return cell.is_ditto() && is_score(role) && layout.lines_per_entry == 1
               ? score_repeated_at({entry.line->index, spot.place}, role)
               : cell;
}

/// A mark that has no round or game just above it stays as it is, and is reported. But a running total can
/// also stand still in the first round.
const Cell& TableEntries::score_repeated_at(Spot ditto, Column role) const {
    for (int line = ditto.line; line > ditto.line - limits::max_rounds; --line) {
        const bool is_first = line == layout.first_line ||
                              (shared({&grid.line(line)}, Column::round).count() == 1 && !has_newest_first());
        if (is_first) return role == Column::total && layout.has_rounds() ? no_cell() : grid.at(ditto);
        const TableEntry above{&grid.line(line - 1)};
        const Cell& score = above.line->at(ditto.place);
        const bool is_labelled =
            has_count(above) || (layout.each == EntryKind::game && (shared(above, Column::date).is_date() ||
                                                                    shared(above, Column::game).count()));
        if (!is_labelled || label(*above.line).says_sum()) break;
        if (score.number) return score;
        if (!score.is_ditto()) break;
    }
    return grid.at(ditto);
}

std::string TableEntries::heading_of(Spot spot) const {
    if (layout.lines_per_entry > 1)
        return is_a_players_place(spot.place) ? label(grid.line(spot.line)).text : "";
    for (int line = layout.first_line - 1; line >= layout.names_line(); --line) {
        if (const Cell& cell = grid.at({line, spot.place}); !cell.blank) return cell.text;
    }
    return {};
}

const Cell& TableEntries::own(const TableEntry& entry, std::size_t seat, Column role) const {
    const Cell& cell = whole_cell(entry, seat, role);
    if (cell.is_absence()) return no_cell();
    const bool is_made_bid =
        bare_bids_were_made_ && role == Column::tricks && cell.number && has_only_possible_bids(entry);
    return is_made_bid ? cell : layout.figure_in(cell, role);
}

bool TableEntries::is_a_players_place(int place) const {
    return std::ranges::binary_search(own_places_, place);
}

int TableEntries::count_filled(const TableEntry& entry, Column role) const {
    int filled = 0;
    for (std::size_t seat = 0; seat < layout.players(); ++seat)
        filled += own(entry, seat, role).blank ? 0 : 1;
    return filled;
}

bool TableEntries::has_bid_and_tricks(const TableEntry& entry) const {
    for (std::size_t seat = 0; seat < layout.players() && layout.has_tricks(); ++seat) {
        if (own(entry, seat, Column::bid).number && own(entry, seat, Column::tricks).number) return true;
    }
    return false;
}

std::optional<int> TableEntries::lone_figure(const TableEntry& entry, std::size_t seat) const {
    std::map<int, int> by_place;
    for (const auto& [role, spots] : layout.cells) {
        if (!is_per_player(role)) continue;
        const int place = spots.at(seat).place;
        const std::optional<int> number = entry.line->at(place).number;
        if (number && role == layout.score_role()) return number;
        if (number) by_place[place] = *number;
    }
    return by_place.size() == 1 ? std::optional(by_place.begin()->second) : std::nullopt;
}

const Cell& TableEntries::label(const SheetLine& line) const {
    const auto is_at = [&](Column role, int place) {
        return layout.has(role) && layout.spots(role).front().place == place;
    };
    for (const auto& [cell, place] : line.within(layout.within)) {
        if (cell->is_word() && !is_a_players_place(place) && !is_at(Column::note, place) &&
            (cell->says_sum() || !is_at(Column::dealer, place)))
            return *cell;
    }
    return no_cell();
}

bool TableEntries::totals_follow(const TableEntry& entry, const TableEntry* before) const {
    return entry.is_whole &&
           std::ranges::all_of(std::views::iota(std::size_t{0}, layout.players()), [&](std::size_t seat) {
               const auto points = own(entry, seat, Column::points).number;
               const auto earlier = before != nullptr ? own(*before, seat, Column::total).number : 0;
               return points && earlier &&
                      own(entry, seat, Column::total).number == std::int64_t{*earlier} + *points;
           });
}

bool TableEntries::has_newest_first() const {
    const auto number_of_entry = [this](std::size_t index) {
        return index < entries_.size() ? shared(entries_[index], Column::round).count() : std::nullopt;
    };
    // The totals may stand above the rounds.
    const std::size_t first = number_of_entry(0) ? 0 : 1;
    return number_of_entry(first + 1) >= 1 && number_of_entry(first) > number_of_entry(first + 1);
}

bool TableEntries::is_subtotal(const TableEntry& sums) const {
    // "1st half" begins with a digit, so label() does not find it.
    const std::vector<std::string> words =
        words_in_heading(sums.line->within(layout.within).front().cell->text);
    return is_subtotal_word(label(*sums.line).text) || std::ranges::count(words, "half") > 0;
}

const std::string& TableEntries::key_of_name(std::size_t seat) const {
    return grid.at(layout.spots(Column::player).at(seat)).key;
}

bool TableEntries::begins_after_round_one() const {
    return !entries_.empty() && shared(entries_.front(), Column::round).count() > 1 && !has_newest_first();
}

std::optional<int> TableEntries::cards(const TableEntry& entry) const {
    if (layout.has(Column::cards)) return shared(entry, Column::cards).count();
    int tricks = 0;
    for (std::size_t seat = 0; seat < layout.players() && layout.has_tricks(); ++seat)
        tricks += std::clamp(own(entry, seat, Column::tricks).number.value_or(0), 0, limits::max_cards);
    return tricks > 0 ? std::optional(tricks) : std::nullopt;
}

}  // namespace ohhell
