#include "db/formats/recognition/side_tables.hpp"

#include <algorithm>
#include <ranges>

#include "db/formats/recognition/blocks.hpp"
#include "db/formats/recognition/contents.hpp"

namespace ohhell {
namespace {

using Labels = std::vector<const Cell*>;

/// Whether every word of the label is one of ours, so that it has nobody's name in it.
bool is_known_label(const Cell* label) {
    const std::vector<std::string> words = words_in_heading(label->text);
    return !words.empty() && std::ranges::all_of(words, is_a_word_for_figures);
}

bool labels_figures_of_a_game(const Cell* label) {
    return label->says_sum() ||
           std::ranges::any_of(words_in_heading(label->text), [](const std::string& word) {
               const std::optional<Heading> heading = read_heading(word);
               return heading && is_per_player(heading->column) && !may_head_yes_or_no(word);
           });
}

/// Whether the cell suggests that its figures are those of some other game, or that they count in this one.
bool may_change_the_games(const Cell* cell) {
    const std::optional<Heading>& heading = cell->heading();
    const auto is_headed = [&](Column role) { return heading && heading->column == role; };
    return cell->label() || cell->is_date() || cell->year_named() || heads_extra_points(cell->text) ||
           std::ranges::any_of(std::array{Column::round, Column::cards, Column::game, Column::date},
                               is_headed);
}

bool are_different_words(const Labels& cells) {
    std::set<std::string> keys;
    return std::ranges::all_of(
        cells, [&](const Cell* cell) { return cell->is_word() && keys.insert(cell->key).second; });
}

/// The cells of the block's first line, but for the one in this place.
Labels top_line_without(const Block& block, int place) {
    Labels cells;
    for (const PlacedCell& each : block.lines.front().cells) {
        if (each.place != place) cells.push_back(each.cell);
    }
    return cells;
}

Labels cells_below_top(const Block& block, int place) {
    Labels cells;
    for (const SheetLine& line : block.lines | std::views::drop(1)) cells.push_back(&line.at(place));
    return cells;
}

/// For a table that has each player once, and each kind of figure once.
std::optional<SideTable> as_statistics(const Labels& names, const Labels& labels, const Labels& titles) {
    if (names.size() < 2 || !are_different_words(names) || !are_different_words(labels) ||
        2 * std::ranges::count_if(labels, is_known_label) <= std::ssize(labels) ||
        std::ranges::any_of(labels, may_change_the_games))
        return std::nullopt;
    SideTable table{.has_figures_of_a_game = std::ranges::any_of(labels, labels_figures_of_a_game)};
    if (table.has_figures_of_a_game && std::ranges::any_of(titles, may_change_the_games)) return std::nullopt;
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
    const Labels down = cells_below_top(block, word->place);
    const Labels across = top_line_without(block, word->place);
    const auto with_names_down = as_statistics(down, across, block.titles);
    return with_names_down ? with_names_down : as_statistics(across, down, block.titles);
}

/// Whether it lists what each bid scores.
bool is_a_table_of_points(const Block& block) {
    constexpr std::size_t past_chance = 5;
    const PlacedCell corner = block.lines.front().cells.front();
    const std::optional<Heading>& heading = corner.cell->heading();
    Contents counts;
    for (const Cell* cell : cells_below_top(block, corner.place)) counts.add(*cell);
    return heading && (heading->column == Column::bid || heading->column == Column::tricks) &&
           counts.numbers.size() >= past_chance && counts.number_the_lines();
}

/// Whether it has no names, and says only how the game is scored or dealt.
bool has_only_settings(const Block& block) {
    Labels words;
    for (const SheetLine& line : block.lines) {
        for (const PlacedCell& each : line.cells) {
            if (!each.cell->is_figure()) words.push_back(each.cell);
        }
    }
    if (!are_different_words(words) || !std::ranges::all_of(words, is_known_label)) return false;
    if (is_a_table_of_points(block)) return true;
    if (block.lines.size() != 2) return false;
    const auto counts_along = [](const SheetLine& line) { return counts_rounds_along(line.cells); };
    // A title may be the name of somebody who played one round.
    return std::ranges::all_of(block.lines, counts_along) ||
           (block.titles.empty() && figures_in(block.lines.front().cells) == 0 &&
            std::ranges::none_of(words, may_change_the_games));
}

std::optional<SideTable> as_side_table(const Block& block) {
    constexpr std::size_t most_lines = limits::max_cards + 2;
    if (block.lines.size() > most_lines) return std::nullopt;
    return has_only_settings(block) ? SideTable{} : as_statistics(block);
}

/// Whether it is one line such as "Last year, 69, 84", beside the game's headings or above them.
bool is_a_line_beside_headings(const Block& block, const Block& game) {
    const auto first_round =
        std::ranges::find_if(game.lines, [](const SheetLine& line) { return figures_in(line.cells) > 0; });
    const std::vector<PlacedCell>& cells = block.lines.front().cells;
    const auto has_a_date = [](PlacedCell each) {
        return each.cell->is_date() || each.cell->year_named() || is_a_year(each.cell->number.value_or(0));
    };
    return block.lines.size() == 1 && block.titles.empty() && cells.size() > 1 &&
           block.lines.front().index < first_round->index && std::ranges::none_of(cells, has_a_date);
}

/// Whether the rounds' numbers or sizes stand under this word of the line, for several rounds.
bool heads_rounds(const Block& block, const SheetLine& line, PlacedCell word) {
    constexpr std::size_t fewest_rounds = 4;
    const std::optional<Heading>& heading = word.cell->heading();
    if (!heading || (heading->column != Column::round && heading->column != Column::cards) ||
        may_head_any_number(word.cell->text))
        return false;
    Contents counts;
    for (const SheetLine& below : block.lines) {
        if (below.index <= line.index) continue;
        const Cell& count = below.at(word.place);
        if (counts.empty() || counts.cells.back() != &count) counts.add(count);
    }
    return counts.cells.size() >= fewest_rounds && (counts.count_up() || counts.make_a_staircase());
}

/// The lines at the top of the block that have no figures.
auto heading_lines(const Block& block) {
    return block.lines |
           std::views::take_while([](const SheetLine& line) { return figures_in(line.cells) == 0; });
}

bool is_plainly_a_game(const Block& block) {
    return std::ranges::any_of(heading_lines(block), [&](const SheetLine& line) {
        return std::ranges::any_of(line.cells,
                                   [&](PlacedCell word) { return heads_rounds(block, line, word); });
    });
}

/// The keys of the game's headings, and of the names under "Player".
std::set<std::string> names_and_headings(const Block& game) {
    std::set<std::string> words;
    for (const SheetLine& line : heading_lines(game)) {
        for (const auto& [cell, place] : line.cells) {
            words.insert(cell->key);
            if (!cell->heading() || cell->heading()->column != Column::player) continue;
            for (const Cell* name : cells_below_top(game, place)) words.insert(name->key);
        }
    }
    return words;
}

/// Whether the block stands below the game and has a name in the same place. It may then have one more round,
/// or the game's totals.
bool goes_on_from(const Block& game, const Block& block) {
    const SheetLine& top = block.lines.front();
    const auto has_the_same_name = [&](const SheetLine& headings) {
        return std::ranges::any_of(top.cells, [&](PlacedCell each) {
            return !is_known_label(each.cell) && headings.at(each.place).key == each.cell->key;
        });
    };
    return top.index > game.lines.front().index &&
           std::ranges::any_of(heading_lines(game), has_the_same_name);
}

/// Among several blocks beside a game, one may be part of a player's rounds. A date in a title may be the
/// game's.
bool stands_alone(const Block& block, const std::vector<Block>& all) {
    return std::ranges::count(all, block.places, &Block::places) == 1 &&
           std::ranges::none_of(block.titles, may_change_the_games);
}

/// Such a long sheet is an export, and would be slow to copy.
bool is_too_long(const SheetGrid& grid) {
    return grid.lines.size() > max_sheet_columns;
}

}  // namespace

bool SideTable::is_about(const std::set<std::string>& players) const {
    const auto played = std::ranges::count_if(names, [&](const std::string& name) {
        return std::ranges::any_of(players,
                                   [&](const std::string& word) { return has_name_in_it(word, name); });
    });
    return played == std::ssize(names) || (!has_figures_of_a_game && played > 1);
}

std::vector<SideArea> side_tables_in(const SheetGrid& grid) {
    if (is_too_long(grid)) return {};
    const std::vector<Block> blocks = blocks_in(grid);
    const auto game = std::ranges::find_if(blocks, is_plainly_a_game);
    if (game == blocks.end()) return {};
    const std::set<std::string> players = names_and_headings(*game);
    std::vector<SideArea> areas;
    for (const Block& block : blocks) {
        const std::optional<SideTable> table = as_side_table(block);
        const bool is_about_game = table && table->is_about(players);
        const SheetLine& top = block.lines.front();
        const Spot first_cell{top.index, top.cells.front().place};
        if (block.places == game->places) {
            // A title above it may be the game's.
            if (is_about_game && !goes_on_from(*game, block))
                areas.push_back({{top.index, block.lines.back().index + 1}, block.places, first_cell});
        } else if ((is_about_game || is_a_line_beside_headings(block, *game)) &&
                   stands_alone(block, blocks)) {
            areas.push_back({{}, block.places, first_cell});
        }
    }
    return areas;
}

SheetGrid without(SheetGrid grid, const std::vector<SideArea>& areas) {
    for (SheetLine& line : grid.lines) {
        std::erase_if(line.cells, [&](PlacedCell each) {
            return std::ranges::any_of(
                areas, [&](const SideArea& area) { return area.holds({line.index, each.place}); });
        });
    }
    std::erase_if(grid.lines, [](const SheetLine& line) { return line.cells.empty(); });
    return grid;
}

std::optional<SideTable> as_side_table(const SheetGrid& worksheet) {
    if (is_too_long(worksheet)) return std::nullopt;
    if (worksheet.lines.size() == 1) {
        // With a label such as "Final" or "Hearts", it might be a last round.
        const Cell* label = worksheet.lines.front().cells.front().cell;
        return is_known_label(label) && !label->says_sum() && !label->label() ? std::optional(SideTable{})
                                                                              : std::nullopt;
    }
    const std::vector<Block> blocks = blocks_in(worksheet);
    return blocks.size() == 1 ? as_side_table(blocks.front()) : std::nullopt;
}

}  // namespace ohhell
