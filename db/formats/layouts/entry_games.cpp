#include "db/formats/layouts/entry_games.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "db/formats/layouts/game_breaks.hpp"
#include "db/formats/layouts/line_kinds.hpp"
#include "db/formats/layouts/running_totals.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

class GameSorter {
public:
    GameSorter(const TableEntries& entries, TableReading& reading)
        : entries_(entries), layout_(entries.layout), reading_(reading), so_far_{EntrySums(entries)} {
        for (const std::string& name : names_in(entries.grid, layout_))
            so_far_.names.insert(text::fold(name));
    }

    std::vector<EntryGame> sort() && {
        const std::vector<TableEntry>& all = entries_.all();
        for (std::size_t i = 0; i < all.size(); ++i) {
            const std::span<const TableEntry> rest = std::span(all).subspan(i);
            const LineKind kind = kind_of_line(entries_, so_far_, rest);
            so_far_.is_below_game = kind != LineKind::entry && (so_far_.is_below_game || all[i].after_gap);
            switch (kind) {
                case LineKind::entry: add_round(rest); break;
                case LineKind::sums: add_sums(all[i]); break;
                case LineKind::skipped: skip(all[i]); break;
                case LineKind::unclear:
                    reading_.report.problem({all[i].line->number, sheet_note::UnclearLine{}});
                    break;
            }
        }
        for (EntryGame& game : so_far_.games) drop_unplayed_rounds(game);
        std::erase_if(so_far_.games, [](const EntryGame& game) { return game.rounds.empty(); });
        for (std::size_t i = 1; i < so_far_.games.size(); ++i)
            ask_about_lone_round(so_far_.games[i - 1], so_far_.games[i]);
        if (has_mostly_lone_rounds())
            reading_.report.problem(
                {so_far_.games[1].rounds.front()->line->number, sheet_note::UnclearGameBreak{}});
        return std::move(so_far_.games);
    }

private:
    /// One line below a whole game is more likely a count of something, or a round with the wrong number,
    /// than a game of its own. But it is one if it has a hand size, and a game's number or totals, or if it
    /// is a round 1 of the same size as the last.
    void ask_about_lone_round(const EntryGame& before, const EntryGame& game) {
        const TableEntry& first = *game.rounds.front();
        if (layout_.has_tricks() || entries_are_games() || game.rounds.size() > 1 ||
            before.rounds.size() < 3 || first.mark || reading_.report.problem_count > 0)
            return;
        const bool is_named = first.begins_game || !entries_.shared(first, Column::game).blank;
        const auto cards = entries_.shared(first, Column::cards).count();
        if (cards && (is_named || game.totals != nullptr)) return;
        const bool starts_alike = cards && cards == entries_.cards(*before.rounds.front());
        if (starts_alike && entries_.shared(first, Column::round).count() == 1) return;
        if (!layout_.has(Column::round)) {
            reading_.report.problem({first.line->number, sheet_note::UnclearLine{}});
        } else if (!first.after_gap && before.totals == nullptr && !layout_.has(Column::game)) {
            reading_.report.problem({first.line->number, sheet_note::UnclearGameBreak{}});
        }
    }

    /// Several games of one round each are more likely one game.
    [[nodiscard]] bool has_mostly_lone_rounds() const {
        const auto is_lone = [](const EntryGame& game) {
            return game.rounds.size() == 1 && !game.rounds.front()->mark;
        };
        return so_far_.games.size() > 2 && !entries_are_games() && !layout_.has(Column::round) &&
               !layout_.has(Column::game) && reading_.report.problem_count == 0 &&
               2 * std::ranges::count_if(so_far_.games, is_lone) > std::ssize(so_far_.games) + 1;
    }

    [[nodiscard]] bool entries_are_games() const { return layout_.each == EntryKind::game; }

    void skip(const TableEntry& entry) {
        reading_.report.note({entry.line->number, sheet_note::RowSkipped{}});
        // Ranks end a game, as its sums do.
        if (entry.mark || so_far_.games.empty() || !so_far_.sums.are_ranks(entry)) return;
        so_far_.has_ranks = true;
        if (so_far_.sums_since_round == nullptr) so_far_.sums_since_round = &entry;
    }

    void add_sums(const TableEntry& entry) {
        reading_.report.note({entry.line->number, sheet_note::SumsSkipped{}});
        for (const auto& [cell, place] : entry.line->within(layout_.within)) {
            if (cell->is_figure() && entry.line->index < TableMap::most_lines)
                reading_.map.uses[{entry.line->index, place}].is_sum = true;
        }
        if (so_far_.games.empty()) return;
        if (so_far_.sums.entries() > 1) reading_.right_sums += so_far_.sums.count_right(entry);
        // If earlier games had no totals of their own, these are those of the whole evening.
        const bool is_of_this_game =
            so_far_.games.size() == 1 || so_far_.games[so_far_.games.size() - 2].totals != nullptr;
        EntryGame& game = so_far_.games.back();
        if (!entries_are_games() && is_of_this_game && !entries_.is_subtotal(entry) &&
            so_far_.sums.looks_like_totals(entry) &&
            (game.totals == nullptr || has_whole_games_sums_instead(entry, *game.totals)))
            game.totals = &entry;
        if (so_far_.sums_since_round == nullptr) so_far_.sums_since_round = &entry;
        so_far_.sums.end_part();
    }

    /// The second half of a game may have sums of its own, above those of the whole game.
    [[nodiscard]] bool has_whole_games_sums_instead(const TableEntry& line, const TableEntry& earlier) const {
        if (!layout_.has(Column::points)) return false;
        return so_far_.sums.are_only_of_second_page(earlier) ||
               so_far_.sums.count_game_sums(line, Column::points) >
                   so_far_.sums.count_game_sums(earlier, Column::points);
    }

    void add_round(std::span<const TableEntry> rest) {
        const TableEntry& entry = rest.front();
        GameBreak found = GameBreak::begins;
        if (!so_far_.games.empty() && !entries_are_games()) {
            // Rounds that nobody played may have any hand sizes, and are not worth a question.
            const bool is_unplayed = !entry.mark && !entry.begins_game && !layout_.has(Column::round) &&
                                     so_far_.sums_since_round == nullptr && !entry.after_gap &&
                                     only_seems_played(entry) && is_blank_or_zero(entry, {Column::bid});
            found = break_before(entries_, so_far_.games.back().rounds, so_far_.sums_since_round, rest);
            if (is_unplayed && found == GameBreak::unclear) found = GameBreak::none;
        }
        if (found == GameBreak::unclear)
            reading_.report.problem({entry.line->number, sheet_note::UnclearGameBreak{}});
        if (found != GameBreak::none) {
            so_far_.games.emplace_back();
            if (!entries_are_games()) so_far_.sums.start_game();
        }
        so_far_.games.back().rounds.push_back(&entry);
        so_far_.games.back().totals = nullptr;
        so_far_.sums_since_round = nullptr;
        so_far_.has_ranks = false;
        so_far_.sums.add(entry);
    }

    /// Whether nobody has a figure other than 0 in these roles.
    [[nodiscard]] bool is_blank_or_zero(const TableEntry& entry, std::initializer_list<Column> roles) const {
        const auto seats = std::views::iota(std::size_t{0}, layout_.players());
        return std::ranges::all_of(roles, [&](Column role) {
            return std::ranges::all_of(seats, [&](std::size_t seat) {
                const Cell& cell = entries_.own(entry, seat, role);
                return cell.blank || cell.number == 0;
            });
        });
    }

    /// A form that is filled with zeros, or with formulas, has figures in rounds that nobody played.
    [[nodiscard]] bool only_seems_played(const TableEntry& entry) const {
        if (layout_.has_tricks())
            return entries_.count_filled(entry, Column::tricks) > 0 &&
                   is_blank_or_zero(entry, {Column::bid, Column::tricks});
        const bool has_points_and_totals = layout_.has(Column::points) && layout_.has(Column::total);
        if (all_bid_zero_with_dashes(entry)) return false;
        return lacks_bids(entry) || (is_blank_or_zero(entry, {layout_.score_role().value()}) &&
                                     (!has_points_and_totals || all_score_alike(entry)));
    }

    /// Whether every bid is a dash, as a bid of 0 is in the first rounds, and the scores differ.
    [[nodiscard]] bool all_bid_zero_with_dashes(const TableEntry& entry) const {
        const auto count_dashes = [this](const TableEntry& round) {
            return std::ranges::count_if(
                std::views::iota(std::size_t{0}, layout_.players()),
                [&](std::size_t seat) { return entries_.whole_cell(round, seat, Column::bid).is_dash(); });
        };
        const auto has_dash_for_zero = [&](const TableEntry& round) {
            return count_dashes(round) > 0 && !lacks_bids(round);
        };
        return static_cast<std::size_t>(count_dashes(entry)) == layout_.players() &&
               !all_score_alike(entry) &&
               std::ranges::any_of(entries_.all() | std::views::take(limits::max_rounds), has_dash_for_zero);
    }

    [[nodiscard]] bool lacks_bids(const TableEntry& entry) const {
        return layout_.has(Column::bid) && entries_.count_filled(entry, Column::bid) == 0;
    }

    /// Formulas give everybody the same for a round that is not played: the same points, or the same figure.
    [[nodiscard]] bool all_score_alike(const TableEntry& entry) const {
        const TableEntry* before = &entry == entries_.all().data() ? nullptr : std::prev(&entry);
        const Column role = layout_.has(Column::points) ? Column::points : layout_.score_role().value();
        std::set<std::int64_t> points;
        std::set<int> figures;
        for (std::size_t seat = 0; seat < layout_.players(); ++seat) {
            const auto figure = entries_.own(entry, seat, role).number;
            const auto earlier =
                role == Column::total && before != nullptr ? entries_.own(*before, seat, role).number : 0;
            if (figure) figures.insert(*figure);
            if (figure && earlier) points.insert(std::int64_t{*figure} - *earlier);
        }
        return points.size() < 2 || figures.size() < 2;
    }

    void drop_unplayed_rounds(EntryGame& game) {
        const auto is_empty = [this](const TableEntry* entry) {
            return layout_.has_tricks() ? entries_.count_filled(*entry, Column::bid) +
                                                  entries_.count_filled(*entry, Column::tricks) ==
                                              0
                                        : entries_.count_filled(*entry, layout_.score_role().value()) +
                                                  entries_.count_filled(*entry, Column::points) ==
                                              0;
        };
        if (std::ranges::all_of(game.rounds, is_empty)) game.rounds.clear();
        const TableEntry* first_dropped = nullptr;
        while (!game.rounds.empty() && !game.rounds.back()->mark && only_seems_played(*game.rounds.back())) {
            if (!is_empty(game.rounds.back())) first_dropped = game.rounds.back();
            game.rounds.pop_back();
        }
        if (first_dropped == nullptr) return;
        // Everybody may have bid 0, or the bids may not have been written down.
        const bool may_be_played =
            !layout_.has_tricks() && lacks_bids(*first_dropped) && !all_score_alike(*first_dropped);
        if (!game.rounds.empty() && (may_be_played || may_come_back_to_zero(game, *first_dropped))) {
            reading_.report.problem({first_dropped->line->number, sheet_note::UnclearLine{}});
        } else {
            reading_.report.note({first_dropped->line->number, sheet_note::UnplayedSkipped{}});
        }
    }

    /// Whether the entry after the game's rounds may have brought every running total to 0.
    [[nodiscard]] bool may_come_back_to_zero(const EntryGame& game, const TableEntry& entry) const {
        if (layout_.has_tricks()) return false;
        return is_blank_or_zero(entry, {Column::bid}) ? could_all_reach_zero(entries_, game.rounds)
                                                      : totals_can_fall(entries_, game.rounds);
    }

    const TableEntries& entries_;
    const TableLayout& layout_;
    TableReading& reading_;
    LinesSoFar so_far_;
};

}  // namespace

std::vector<EntryGame> games_among(const TableEntries& entries, TableReading& reading) {
    return GameSorter(entries, reading).sort();
}

}  // namespace ohhell
