#include "db/formats/layouts/repeated_headings.hpp"

#include <algorithm>

#include "db/formats/layouts/across_a_break.hpp"
#include "db/formats/layouts/running_totals.hpp"
#include "db/formats/layouts/title_date.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

std::vector<std::string> keys_of_names(const TableEntries& entries) {
    std::vector<std::string> names;
    for (const Spot spot : entries.layout.spots(Column::player)) names.push_back(entries.grid.at(spot).key);
    return names;
}

void add_points(std::vector<std::int64_t>& scores, const TableEntries& entries, const EntryGame& game) {
    scores.resize(entries.layout.players());
    for (const TableEntry* round : game.rounds) {
        for (std::size_t seat = 0; seat < scores.size(); ++seat)
            scores[seat] += entries.own(*round, seat, entries.layout.score_role().value_or(Column::points))
                                .number.value_or(0);
    }
}

/// Weighs the rounds below some headings against the game above them.
class HeadingsJudge {
public:
    HeadingsJudge(const TableEntries& entries, const EntryGame& game, const GameAbove& above)
        : entries_(entries),
          game_(game),
          above_(above),
          first_(*game.rounds.front()),
          names_(keys_of_names(entries)),
          sizes_{above.first_cards, above.last_cards, entries.cards(first_)} {
        for (std::size_t seat = 0; seat < std::min(above.last_totals.size(), names_.size()); ++seat)
            totals_.add(above.last_totals[seat], entries.own(first_, seat, Column::total).number.value_or(0));
    }

    [[nodiscard]] GameBreak by_round_numbers() const {
        if (entries_.has_newest_first()) return GameBreak::begins;
        if (entries_.shared(first_, Column::round).count() <= 1) {
            const bool totals_go_on = names_ == above_.names && totals_.clearly_go_on() &&
                                      !could_be_first_totals(entries_, first_, game_.rounds);
            return totals_go_on ? GameBreak::unclear : GameBreak::begins;
        }
        return has_only_new_players() ? GameBreak::unclear : GameBreak::none;
    }

    [[nodiscard]] GameBreak by_other_signs() const {
        if (names_ != above_.names)
            return has_only_new_players() && sizes_.step() == 1 && !sizes_.start_again() ? GameBreak::unclear
                                                                                         : GameBreak::begins;
        if (totals_start_again()) return GameBreak::begins;
        for (const auto& [cell, place] :
             entries_.grid.line(entries_.layout.names_line()).within(entries_.layout.within)) {
            if (const auto& label = cell->label(); label && label->counts != Column::cards)
                return label->counts == Column::round && label->number > 1 ? GameBreak::none
                                                                           : GameBreak::begins;
        }
        return sizes_.step() ? by_hand_sizes() : by_running_totals();
    }

private:
    [[nodiscard]] bool has_only_new_players() const {
        return std::ranges::find_first_of(names_, above_.names) == names_.end();
    }

    /// Whether the first running totals are just the first points, although the game above had some.
    [[nodiscard]] bool totals_start_again() const {
        return !has_no_totals(entries_, first_) && entries_.totals_follow(first_, nullptr) &&
               std::ranges::count(above_.last_totals, 0) < std::ssize(above_.last_totals);
    }

    [[nodiscard]] GameBreak by_running_totals() const {
        if (!totals_.may_go_on()) return GameBreak::begins;
        if (game_.rounds.size() == 1)
            return entries_.layout.lines_per_entry > 1 ? GameBreak::none : GameBreak::begins;
        const bool are_near_zero =
            !totals_.clearly_go_on() || could_be_first_totals(entries_, first_, game_.rounds);
        return are_near_zero ? GameBreak::unclear : GameBreak::none;
    }

    [[nodiscard]] GameBreak by_hand_sizes() const {
        if (sizes_.step() > 1) return GameBreak::begins;
        if (has_title_of_another_game())
            return totals_.clearly_go_on() || has_sums_from(above_.points) ? GameBreak::unclear
                                                                           : GameBreak::begins;
        if (game_.rounds.size() == 1) return GameBreak::none;
        if (sizes_.start_again()) return GameBreak::begins;
        if (entries_.layout.has(Column::total))
            return totals_.may_go_on() ? GameBreak::none : GameBreak::begins;
        return sizes_.step() == 1 ? GameBreak::none : by_sums();
    }

    /// Hands that go down and then up again may be two halves or two games.
    [[nodiscard]] GameBreak by_sums() const {
        const bool adds_up_both = has_sums_from(above_.points);
        if (adds_up_both == has_sums_from(std::vector<std::int64_t>(names_.size())))
            return GameBreak::unclear;
        return adds_up_both ? GameBreak::none : GameBreak::begins;
    }

    /// Whether most figures in the line of totals are these starting scores, with the points added.
    [[nodiscard]] bool has_sums_from(std::vector<std::int64_t> scores) const {
        if (game_.totals == nullptr) return false;
        add_points(scores, entries_, game_);
        int right_less_wrong = 0;
        for (std::size_t seat = 0; seat < scores.size(); ++seat) {
            if (const auto total = entries_.lone_figure(*game_.totals, seat))
                right_less_wrong += total == scores[seat] ? 1 : -1;
        }
        return right_less_wrong > 0;
    }

    /// Whether a title such as "Game 2", or another date, stands above the headings.
    [[nodiscard]] bool has_title_of_another_game() const {
        const auto date = date_above(entries_.grid, entries_.layout, above_.end);
        if (date && above_.date && date != above_.date) return true;
        for (const SheetLine& line : entries_.grid.from(above_.end)) {
            if (line.index >= entries_.layout.names_line()) break;
            for (const auto& [cell, place] : line.within(entries_.layout.within)) {
                if (const auto& label = cell->label(); label && label->counts == Column::game)
                    return label->number > 1 && !is_title_of_game_above(*cell);
            }
        }
        return false;
    }

    /// Each page of a game may have its title.
    [[nodiscard]] bool is_title_of_game_above(const Cell& title) const {
        for (const SheetLine& line : entries_.grid.from(above_.end - limits::max_rounds)) {
            if (line.index >= above_.end) break;
            if (line.cells.size() == 1 && line.cells.front().cell == &title) return true;
        }
        return false;
    }

    const TableEntries& entries_;
    const EntryGame& game_;
    const GameAbove& above_;
    const TableEntry& first_;
    std::vector<std::string> names_;
    SizesAcrossBreak sizes_;
    TotalsAcrossBreak totals_;
};

}  // namespace

void GameAbove::take_order_of(const TableEntries& entries) {
    const std::vector<std::string> wanted = keys_of_names(entries);
    if (!std::ranges::is_permutation(names, wanted)) return;
    const GameAbove before = *this;
    names = wanted;
    for (std::size_t seat = 0; seat < names.size(); ++seat) {
        const auto old_seat =
            static_cast<std::size_t>(std::ranges::find(before.names, names[seat]) - before.names.begin());
        points[seat] = before.points[old_seat];
        if (!last_totals.empty()) last_totals[seat] = before.last_totals[old_seat];
    }
}

void GameAbove::end_with(const TableEntries& entries, const EntryGame& game) {
    names = keys_of_names(entries);
    last_cards = entries.cards(*game.rounds.back());
    end = entries.end();
    add_points(points, entries, game);
    last_totals.clear();
    for (std::size_t seat = 0; seat < entries.layout.spots(Column::total).size(); ++seat)
        last_totals.push_back(entries.own(*game.rounds.back(), seat, Column::total).number.value_or(0));
}

GameBreak break_at_headings(const TableEntries& entries, const EntryGame& game,
                            const std::optional<GameAbove>& above) {
    const TableEntry& first = *game.rounds.front();
    if (entries.layout.each == EntryKind::game) return GameBreak::begins;
    if (first.mark) return first.mark != LineMark::new_game && above ? GameBreak::none : GameBreak::begins;
    if (!above) {
        // The referee reports a missing round, in a game that has tricks.
        const bool begins_late = entries.shared(first, Column::round).count() > 1 &&
                                 !entries.has_newest_first() && !entries.layout.has_tricks();
        return begins_late ? GameBreak::unclear : GameBreak::begins;
    }
    const HeadingsJudge judge(entries, game, *above);
    return entries.layout.has(Column::round) ? judge.by_round_numbers() : judge.by_other_signs();
}

}  // namespace ohhell
