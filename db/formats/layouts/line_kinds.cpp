#include "db/formats/layouts/line_kinds.hpp"

#include <algorithm>
#include <ranges>

#include "db/formats/files/typed_date.hpp"
#include "db/formats/layouts/line_labels.hpp"
#include "db/formats/layouts/running_totals.hpp"
#include "db/formats/layouts/stray_lines.hpp"
#include "db/formats/layouts/unnumbered_lines.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

class LineJudge {
public:
    LineJudge(const TableEntries& entries, const LinesSoFar& so_far)
        : entries_(entries),
          layout_(entries.layout),
          so_far_(so_far),
          sums_(so_far.sums),
          games_(so_far.games),
          labels_(entries, so_far.names) {}

    [[nodiscard]] LineKind kind_of(std::span<const TableEntry> rest) const {
        const TableEntry& entry = rest.front();
        if (entry.mark == LineMark::ignored) return LineKind::skipped;
        if (entry.mark == LineMark::sums) return LineKind::sums;
        if (entry.mark) return LineKind::entry;
        if (const auto kind = kind_if_stray(entries_, so_far_, rest)) return *kind;
        if (entry.is_whole && (layout_.lines_per_entry > 1 || labels_.is_counted(entry)))
            return LineKind::entry;

        const Cell& label = entries_.label(*entry.line);
        if (may_add_up_both_halves(entry, label)) return LineKind::sums;
        if (labels_.says_sums(label)) {
            // A second, different total follows a bonus or a penalty, and may be the one that counts.
            const bool replaces_totals =
                games_.size() == 1 && games_.front().totals != nullptr && sums_.looks_like_totals(entry) &&
                sums_.count_right(entry) < sums_.count_figures(entry) &&
                sums_.count_right(*games_.front().totals) == sums_.count_figures(entry);
            const bool is_unclear =
                replaces_totals || may_be_a_stray_score(entry, label) || may_be_the_final_round(entry, label);
            return is_unclear ? LineKind::unclear : LineKind::sums;
        }
        if (labels_.says_aside(label)) return LineKind::skipped;
        if (label.is_word() && labels_.games_are_numbered() && !labels_.is_counted(entry))
            return LineKind::unclear;
        const bool others_are_labelled =
            !entry.is_whole || stands_out(entry, label) ||
            std::ranges::any_of(labels_.roles(), [this](Column role) { return layout_.has(role); });
        if (others_are_labelled && !entries_are_games()) return kind_of_unnumbered(entries_, so_far_, rest);

        if (const auto kind = kind_if_sums_above(rest)) return *kind;
        return kind_by_arithmetic(rest);
    }

private:
    [[nodiscard]] bool entries_are_games() const { return layout_.each == EntryKind::game; }

    /// The first half is in an earlier table, so these sums can be checked only when the game is scored.
    [[nodiscard]] bool may_add_up_both_halves(const TableEntry& entry, const Cell& label) const {
        return games_.size() == 1 && games_.front().totals != nullptr &&
               sums_.are_only_of_second_page(*games_.front().totals) &&
               (label.empty() || labels_.says_sums(label)) && sums_.looks_like_totals(entry) &&
               !sums_.are_ranks(entry);
    }

    /// Where every round has a line called "Score", so may a penalty. So does a first round that has an empty
    /// line in it.
    [[nodiscard]] bool may_be_a_stray_score(const TableEntry& entry, const Cell& label) const {
        const int right = sums_.count_right(entry);
        return !label.says_sum() && layout_.lines_per_entry > 1 &&
               (right == 0 || (sums_.entries() == 1 && right < sums_.count_figures(entry)));
    }

    /// "Final" may label the last round as well as the sums. A round may change only one player's running
    /// total, so there a single difference is enough for doubt.
    [[nodiscard]] bool may_be_the_final_round(const TableEntry& entry, const Cell& label) const {
        if (label.key != "final" || !entry.is_whole || !layout_.score_role() || entries_are_games())
            return false;
        const int right = sums_.count_right(entry);
        return layout_.has(Column::total) ? right < sums_.count_figures(entry)
                                          : 2 * right < sums_.count_figures(entry);
    }

    /// Whether the line differs from the first entry as a line of sums or ranks would.
    [[nodiscard]] bool stands_out(const TableEntry& entry, const Cell& label) const {
        const TableEntry& first = entries_.all().front();
        const Cell& usual = entries_.label(*first.line);
        const bool has_other_label = label.key != usual.key &&
                                     (usual.empty() || (usual.heading() && labels_.is_on_every_entry(usual)));
        const bool has_only_totals = layout_.has(Column::total) &&
                                     entries_.count_filled(entry, Column::points) == 0 &&
                                     entries_.count_filled(first, Column::points) > 0 &&
                                     entries_.count_filled(entry, Column::bid) == 0 && sums_.entries() > 1 &&
                                     2 * sums_.count_right(entry) > sums_.count_figures(entry);
        return (has_other_label && !layout_.has(Column::dealer) && !layout_.has(Column::trump)) ||
               has_only_totals ||
               (entries_.count_filled(entry, Column::bid) == 0 &&
                entries_.count_filled(first, Column::bid) > 0 && sums_.count_figures(entry) > 0 &&
                sums_.entries() > 1 &&
                (sums_.count_right(entry) == sums_.count_figures(entry) || sums_.are_ranks(entry)));
    }

    [[nodiscard]] bool may_add_up_by_chance(const TableEntry& entry, bool is_last) const {
        if (layout_.has_tricks())
            return entries_.has_bid_and_tricks(entry) && sums_.has_tricks_of_next_round(entry);
        if (layout_.has(Column::total))
            return entries_.count_filled(entry, Column::bid) > 0 && !sums_.repeats_totals(entry);
        // Among rounds, hardly anybody adds up after two of them, or writes the same sums twice.
        const bool is_in_odd_place =
            !is_last && !entries_are_games() && (sums_.entries() < 3 || so_far_.sums_since_round != nullptr);
        // Zeros always equal their sum, and one other figure may do so by chance.
        const auto has_points = [&](std::size_t seat) {
            return entries_.lone_figure(entry, seat).value_or(0) != 0;
        };
        const bool has_one_sum =
            !is_last &&
            std::ranges::count_if(std::views::iota(std::size_t{0}, layout_.players()), has_points) < 2;
        return is_in_odd_place || has_one_sum || !sums_.is_past_chance(entry);
    }

    /// Where misses cost points, a game's sums can be as small as one round's points.
    [[nodiscard]] bool is_small_sum(const TableEntry& entry) const {
        return layout_.score_role() == Column::points && !layout_.has(Column::bid) && sums_.entries() > 2 &&
               sums_.are_sums_of(entry, Column::points) && !sums_.has_only_zeros(entry);
    }

    /// Whether the line has the running totals again, after rounds that have zeros because nobody played
    /// them.
    [[nodiscard]] bool repeats_totals_after_zeros(const TableEntry& entry) const {
        return !entries_are_games() && sums_.repeats_totals(entry) &&
               entries_.count_filled(entry, Column::bid) == 0 &&
               has_no_totals(entries_, *games_.back().rounds.back());
    }

    [[nodiscard]] LineKind kind_after_zeros(bool is_last) const {
        // Everybody's total may have been 0 for one round.
        const bool is_after_two = has_no_totals(entries_, **(games_.back().rounds.end() - 2));
        return is_last || is_after_two ? LineKind::sums : LineKind::unclear;
    }

    /// Whether the line is far too large for a round, and stands where a game's sums would.
    [[nodiscard]] bool is_too_large(const TableEntry& entry, bool is_last) const {
        const bool lacks_bids = layout_.has(Column::bid) && entries_.count_filled(entry, Column::bid) == 0;
        return (is_last || lacks_bids) && !entries_are_games() && !layout_.has(Column::total) &&
               !layout_.has_tricks() && sums_.entries() > 3 &&
               2 * sums_.count_far_larger(entry) > sums_.count_figures(entry);
    }

    /// Some write a game's sums above its rounds. Nothing if the line is not like those.
    [[nodiscard]] std::optional<LineKind> kind_if_sums_above(std::span<const TableEntry> rest) const {
        constexpr std::size_t fewest_rounds = 4;
        const TableEntry& entry = rest.front();
        if (layout_.score_role() != Column::points || layout_.has_tricks() ||
            (!games_.empty() && !entry.after_gap))
            return std::nullopt;
        EntrySums below(entries_);
        std::optional<LineKind> kind;
        for (std::size_t i = 1;
             i < std::min<std::size_t>(rest.size(), limits::max_rounds) && !rest[i].after_gap; ++i) {
            below.add(rest[i]);
            if (i < fewest_rounds || below.count_far_larger(entry) == 0) continue;
            const std::size_t right = below.count_game_sums(entry, Column::points);
            if (right == layout_.players() && 2 * below.count_far_larger(entry) > below.count_figures(entry))
                return LineKind::skipped;
            if (2 * right > layout_.players()) kind = LineKind::unclear;
        }
        return kind;
    }

    /// Whether the line has most players' running totals again, and is unlike a round: a miss would have
    /// changed them, or the others change as no hand has.
    [[nodiscard]] bool may_be_miscopied_totals(const TableEntry& entry) const {
        const int right = sums_.count_right(entry);
        if (!layout_.has(Column::total) || !layout_.has_rounds() || sums_.entries() < 3 ||
            entries_.count_filled(entry, Column::bid) > 0 || right == sums_.count_figures(entry))
            return false;
        const std::vector<const TableEntry*>& rounds = games_.back().rounds;
        if (2 * right >= sums_.count_figures(entry) && !could_be_next_totals(entries_, entry, rounds))
            return true;
        return 2 * right > sums_.count_figures(entry) && totals_can_fall(entries_, rounds);
    }

    /// Whether the line has only bids, and they would fit the hand size that comes next.
    [[nodiscard]] bool awaits_its_tricks(const TableEntry& entry) const {
        if (!layout_.has_tricks() || games_.empty() || so_far_.sums_since_round != nullptr ||
            entries_.count_filled(entry, Column::tricks) > 0 || sums_.are_sums_of(entry, Column::tricks) ||
            sums_.are_sums_of(entry, Column::bid))
            return false;
        const Range bids{0, entries_.cards(*games_.back().rounds.back()).value_or(0) + 1};
        return (!layout_.score_role() ||
                (entries_.count_filled(entry, *layout_.score_role()) == 0 && !sums_.are_ranks(entry))) &&
               std::ranges::all_of(
                   std::views::iota(std::size_t{0}, layout_.players()), [&](std::size_t seat) {
                       return bids.holds(entries_.own(entry, seat, Column::bid).number.value_or(-1));
                   });
    }

    [[nodiscard]] bool is_last_before_any_ranks(std::span<const TableEntry> rest) const {
        const auto ends_at = [&](std::size_t index) {
            return rest.size() == index + 1 || rest[index + 1].after_gap;
        };
        return ends_at(0) || (ends_at(1) && sums_.are_ranks(rest[1]));
    }

    /// For a table in which a line with no label may well be an entry.
    [[nodiscard]] LineKind kind_by_arithmetic(std::span<const TableEntry> rest) const {
        const TableEntry& entry = rest.front();
        const bool is_last = is_last_before_any_ranks(rest);
        if (!games_.empty() && entries_.totals_follow(entry, games_.back().rounds.back()))
            return LineKind::entry;
        const bool is_above_sums = rest.size() > 1 && entries_.label(*rest[1].line).says_sum();
        if ((is_last || is_above_sums) && awaits_its_tricks(entry)) return LineKind::entry;
        if (repeats_totals_after_zeros(entry)) return kind_after_zeros(is_last);
        if (sums_.could_be_sum(entry) && (is_last || !layout_.has(Column::total)))
            return may_add_up_by_chance(entry, is_last) ? LineKind::unclear : LineKind::sums;
        if (layout_.has_tricks() && !entries_.has_bid_and_tricks(entry) && sums_.looks_like_totals(entry)) {
            if (is_last || sums_.repeats_totals(entry)) return LineKind::sums;
            if (2 * sums_.count_right(entry) > sums_.count_figures(entry)) return LineKind::unclear;
        }
        if (so_far_.is_after_totals(entries_) && (!so_far_.has_ranks || entries_are_games()) &&
            sums_.are_ranks(entry))
            return LineKind::skipped;
        if (is_small_sum(entry) || is_too_large(entry, is_last) ||
            (is_last && may_be_miscopied_totals(entry)))
            return LineKind::unclear;
        return kind_unless_sums(entry, is_last);
    }

    /// Points can be as small as ranks are, so it matters where the line stands.
    [[nodiscard]] LineKind kind_unless_sums(const TableEntry& entry, bool is_last) const {
        if (entries_are_games() || (!is_last && so_far_.sums_since_round == nullptr) ||
            !sums_.are_ranks(entry))
            return entry.is_whole ? LineKind::entry : LineKind::unclear;
        const bool may_be_points =
            !layout_.has(Column::total) && !layout_.has(Column::bid) && sums_.has_points_like_ranks();
        return is_last && !may_be_points ? LineKind::skipped : LineKind::unclear;
    }

    const TableEntries& entries_;
    const TableLayout& layout_;
    const LinesSoFar& so_far_;
    const EntrySums& sums_;
    const std::vector<EntryGame>& games_;
    LineLabels labels_;
};

}  // namespace

LineKind kind_of_line(const TableEntries& entries, const LinesSoFar& so_far,
                      std::span<const TableEntry> rest) {
    return LineJudge(entries, so_far).kind_of(rest);
}

}  // namespace ohhell
