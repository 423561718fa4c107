#include "db/formats/layouts/unnumbered_lines.hpp"

#include <algorithm>
#include <ranges>

#include "db/formats/files/typed_date.hpp"
#include "db/formats/layouts/game_breaks.hpp"
#include "db/formats/layouts/game_part.hpp"
#include "db/formats/layouts/line_labels.hpp"
#include "db/formats/layouts/running_totals.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

class UnnumberedLineJudge {
public:
    UnnumberedLineJudge(const TableEntries& entries, const LinesSoFar& so_far)
        : entries_(entries),
          layout_(entries.layout),
          so_far_(so_far),
          sums_(so_far.sums),
          games_(so_far.games),
          labels_(entries, so_far.names) {}

    [[nodiscard]] LineKind kind_of(std::span<const TableEntry> rest) const {
        const TableEntry& entry = rest.front();
        const Cell& label = entries_.label(*entry.line);
        if (sums_.count_right(entry) == sums_.count_figures(entry) && sums_.entries() > 0)
            return LineKind::sums;
        if (entry.is_whole && entries_.has_bid_and_tricks(entry) && so_far_.sums_since_round == nullptr)
            return LineKind::entry;
        if (has_opening_totals(rest)) return LineKind::skipped;
        if (is_counted_in_totals(rest)) return LineKind::entry;
        const bool is_below_totals = so_far_.is_after_totals(entries_) &&
                                     (rest.size() == 1 || !labels_.is_counted(rest[1]) ||
                                      break_before(entries_, games_.back().rounds, so_far_.sums_since_round,
                                                   rest.subspan(1)) == GameBreak::begins);
        if (is_below_totals || sums_.are_ranks(entry) || sums_.has_only_zeros(entry))
            return LineKind::skipped;
        // Such figures stand apart below a game. Where points are added up, they might be a penalty that
        // belongs to it.
        if (!label.empty() && (entry.after_gap || so_far_.is_below_game) && sums_.entries() > 0 &&
            layout_.has(Column::total))
            return LineKind::skipped;
        const bool is_last = rest.size() == 1 || rest[1].after_gap || rest[1].begins_game ||
                             entries_.shared(rest[1], Column::round).count() == 1 || sums_.are_ranks(rest[1]);
        const bool is_mostly_right = 2 * sums_.count_right(entry) >= sums_.count_figures(entry);
        if (label.empty() && is_last && (is_mostly_right || layout_.has_tricks())) return LineKind::sums;
        // With no scores to compare them with, figures below the rounds can only be totals.
        const bool are_totals = !layout_.score_role() && sums_.looks_like_totals(entry) &&
                                (is_last || follow_from_the_tricks(entry));
        return are_totals ? LineKind::sums : LineKind::unclear;
    }

private:
    /// Whether the line has running totals to begin with, which the later ones include: the same for
    /// everybody, or those that are brought forward from an earlier page.
    [[nodiscard]] bool has_opening_totals(std::span<const TableEntry> rest) const {
        if (!games_.empty() || !layout_.has(Column::total)) return false;
        const TableEntry& entry = rest.front();
        std::vector<const TableEntry*> rounds;
        for (const TableEntry& later : rest.subspan(1) | std::views::take(limits::max_rounds)) {
            if (!labels_.is_counted(later)) break;
            rounds.push_back(&later);
        }
        if (rounds.empty() || entries_.has_newest_first() || entries_.count_filled(entry, Column::bid) > 0 ||
            !could_be_totals_before(entries_, entry, rounds))
            return false;
        const auto starts_like_first_player = [&](std::size_t seat) {
            return entries_.lone_figure(entry, seat) == entries_.lone_figure(entry, 0);
        };
        return entries_.shared(*rounds.front(), Column::round).count() > 2 ||
               (!layout_.has_tricks() &&
                std::ranges::all_of(std::views::iota(std::size_t{0}, layout_.players()),
                                    starts_like_first_player));
    }

    /// Whether the game's line of totals is right only with this line among its rounds. With no tricks, it
    /// makes no difference whether it is a round called "Blind" or a penalty.
    [[nodiscard]] bool is_counted_in_totals(std::span<const TableEntry> rest) const {
        if (layout_.has_tricks() || games_.empty() || so_far_.sums_since_round != nullptr ||
            !rest.front().is_whole || entries_.has_newest_first() || sums_.has_only_zeros(rest.front()))
            return false;
        // A line that is unlike any round may have the season's figures, which are not the game's.
        if (layout_.has(Column::total) ? !could_be_next_totals(entries_, rest.front(), games_.back().rounds)
                                       : sums_.count_far_larger(rest.front()) > 0)
            return false;
        EntrySums with_line = sums_;
        for (const TableEntry& entry : rest.first(std::min<std::size_t>(rest.size(), limits::max_rounds))) {
            if (labels_.says_sums(entries_.label(*entry.line)))
                return layout_.has(Column::total)
                           ? with_line.repeats_totals(entry) && !sums_.repeats_totals(entry)
                           : with_line.are_sums_of(entry, layout_.score_role().value());
            if (entry.after_gap || entries_.shared(entry, Column::round).count() == 1) break;
            with_line.add(entry);
        }
        return false;
    }

    /// Whether the line has the totals that a common scoring gives for the game so far.
    [[nodiscard]] bool follow_from_the_tricks(const TableEntry& entry) const {
        return !games_.empty() &&
               part_played_in(entries_, games_.back().rounds, &entry).has_totals_of_a_common_scoring();
    }

    const TableEntries& entries_;
    const TableLayout& layout_;
    const LinesSoFar& so_far_;
    const EntrySums& sums_;
    const std::vector<EntryGame>& games_;
    LineLabels labels_;
};

}  // namespace

LineKind kind_of_unnumbered(const TableEntries& entries, const LinesSoFar& so_far,
                            std::span<const TableEntry> rest) {
    return UnnumberedLineJudge(entries, so_far).kind_of(rest);
}

}  // namespace ohhell
