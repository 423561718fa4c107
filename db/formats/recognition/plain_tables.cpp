#include "db/formats/recognition/plain_tables.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <set>

#include "db/formats/recognition/player_columns.hpp"
#include "db/formats/recognition/table_starts.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

/// The cell above the role's first, if the layout has the role.
const Cell& heading_of(const SheetGrid& grid, const TableLayout& layout, Column role) {
    return layout.has(role) ? grid.at({layout.first_line - 1, layout.spots(role).front().place}) : no_cell();
}

/// "No." may number the seats.
bool can_only_head(const Cell& word, Column role) {
    return word.heading() && word.heading()->column == role && !may_head_any_number(word.text);
}

bool is_headed_as(const SheetGrid& grid, const TableLayout& layout, Column role) {
    return can_only_head(heading_of(grid, layout, role), role);
}

/// The names may have a line of headings below them. The layout must have the role.
bool is_headed_beside_names(const SheetGrid& grid, const TableLayout& layout, Column role) {
    return can_only_head(grid.at({layout.names_line(), layout.spots(role).front().place}), role);
}

/// Whether the second entry has a label of its own in this role.
bool changes_after_first_entry(const SheetGrid& grid, const TableLayout& layout, Column role) {
    const Spot first = layout.spots(role).front();
    const Cell& second = grid.at({first.line + layout.lines_per_entry, first.place});
    return !second.empty() && second.key != grid.at(first).key;
}

bool first_dealer_deals_again(const SheetGrid& grid, const TableLayout& layout) {
    const Spot first = layout.spots(Column::dealer).front();
    const int lines_for_all = count_of(layout.spots(Column::player)) * layout.lines_per_entry;
    return grid.at(first).is_word() &&
           grid.at({first.line + lines_for_all, first.place}).key == grid.at(first).key;
}

bool has_one_heading_for_bids(const SheetGrid& grid, const TableLayout& layout) {
    const auto is_for_bids = [](PlacedCell each) {
        const std::optional<Heading> role = heading_of_figures(*each.cell);
        return role && role->column == Column::bid;
    };
    return std::ranges::count_if(grid.line(layout.first_line - 1).within(layout.within), is_for_bids) == 1;
}

/// Whether the heading for the bids comes again soon below it. Each such small table is a round or a game,
/// and the reader tells which by the captions.
bool repeats_its_headings_below(const SheetGrid& grid, const TableLayout& layout) {
    const auto has_the_heading = [&](const SheetLine& line) {
        return line.at(layout.spots(Column::bid).front().place).key ==
               heading_of(grid, layout, Column::bid).key;
    };
    return std::ranges::any_of(grid.from(layout.first_line) | std::views::take(2 * limits::max_players),
                               has_the_heading);
}

/// Whether the word is one that games are labelled with, and people are not.
bool names_an_occasion(const Cell& label) {
    const auto is_occasion = [](const std::string& word) {
        return is_among(
            "christmas xmas easter thanksgiving halloween birthday holidays vacation night weekend cabin "
            "camping "
            "reunion rematch spring weihnachten ostern pfingsten urlaub geburtstag paques vacances "
            "anniversaire "
            "reveillon navidad nochevieja vacaciones cumpleanos kerst pasen vakantie verjaardag",
            word);
    };
    const std::vector<std::string> words = words_in_heading(label.text);
    // By themselves, these are names too.
    const bool ends_as_one = words.size() > 1 && is_among("trip holiday", words.back());
    return ends_as_one || std::ranges::any_of(words, is_occasion);
}

/// Whether the column headed "Game" has occasions or the letters from A on, and the names have neither.
bool has_labels_of_occasions(const SheetGrid& grid, const TableLayout& layout) {
    if (layout.each != EntryKind::game || !is_headed_as(grid, layout, Column::game)) return false;
    const auto are_labels = [&](const std::vector<Spot>& spots) {
        const auto key_at = [&](Spot spot) { return grid.at(spot).key; };
        return std::ranges::equal(spots | std::views::take(3), std::array{"a", "b", "c"}, {}, key_at) ||
               std::ranges::any_of(spots, [&](Spot spot) { return names_an_occasion(grid.at(spot)); });
    };
    std::vector<Spot> labels;
    for (int below = 0; below < lines_in_a_sample; ++below)
        labels.push_back({layout.first_line + below, layout.spots(Column::game).front().place});
    return are_labels(labels) && !are_labels(layout.spots(Column::player));
}

std::set<std::string> folded(const std::vector<std::string>& names) {
    std::set<std::string> keys;
    for (const std::string& name : names) keys.insert(text::fold(name));
    return keys;
}

}  // namespace

bool is_plainly_of_hands(const SheetGrid& grid, const TableLayout& layout) {
    using enum Column;
    const auto have_headings = [&](std::initializer_list<Column> roles) {
        return std::ranges::all_of(
            roles, [&](Column role) { return heading_of(grid, layout, role).heading().has_value(); });
    };
    if (layout.each != EntryKind::hand) return false;
    const Column figures = layout.score_role().value_or(tricks);
    // "Round", "Who" and "Total" may also head a line for each round, with its dealer and its sum.
    const auto is_shared = [&](Column role) {
        return have_headings({role}) && !changes_after_first_entry(grid, layout, role);
    };
    const bool heads_one_hand = have_headings({player, bid, figures}) &&
                                has_one_heading_for_bids(grid, layout) &&
                                (have_headings({tricks}) || repeats_its_headings_below(grid, layout));
    const auto is_known = [](PlacedCell each) { return each.cell->heading().has_value(); };
    const bool has_no_other_words =
        std::ranges::all_of(grid.line(layout.first_line - 1).within(layout.within), is_known);
    return heads_one_hand || (has_no_other_words && have_headings({game, player, figures})) ||
           have_headings({round, player, bid, tricks}) || have_headings({round, player, bid, figures}) ||
           have_headings({date, player, total}) || have_headings({uuid, player, figures}) ||
           ((is_shared(round) || is_shared(game)) && have_headings({player, figures}));
}

bool runs_plainly_down(const SheetGrid& grid, const ReadTable& table) {
    const TableLayout& layout = table.layout;
    if (layout.each == EntryKind::hand) return is_plainly_of_hands(grid, layout);
    const auto labels_the_entries = [&](Column role) {
        if (!layout.has(role)) return false;
        // Over words, a heading in the corner may as well be for the cells beside it.
        const Cell& first = grid.at(layout.spots(role).front());
        return (first.is_date() || (role == Column::game && first.is_month()) ||
                (first.count() &&
                 (is_headed_as(grid, layout, role) || is_headed_beside_names(grid, layout, role)))) &&
               changes_after_first_entry(grid, layout, role);
    };
    // If the dealers' column named the players instead, nobody would come twice.
    const bool deal_comes_round = layout.has(Column::dealer) && first_dealer_deals_again(grid, layout);
    // Beside the names, "Dealer" could be their label instead.
    const bool heads_dealers =
        is_headed_as(grid, layout, Column::dealer) && layout.names_line() < layout.first_line - 1;
    const bool heads_bids_and_tricks =
        layout.has_tricks() &&
        (layout.names_in_headings || (table.tricks_add_up && is_headed_as(grid, layout, Column::tricks)));
    // Read the other way, the second of these would head the first player.
    const bool heads_two_labels =
        is_headed_as(grid, layout, Column::dealer) && is_headed_as(grid, layout, Column::cards);
    return table.reading.report.problem_count == 0 &&
           (heads_bids_and_tricks || deal_comes_round || heads_dealers || heads_two_labels ||
            has_labels_of_occasions(grid, layout) || is_headed_as(grid, layout, Column::trump) ||
            std::ranges::any_of(std::array{Column::round, Column::cards, Column::game, Column::date},
                                labels_the_entries));
}

bool has_all_headings_of_hands(const SheetGrid& grid) {
    return std::ranges::any_of(grid.lines | std::views::take(lines_searched), [](const SheetLine& line) {
        return std::ranges::all_of(
            std::array{Column::round, Column::player, Column::bid, Column::tricks}, [&](Column role) {
                return std::ranges::any_of(
                    line.cells, [role](PlacedCell each) { return can_only_head(*each.cell, role); });
            });
    });
}

bool are_some_of(const std::vector<std::string>& names, const std::vector<std::string>& players) {
    const std::set<std::string> some = folded(names);
    const std::set<std::string> all = folded(players);
    return some.size() > 1 && some.size() < all.size() && std::ranges::includes(all, some);
}

}  // namespace ohhell
