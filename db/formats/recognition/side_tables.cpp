#include "db/formats/recognition/side_tables.hpp"

#include <algorithm>
#include <map>

#include "db/formats/recognition/contents.hpp"
#include "model/rules/likely_points.hpp"

namespace ohhell {
namespace {

using Labels = std::vector<const Cell*>;

bool labels_figures_of_a_game(const Cell* label) {
    return label->says_sum() ||
           std::ranges::any_of(words_in_heading(label->text), [](const std::string& word) {
               const std::optional<Heading> heading = read_heading(word);
               return heading && is_per_player(heading->column) && !may_head_yes_or_no(word);
           });
}

/// Whether the figures with this label may be part of some game.
bool labels_figures_that_count(const Cell* label) {
    return names_a_round_or_game(label) || heads_extra_points(label->text);
}

std::int64_t sum_of_figures(const Block& block) {
    std::int64_t sum = 0;
    for (const SheetLine& line : block.lines) {
        for (const PlacedCell& each : line.cells) sum += each.cell->number.value_or(0);
    }
    return sum;
}

/// Whether the labels are "Bid" and others of one hand, and the bids and tricks are few enough for one round.
/// "Bids" labels their sum.
bool has_figures_of_one_round(const Block& block, const Labels& labels) {
    const auto is_headed = [](const Cell* label, auto is_role) {
        return label->heading() && is_role(label->heading()->column);
    };
    const auto is_one_bid = [](const Cell* label) {
        return label->heading() && label->heading()->column == Column::bid && label->key != "bids";
    };
    const auto is_a_score = [&](const Cell* label) { return is_headed(label, is_score); };
    const auto is_of_a_hand = [&](const Cell* label) { return is_headed(label, is_per_player); };
    return std::ranges::any_of(labels, is_one_bid) && std::ranges::all_of(labels, is_of_a_hand) &&
           (std::ranges::any_of(labels, is_a_score) ||
            sum_of_figures(block) <= std::int64_t{2} * limits::max_cards);
}

bool are_different_words(const Labels& cells) {
    std::set<std::string> keys;
    return std::ranges::all_of(
        cells, [&](const Cell* cell) { return cell->is_word() && keys.insert(cell->key).second; });
}

/// For a table that has each player once, and each kind of figure once.
std::optional<SideTable> as_statistics(const Block& block, const Labels& names, const Labels& labels) {
    if (names.size() < 2 || !are_different_words(names) || !are_different_words(labels) ||
        2 * std::ranges::count_if(labels, is_known_label) <= std::ssize(labels) ||
        std::ranges::any_of(labels, labels_figures_that_count) || has_figures_of_one_round(block, labels))
        return std::nullopt;
    SideTable table{.has_figures_of_a_game = std::ranges::any_of(labels, labels_figures_of_a_game)};
    if (table.has_figures_of_a_game && std::ranges::any_of(block.titles, names_a_round_or_game))
        return std::nullopt;
    for (const Cell* name : names) table.names.insert(name->key);
    return table;
}

/// The names may run down or across.
std::optional<SideTable> as_statistics(const Block& block) {
    if (block.lines.size() < 2) return std::nullopt;
    const std::vector<PlacedCell>& second = block.lines[1].cells;
    const auto word = std::ranges::find_if(second, &Cell::is_word, &PlacedCell::cell);
    if (word == second.end()) return std::nullopt;
    const Cell& corner = block.lines.front().at(word->place);
    if (corner.label() || corner.is_date() || corner.year_named()) return std::nullopt;
    const Labels down = block.below_top(word->place);
    const Labels across = block.top_line_without(word->place);
    const auto with_names_down = as_statistics(block, down, across);
    return with_names_down ? with_names_down : as_statistics(block, across, down);
}

/// For lines such as "Ann, 44" or "1, Ann, 44", with no headings.
std::optional<SideTable> as_standings(const Block& block) {
    if (block.lines.size() < 2 || std::ranges::any_of(block.titles, labels_figures_that_count))
        return std::nullopt;
    SideTable table{.has_figures_of_a_game = true};
    for (const SheetLine& line : block.lines) {
        const std::vector<PlacedCell>& cells = line.cells;
        if (cells.size() < 2 || cells.size() > 3 || words_in(cells) != 1 || !cells.back().cell->number)
            return std::nullopt;
        const Cell& name = *cells[cells.size() - 2].cell;
        const bool has_rank = cells.size() == 2 || cells.front().cell->count() <= count_of(block.lines);
        if (!name.is_word() || !has_rank || !table.names.insert(name.key).second) return std::nullopt;
    }
    return table;
}

/// Whether the heading is for bids or tricks, and the cells after it go 0, 1, 2 and so on.
bool lists_every_bid(const Cell& word, const Labels& cells, std::size_t fewest) {
    Contents counts;
    for (const Cell* cell : cells) counts.add(*cell);
    const std::optional<Heading>& heading = word.heading();
    return heading && (heading->column == Column::bid || heading->column == Column::tricks) &&
           counts.numbers.size() >= fewest && counts.number_the_lines() && counts.numbers.front() == 0;
}

/// Whether it lists what each bid scores, down or across. A line could also be one round's bids, so it must
/// be longer.
bool is_a_table_of_points(const Block& block) {
    constexpr std::size_t fewest_down = 5;
    constexpr std::size_t fewest_across = 6;
    constexpr std::size_t most_lines_across = 4;
    const auto [corner, place] = block.lines.front().cells.front();
    return lists_every_bid(*corner, block.below_top(place), fewest_down) ||
           (block.lines.size() <= most_lines_across &&
            lists_every_bid(*corner, block.top_line_without(place), fewest_across));
}

/// Whether it has no names, and says only how the game is scored or dealt.
bool has_only_settings(const Block& block) {
    if (is_a_table_of_points(block)) return true;
    if (block.lines.size() != 2) return false;
    const auto counts_along = [](const SheetLine& line) { return counts_rounds_along(line.cells); };
    Labels labels;
    for (const PlacedCell& each : block.lines.front().cells) labels.push_back(each.cell);
    // A title may be the name of somebody who played one round.
    return std::ranges::all_of(block.lines, counts_along) ||
           (block.titles.empty() && std::ranges::all_of(labels, is_known_label) &&
            std::ranges::none_of(labels, labels_figures_that_count) && are_different_words(labels) &&
            !has_figures_of_one_round(block, labels) && words_in(block.lines.back().cells) == 0);
}

bool names_a_tie_break(const std::string& title) {
    return is_among("tiebreak tiebreaker playoff suddendeath stechen departage barrage desempate", title);
}

/// The number of the block's first round, if its rounds are numbered under a heading.
std::optional<int> first_round_of(const Block& block) {
    for (const auto& [cell, place] : block.lines.front().cells) {
        if (block.lines.size() > 1 && cell->heading() && cell->heading()->column == Column::round)
            return block.lines[1].at(place).count();
    }
    return std::nullopt;
}

/// Whether it has too few figures for a game, and none as large as a game's total. It may have a line for
/// each round, or for each player.
bool is_too_small_for_a_game(const Block& block) {
    constexpr int most_rounds = 2;
    constexpr int most_figures_of_a_player = 4;
    const std::vector<PlacedCell>& top = block.lines.front().cells;
    const auto may_be_a_name = [](const Cell* cell) { return cell->is_word() && !is_known_label(cell); };
    const bool names_run_across =
        figures_in(top) == 0 && std::ranges::count_if(top, may_be_a_name, &PlacedCell::cell) > 1;
    std::map<std::string, int> figures_by_name;
    int rounds = 0;
    for (const SheetLine& line : block.lines) {
        if (figures_in(line.cells) == 0 || line.cells.front().cell->says_sum()) continue;
        if (std::ranges::any_of(line.cells,
                                [](PlacedCell each) { return each.cell->number > most_for_a_round; }))
            return false;
        const auto name = std::ranges::find_if(line.cells, &Cell::is_word, &PlacedCell::cell);
        if (names_run_across || name == line.cells.end() || name->cell->label()) {
            ++rounds;
        } else {
            figures_by_name[name->cell->key] += figures_in(line.cells);
        }
    }
    const auto labels_a_round = [](PlacedCell each) { return each.cell->label().has_value(); };
    return rounds <= most_rounds && !counts_rounds_along(top) &&
           std::ranges::count_if(top, labels_a_round) <= most_rounds &&
           std::ranges::all_of(figures_by_name,
                               [](const auto& each) { return each.second <= most_figures_of_a_player; });
}

/// A whole game begins with round 1, and a tie-break may be numbered on from the game before it.
bool has_only_extra_rounds(const Block& block) {
    return block.lines.size() <= limits::max_players + 1 &&
           (first_round_of(block) > 1 || is_too_small_for_a_game(block));
}

/// Whether a worksheet's only line is like "Last year, 69, 84" or "Bonus, 10, Miss, 0". With any other label
/// it might be a last round.
bool is_a_setting_or_record(const SheetLine& line) {
    const Cell* label = line.cells.front().cell;
    return is_known_label(label) &&
           (words_in(line.cells) > 1 || is_among("lastyear lastseason record best", label->text));
}

}  // namespace

bool is_known_label(const Cell* label) {
    const std::vector<std::string> words = words_in_heading(label->text);
    return (!words.empty() || label->says_aside()) && std::ranges::all_of(words, is_a_word_for_figures) &&
           label->text.find_first_of("0123456789") == std::string::npos;
}

bool names_a_round_or_game(const Cell* cell) {
    const std::optional<Heading>& heading = cell->heading();
    const auto is_headed = [&](Column role) { return heading && heading->column == role; };
    return cell->label() || cell->is_date() || cell->year_named() ||
           std::ranges::any_of(std::array{Column::round, Column::cards, Column::game, Column::date},
                               is_headed);
}

bool is_a_tie_break(const Block& block) {
    return std::ranges::any_of(block.titles, names_a_tie_break, &Cell::text) && has_only_extra_rounds(block);
}

bool SideTable::is_about(const std::set<std::string>& players) const {
    const auto played =
        std::ranges::count_if(names, [&](const std::string& name) { return players.contains(name); });
    return played == std::ssize(names) || (!has_figures_of_a_game && played > 1);
}

std::optional<SideTable> as_side_table(const Block& block) {
    constexpr std::size_t most_lines = limits::max_cards + 2;
    if (block.lines.size() > most_lines) return std::nullopt;
    if (has_only_settings(block) || is_a_tie_break(block)) return SideTable{};
    const auto standings = as_standings(block);
    return standings ? standings : as_statistics(block);
}

std::optional<SideTable> as_side_table(const SheetGrid& worksheet, const std::string& name) {
    if (worksheet.lines.size() == 1 && is_a_setting_or_record(worksheet.lines.front())) return SideTable{};
    const std::vector<Block> blocks = blocks_in(worksheet);
    if (blocks.size() != 1) return std::nullopt;
    if (names_a_tie_break(name) && has_only_extra_rounds(blocks.front())) return SideTable{};
    return as_side_table(blocks.front());
}

}  // namespace ohhell
