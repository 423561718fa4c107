#include "db/formats/layouts/stray_lines.hpp"

#include <algorithm>

#include "db/formats/layouts/line_labels.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

class StrayLineJudge {
public:
    StrayLineJudge(const TableEntries& entries, const LinesSoFar& so_far)
        : entries_(entries),
          layout_(entries.layout),
          so_far_(so_far),
          sums_(so_far.sums),
          games_(so_far.games),
          labels_(entries, so_far.names) {}

    [[nodiscard]] std::optional<LineKind> kind_of(std::span<const TableEntry> rest) const {
        const TableEntry& entry = rest.front();
        if (heads_a_table_of_years(rest)) return LineKind::unclear;
        if (lists_a_player(entry) || says_why_nobody_played(entry)) return LineKind::skipped;
        if (has_counts_in_place_of_scores(entry) || may_begin_other_counts(entry)) return LineKind::unclear;
        if (adds_up_games(entry)) return LineKind::sums;
        if (has_word_in_place_of_date(entry))
            return sums_.are_ranks(entry) && sums_.has_large_figures() ? LineKind::skipped
                                                                       : LineKind::unclear;
        return std::nullopt;
    }

private:
    [[nodiscard]] bool entries_are_games() const { return layout_.each == EntryKind::game; }

    /// Whether the line ends with a year, and the next begins with one of the players.
    [[nodiscard]] bool heads_a_table_of_years(std::span<const TableEntry> rest) const {
        return rest.size() > 1 && rest.front().after_gap &&
               is_a_year(rest.front().line->within(layout_.within).back().cell->number.value_or(0)) &&
               so_far_.names.contains(rest[1].line->within(layout_.within).front().cell->key);
    }

    /// As "2020, cancelled" does in a list of years.
    [[nodiscard]] bool says_why_nobody_played(const TableEntry& entry) const {
        if (!entries_are_games()) return false;
        std::vector<PlacedCell> cells;
        std::ranges::copy_if(entry.line->within(layout_.within), std::back_inserter(cells),
                             [](PlacedCell each) { return !each.cell->blank; });
        return cells.size() == 2 && cells.front().cell->is_date_or_year() &&
               entries_.is_a_players_place(cells.back().place) && cells.back().cell->is_word() &&
               !cells.back().cell->is_spoilt_figure();
    }

    /// Whether the line is set apart below a list of games, and has only small counts, such as wins or
    /// places.
    [[nodiscard]] bool may_begin_other_counts(const TableEntry& entry) const {
        const auto is_a_count = [&](PlacedCell each) {
            return !entries_.is_a_players_place(each.place) ||
                   Range{0, limits::max_players}.holds(each.cell->number.value_or(0));
        };
        return entries_are_games() && entry.after_gap && sums_.has_large_figures() &&
               entries_.shared(entry, Column::date).is_date_or_year() && figures_in(entry.line->cells) > 2 &&
               std::ranges::all_of(entry.line->within(layout_.within), is_a_count);
    }

    /// As "Standing" or "Titles" below a list of years.
    [[nodiscard]] bool has_word_in_place_of_date(const TableEntry& entry) const {
        const Cell& date = entries_.shared(entry, Column::date);
        return entries_are_games() && !games_.empty() && date.is_word() && !date.year_named() &&
               !labels_.says_sums(date) && !labels_.says_aside(date) &&
               entries_.shared(entry, Column::game).blank;
    }

    /// Whether the line is labelled "Bid" or "Made", in a table that is taken to have one line of scores for
    /// each round.
    [[nodiscard]] bool has_counts_in_place_of_scores(const TableEntry& entry) const {
        const std::span<const PlacedCell> cells = entry.line->within(layout_.within);
        const auto labels_counts = [&](PlacedCell each) {
            const std::optional<Heading>& heading = each.cell->heading();
            if (!heading || !each.cell->is_word() || so_far_.names.contains(each.cell->key) ||
                is_remark(*each.cell, entry))
                return false;
            // Further along, "made" may be a remark on one hand.
            return heading->column == Column::bid ||
                   (heading->column == Column::tricks && each.place == cells.front().place &&
                    !so_far_.is_after_totals(entries_));
        };
        return layout_.lines_per_entry == 1 && !layout_.has(Column::bid) &&
               std::ranges::any_of(cells, labels_counts);
    }

    /// A note may be just "Call", and the dealer may be Bet.
    [[nodiscard]] bool is_remark(const Cell& cell, const TableEntry& entry) const {
        const bool has_its_number = labels_.is_counted(entry);
        return has_its_number && (&cell == &entries_.shared(entry, Column::note) ||
                                  &cell == &entries_.shared(entry, Column::dealer));
    }

    /// Whether the line has a player's name where figures would be, as the standings below a game have.
    [[nodiscard]] bool lists_a_player(const TableEntry& entry) const {
        const std::span<const PlacedCell> cells = entry.line->within(layout_.within);
        const bool is_below_game =
            entry.after_gap || so_far_.is_below_game || so_far_.is_after_totals(entries_);
        return !games_.empty() && is_below_game && cells.size() <= 3 &&
               std::ranges::any_of(cells, [&](PlacedCell each) {
                   return each.cell->is_word() && entries_.is_a_players_place(each.place) &&
                          so_far_.names.contains(each.cell->key);
               });
    }

    /// A game may have any word for a label, so one that we do not know may as well mean "total".
    [[nodiscard]] bool adds_up_games(const TableEntry& entry) const {
        const auto has_number_or_date = [&](Column role) {
            const Cell& cell = entries_.shared(entry, role);
            // Among whole dates, a year alone may stand beside that year's sums.
            if (entries_.shared(entries_.all().front(), role).is_date()) return cell.is_date();
            return cell.count() || cell.is_date() || cell.year_named();
        };
        return entries_are_games() && std::ranges::none_of(labels_.roles(), has_number_or_date) &&
               sums_.could_be_sum(entry) && sums_.are_sums_of(entry, Column::total);
    }

    const TableEntries& entries_;
    const TableLayout& layout_;
    const LinesSoFar& so_far_;
    const EntrySums& sums_;
    const std::vector<EntryGame>& games_;
    LineLabels labels_;
};

}  // namespace

std::optional<LineKind> kind_if_stray(const TableEntries& entries, const LinesSoFar& so_far,
                                      std::span<const TableEntry> rest) {
    return StrayLineJudge(entries, so_far).kind_of(rest);
}

}  // namespace ohhell
