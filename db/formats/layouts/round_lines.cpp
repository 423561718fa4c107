#include "db/formats/layouts/round_lines.hpp"

#include <algorithm>
#include <set>

#include "db/formats/layouts/entry_games.hpp"
#include "db/formats/layouts/hand_writer.hpp"
#include "db/formats/layouts/repeated_headings.hpp"
#include "db/formats/layouts/title_date.hpp"

namespace ohhell {
namespace {

/// The places at which the layout has figures or labels.
std::set<int> places_read(const TableLayout& layout) {
    std::set<int> places;
    for (const auto& [role, spots] : layout.cells) {
        for (const Spot spot : role == Column::player ? std::vector<Spot>() : spots)
            places.insert(spot.place);
    }
    return places;
}

/// Whether the headings, apart from the names, are the same in both tables, and no others have been added.
bool has_same_headings(const SheetGrid& grid, const TableLayout& first, const TableLayout& again) {
    const int moved_by = again.first_line - first.first_line;
    const std::set<int> read_before = places_read(first);
    const std::set<int> read_again = places_read(again);
    for (int line = again.names_line(); line < again.first_line; ++line) {
        for (const auto& [cell, place] : grid.line(line).within(again.within)) {
            const bool is_name = std::ranges::count(again.spots(Column::player), Spot{line, place}) > 0;
            const bool is_of_new_player = read_again.contains(place) && !read_before.contains(place);
            const Cell& before = grid.at({line - moved_by, place});
            const bool is_title = place < *read_again.begin() ||
                                  (!cell->heading() && !before.heading() && place == *read_again.begin());
            if (is_name ? cell->heading() && cell->key != before.key
                        : !is_of_new_player && !is_title && cell->key != before.key)
                return false;
        }
    }
    return true;
}

/// The same table again, if its headings come after no more than a few captions.
std::optional<TableLayout> repeat_of(const SheetGrid& grid, const TableLayout& layout, LineRange lines) {
    constexpr int most_captions = 4;
    int captions = 0;
    for (const SheetLine& line : grid.from(lines.first)) {
        const std::span<const PlacedCell> cells = line.within(layout.within);
        if (cells.empty()) continue;
        if (line.index >= lines.end || figures_in(cells) > 1 || captions++ > most_captions) break;
        auto again = fitted_to(grid, layout.moved(line.index - layout.names_line()));
        if (!again || again->first_line <= lines.first || !has_same_headings(grid, layout, *again)) continue;
        // There may be empty lines below the headings.
        const std::span<const SheetLine> below = grid.from(again->first_line);
        if (below.empty() || figures_in(below.front().within(layout.within)) == 0) continue;
        again->start_at(below.front().index);
        return again;
    }
    return std::nullopt;
}

class RoundLines {
public:
    RoundLines(const SheetGrid& grid, const TableLayout& layout, CellPool& pool, TableReading& reading)
        : grid_(grid), layout_(layout), pool_(pool), reading_(reading) {}

    void read(LineRange lines) {
        for (std::optional section = layout_; section; section = repeat_of(grid_, layout_, lines)) {
            read_section(*section, lines);
            lines.first = reading_.end;
        }
    }

private:
    void read_section(const TableLayout& section, LineRange lines) {
        const TableEntries entries(grid_, section, lines.end, reading_.report);
        reading_.end = entries.end();
        const int moved_by = section.first_line - layout_.first_line;
        reading_.map.add_line(section.names_line(), section, section.names_line(),
                              section.names_line() - layout_.names_line());
        report_failed_names(section);
        const std::vector<EntryGame> games = games_among(entries, reading_);
        for (const EntryGame& game : games) {
            const TableEntry& first = *game.rounds.front();
            const bool is_first = &game == &games.front();
            const GameBreak found = is_first ? break_at_headings(entries, game, above_) : GameBreak::begins;
            if (found == GameBreak::unclear)
                reading_.report.problem({first.line->number, sheet_note::UnclearGameBreak{}});
            if (is_first) ask_about_sums_among_rounds(entries, game);
            std::size_t seats_before = 0;
            if (above_ && found != GameBreak::begins && above_->shares_its_rounds_with(entries, game)) {
                seats_before = above_->played.players.size();
                rounds_ = 0;
            } else if (above_ && found != GameBreak::begins) {
                reading_.tables.back().drop_last_sums();
            } else {
                begin_game(entries, first, is_first ? std::optional(lines.first) : std::nullopt);
            }
            write_hands(entries, game, {reading_.tables.back(), part_, rounds_, seats_before}, pool_,
                        reading_.report);
            for (const TableEntry* entry : game.rounds) map_entry(entries, *entry, moved_by);
            rounds_ += count_of(game.rounds);
            above_->end_with(entries, game);
        }
    }

    void ask_about_sums_among_rounds(const TableEntries& entries, const EntryGame& game) {
        if (const TableEntry* sums = above_ ? above_->sums_among_rounds_of(entries, game) : nullptr)
            reading_.report.problem({sums->line->number, sheet_note::UnclearLine{}});
    }

    void report_failed_names(const TableLayout& section) {
        const std::vector<std::string> names = names_in(grid_, section);
        for (std::size_t seat = 0; seat < names.size(); ++seat) {
            const Spot spot = section.spots(Column::player)[seat];
            if (const Cell& name = pool_(names[seat]); name.is_error())
                reading_.report.problem(
                    {0, sheet_note::ErrorCell{address_of(spot, section.rounds), name.text}});
        }
    }

    /// For the first game below some headings, `top` is the first line that may have their title.
    void begin_game(const TableEntries& entries, const TableEntry& first, std::optional<int> top) {
        if (above_ && layout_.has_rounds()) reading_.map.add_game_start(first.line->index);
        ++part_;
        rounds_ = 0;
        const auto date = top ? date_above(grid_, entries.layout, *top) : std::nullopt;
        above_ = {.date = date, .first_cards = entries.cards(first)};
        if (top) reading_.tables.emplace_back().totals_only = !layout_.has_tricks();
        if (date) reading_.tables.back().title_dates[part_] = *date;
    }

    void map_entry(const TableEntries& entries, const TableEntry& entry, int moved_by) {
        const TableLayout& section = entries.layout;
        if (entry.mark == LineMark::adjustment) {
            for (const auto& [cell, place] : entry.line->within(section.within)) {
                if (cell->is_figure())
                    reading_.map.uses[{entry.line->index, place}].roles = {Column::adjustment};
            }
            return;
        }
        for (int below = 0; below < section.lines_per_entry; ++below) {
            const int line = entry.line->index + below;
            reading_.map.add_line(line, section, section.first_line + below, moved_by);
            for (const auto& [cell, place] : grid_.line(line).within(section.within)) {
                if (cell->is_figure() && !section.reads({section.first_line + below, place}) &&
                    unread_.insert({below, place}).second)
                    reading_.unread.push_back({{line, place}, entries.heading_of({line, place})});
            }
        }
    }

    const SheetGrid& grid_;
    const TableLayout& layout_;
    CellPool& pool_;
    TableReading& reading_;
    /// These describe the latest game.
    int part_ = 0;
    int rounds_ = 0;
    std::optional<GameAbove> above_;
    /// By the line within the entry.
    std::set<Spot> unread_;
};

}  // namespace

void read_round_lines(const SheetGrid& grid, const TableLayout& layout, CellPool& pool, LineRange lines,
                      TableReading& reading) {
    RoundLines(grid, layout, pool, reading).read(lines);
}

}  // namespace ohhell
