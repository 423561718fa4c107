#include "db/formats/recognition/surroundings.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "db/formats/layouts/joined_headings.hpp"
#include "db/formats/recognition/contents.hpp"
#include "db/formats/recognition/side_tables.hpp"
#include "db/formats/recognition/table_starts.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

/// It takes this many to be sure of a game.
constexpr int rounds_of_a_plain_game = 3;

bool has_a_figure(const SheetLine& line) {
    return figures_in(line.cells) > 0;
}

/// The lines at the top of the block that have no figures.
auto heading_lines(const Block& block) {
    return block.lines | std::views::take_while([](const SheetLine& line) { return !has_a_figure(line); });
}

/// Whether the rounds' numbers or sizes stand under this word of the line, for several rounds.
bool heads_rounds(const Block& block, const SheetLine& line, PlacedCell word) {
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
    return count_of(counts.cells) >= rounds_of_a_plain_game &&
           (counts.count_up() || counts.make_a_staircase());
}

/// Whether the line has a heading for each player's bids, above several rounds.
bool heads_everybodys_bids(const Block& block, const SheetLine& line) {
    const auto heads_bids = [](PlacedCell each) {
        return each.cell->heading() && each.cell->heading()->column == Column::bid;
    };
    return std::ranges::count_if(line.cells, heads_bids) > 1 &&
           std::ranges::count_if(block.lines, has_a_figure) >= rounds_of_a_plain_game;
}

bool has_rounds_down(const Block& block) {
    return std::ranges::any_of(heading_lines(block), [&](const SheetLine& line) {
        return heads_everybodys_bids(block, line) || std::ranges::any_of(line.cells, [&](PlacedCell word) {
                   return heads_rounds(block, line, word);
               });
    });
}

/// Whether its first line is like "Player, Round 1, Round 2" or "Round, 1, 2", with a line for each player
/// below.
bool has_rounds_across(const Block& block) {
    const std::vector<PlacedCell>& top = block.lines.front().cells;
    const auto labels_a_round = [](PlacedCell each) {
        return each.cell->label() && each.cell->label()->counts != Column::game;
    };
    return block.lines.size() > 2 &&
           (counts_rounds_along(top) || std::ranges::count_if(top, labels_a_round) >= rounds_of_a_plain_game);
}

/// The keys of the game's names, among those of its headings.
std::set<std::string> names_and_headings(const Block& game) {
    std::set<std::string> words;
    const auto add = [&](const Cell* cell) {
        const auto named = name_and_column(cell->text);
        words.insert(named ? text::fold(named->first) : cell->key);
    };
    if (has_rounds_across(game)) {
        for (const SheetLine& line : game.lines) add(line.cells.front().cell);
    }
    for (const SheetLine& line : heading_lines(game)) {
        for (const auto& [cell, place] : line.cells) {
            add(cell);
            if (cell->heading() && cell->heading()->column == Column::player)
                std::ranges::for_each(game.below_top(place), add);
        }
    }
    return words;
}

/// Whether several of the cells name one of these players.
bool has_names(const std::vector<const Cell*>& cells, const std::set<std::string>& players) {
    return std::ranges::count_if(cells, [&](const Cell* cell) {
               return !is_known_label(cell) && players.contains(cell->key);
           }) > 1;
}

/// Whether `next` has more years for the names at the top of `list`, or their sums, or only a remark.
bool goes_on_with_years(const Block& list, const Block& next, const std::set<std::string>& players) {
    const int edge = list.places.first;
    if (next.places != list.places || !has_names(list.top_line_without(edge), players) ||
        has_names(next.top_line_without(edge), players))
        return false;
    const auto is_labelled_as_a_year = [](const SheetLine& line) {
        return line.cells.front().cell->is_date_or_year();
    };
    const bool has_years = std::ranges::any_of(list.lines, is_labelled_as_a_year);
    return (has_years || list.lines.size() == 1) &&
           std::ranges::all_of(next.lines, [&](const SheetLine& line) {
               const Cell& label = *line.cells.front().cell;
               return !has_a_figure(line) || is_labelled_as_a_year(line) ||
                      (has_years && (label.says_sum() || label.says_aside()));
           });
}

/// Empty lines and remarks may break a list of years into several blocks. Here it is one.
std::vector<Block> blocks_apart_from(const Block& game, const std::vector<Block>& all,
                                     const std::set<std::string>& players) {
    std::vector<Block> others;
    const Block* before = nullptr;
    for (const Block& block : all) {
        const bool follows_game = std::exchange(before, &block) == &game;
        if (&block == &game) continue;
        if (!others.empty() && !follows_game && goes_on_with_years(others.back(), block, players)) {
            std::ranges::copy(block.lines, std::back_inserter(others.back().lines));
        } else {
            others.push_back(block);
        }
    }
    return others;
}

/// If the block has figures for each of some years or days, these are the labels that may be players' names.
std::vector<const Cell*> names_in_list_of_years(const Block& block, const std::set<std::string>& players) {
    const auto are_dates = [](const std::vector<const Cell*>& cells) {
        const auto dates = std::ranges::count_if(cells, &Cell::is_date_or_year);
        return 2 * dates > std::ssize(cells) && std::ranges::adjacent_find(cells) == cells.end();
    };

    const auto last_with_figures = std::ranges::find_if(std::views::reverse(block.lines), has_a_figure);
    if (last_with_figures == block.lines.rend()) return {};
    const int edge = last_with_figures->cells.front().place;
    std::vector<const Cell*> across = block.top_line_without(edge);
    std::vector<const Cell*> down = block.below_top(edge);

    const auto are_names = [&](const std::vector<const Cell*>& cells) {
        const auto is_a_name_or_aside = [](const Cell* cell) {
            return cell->is_word() && (!is_known_label(cell) || cell->says_aside());
        };

        return has_names(cells, players) ||
               (cells.size() > 1 && std::ranges::all_of(cells, is_a_name_or_aside) &&
                figures_in(last_with_figures->cells) > 1 && words_in(last_with_figures->cells) < 2);
    };
    if (are_names(across) && are_dates(down)) return across;
    if (are_names(down) && are_dates(across)) return down;
    return {};
}

/// Whether it is one line such as "Last year, 69, 84", beside the game's headings or above them.
bool is_a_line_beside_headings(const Block& block, const Block& game) {
    const auto first_round = std::ranges::find_if(game.lines, has_a_figure);
    const std::vector<PlacedCell>& cells = block.lines.front().cells;

    return block.lines.size() == 1 && block.titles.empty() && cells.size() > 1 &&
           first_round != game.lines.end() && block.lines.front().index < first_round->index &&
           std::ranges::none_of(cells, &Cell::is_date_or_year, &PlacedCell::cell);
}

/// Whether the block stands below the game, and has its names in the same places or the same heading for the
/// bids. It may then have one more round, or the game's totals.
bool goes_on_from(const Block& game, const Block& block) {
    const SheetLine& top = block.lines.front();
    const auto comes_again = [&](PlacedCell heading) {
        const std::optional<Heading>& role = heading.cell->heading();
        if (role && role->column == Column::bid)
            return headings_in(top.cells) == count_of(top.cells) &&
                   std::ranges::count(top.cells, heading.cell, &PlacedCell::cell) > 0;
        if (role && role->column == Column::player)
            return !has_rounds_across(game) && figures_in(top.cells) > 0 && top.at(heading.place).is_word();
        return !is_known_label(heading.cell) && top.at(heading.place).key == heading.cell->key;
    };
    return top.index > game.lines.front().index &&
           std::ranges::any_of(heading_lines(game), [&](const SheetLine& line) {
               return std::ranges::any_of(line.cells, comes_again);
           });
}

/// Whether the block has the rounds' numbers or sizes, just above the game's other headings.
bool heads_the_game(const Block& block, const Block& game) {
    const auto counts_along = [](const SheetLine& line) { return counts_rounds_along(line.cells); };
    return block.lines.back().index + 1 == game.lines.front().index &&
           std::ranges::any_of(block.lines, counts_along);
}

/// Whether the block can be skipped together with all else in its places. Other blocks there would suggest
/// one player's rounds, and a title there may have the game's date.
bool has_its_places_to_itself(const Block& block, const std::vector<Block>& all) {
    const auto in_same_places = std::ranges::equal_range(all, block.places.first, {},
                                                         [](const Block& each) { return each.places.first; });
    return in_same_places.size() == 1 && std::ranges::none_of(block.titles, names_a_round_or_game);
}

/// Nothing if the block's labels do not show what it is.
std::optional<SideArea::Kind> kind_of(const Block& block, const Block& game,
                                      const std::set<std::string>& players) {
    if (is_a_tie_break(block)) return SideArea::Kind::side_table;
    if (const auto names = names_in_list_of_years(block, players); !names.empty()) {
        // With nobody from this game, the labels are more likely words such as "Champion".
        const auto has_played = [&](const Cell* name) { return players.contains(name->key); };
        return std::ranges::any_of(names, has_played) ? SideArea::Kind::earlier_years
                                                      : SideArea::Kind::side_table;
    }
    const std::optional<SideTable> table = as_side_table(block);
    const bool is_about_game = table && table->is_about(players);
    const bool is_a_side_table =
        block.places == game.places
            ? is_about_game && !goes_on_from(game, block) && !heads_the_game(block, game)
            : is_about_game || is_a_line_beside_headings(block, game);
    return is_a_side_table ? std::optional(SideArea::Kind::side_table) : std::nullopt;
}

template <class Test>
SheetGrid without_spots(SheetGrid grid, Test is_left_out) {
    for (SheetLine& line : grid.lines)
        std::erase_if(line.cells, [&](PlacedCell each) { return is_left_out(Spot{line.index, each.place}); });
    std::erase_if(grid.lines, [](const SheetLine& line) { return line.cells.empty(); });
    return grid;
}

}  // namespace

std::vector<SideArea> areas_around_game(const SheetGrid& grid) {
    const std::vector<Block> blocks = blocks_in(grid);
    const auto game = std::ranges::find_if(
        blocks, [](const Block& each) { return has_rounds_down(each) || has_rounds_across(each); });
    if (game == blocks.end()) return {};
    const std::set<std::string> players = names_and_headings(*game);
    std::vector<SideArea> areas;
    const std::vector<Block> others = blocks_apart_from(*game, blocks, players);
    for (const Block& block : others) {
        const bool is_beside = block.places != game->places;
        if (is_beside && !has_its_places_to_itself(block, others)) continue;
        const std::optional<SideArea::Kind> kind = kind_of(block, *game, players);
        if (!kind) continue;
        const SheetLine& top = block.lines.front();
        // Above or below the game, the area leaves out any title, which may be the game's.
        const LineRange lines = is_beside ? LineRange{} : LineRange{top.index, block.lines.back().index + 1};
        areas.push_back({*kind, lines, block.places, {top.index, top.cells.front().place}});
    }
    return areas;
}

SheetGrid without_areas(SheetGrid grid, const std::vector<SideArea>& areas) {
    return without_spots(std::move(grid), [&](Spot spot) {
        return std::ranges::any_of(areas, [spot](const SideArea& area) { return area.holds(spot); });
    });
}

SheetGrid only_area(SheetGrid grid, const SideArea& area) {
    return without_spots(std::move(grid), [&](Spot spot) { return !area.holds(spot); });
}

}  // namespace ohhell
