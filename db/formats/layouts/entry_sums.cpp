#include "db/formats/layouts/entry_sums.hpp"

#include <algorithm>
#include <cstdlib>
#include <ranges>
#include <set>

namespace ohhell {

bool could_be_ranks(std::vector<int> ranks) {
    std::ranges::sort(ranks);
    for (std::size_t i = 0; i < ranks.size(); ++i) {
        const int before = i == 0 ? 0 : ranks[i - 1];
        if (ranks[i] != static_cast<int>(i) + 1 && (i == 0 || (ranks[i] != before && ranks[i] != before + 1)))
            return false;
    }
    return true;
}

void EntrySums::start_game() {
    players_.assign(players_.size(), {});
    added_ = 0;
    largest_ = 0;
    has_small_score_ = false;
}

void EntrySums::end_part() {
    has_part_ended_ = true;
}

void EntrySums::add(const TableEntry& entry) {
    ++added_;
    last_tricks_ = tricks_in(entry);
    for (const auto& [role, spots] : entries_.layout.cells) {
        for (std::size_t seat = 0; seat < players_.size() && is_per_player(role); ++seat) {
            const std::int64_t figure = entries_.own(entry, seat, role).number.value_or(0);
            RoleSums& sums = players_[seat][role];
            sums.game += figure;
            if (has_part_ended_) sums.before_part = sums.game - figure;
            // Nobody adds up a single round.
            sums.part = has_part_ended_ ? sums.game : sums.game - sums.before_part;
            if (figure != 0) sums.last = figure;
            sums.ends_at_zero = figure == 0;
            largest_ = std::max(largest_, std::abs(figure));
            has_small_score_ =
                has_small_score_ || (is_score(role) && figure > 0 && figure <= count_of(players_));
        }
    }
    has_part_ended_ = false;
}

std::vector<int> EntrySums::figures(const TableEntry& entry, std::size_t seat) const {
    std::vector<int> found;
    for (const auto& [role, spots] : entries_.layout.cells) {
        if (!is_per_player(role)) continue;
        const Cell& cell = entry.line->at(spots.at(seat).place);
        if (const auto number = entries_.layout.figure_in(cell, role).number) found.push_back(*number);
    }
    return found;
}

bool EntrySums::has_figures_in_several_places(const TableEntry& entry, std::size_t seat) const {
    std::set<int> places;
    for (const auto& [role, spots] : entries_.layout.cells) {
        if (is_per_player(role) && entry.line->at(spots.at(seat).place).number)
            places.insert(spots.at(seat).place);
    }
    return places.size() > 1;
}

std::int64_t EntrySums::tricks_in(const TableEntry& entry) const {
    std::int64_t tricks = 0;
    for (std::size_t seat = 0; seat < players_.size(); ++seat)
        tricks += entries_.own(entry, seat, Column::tricks).number.value_or(0);
    return tricks;
}

bool EntrySums::has_tricks_of_next_round(const TableEntry& entry) const {
    return std::abs(tricks_in(entry) - last_tricks_) <= 1;
}

int EntrySums::count_figures(const TableEntry& entry) const {
    int count = 0;
    for (std::size_t seat = 0; seat < players_.size(); ++seat) count += figures(entry, seat).empty() ? 0 : 1;
    return count;
}

int EntrySums::count_right(const TableEntry& entry) const {
    int count = 0;
    for (std::size_t seat = 0; seat < players_.size(); ++seat) {
        const auto is_a_sum = [&](int figure) {
            return std::ranges::any_of(players_[seat], [&](const auto& each) {
                const auto& [role, sums] = each;
                const bool may_be_running = role == Column::total || role == Column::score;
                // Nobody adds up running totals.
                const bool may_be_added = role != Column::total || !entries_.layout.has_rounds();
                return (may_be_added && (figure == sums.game || figure == sums.part)) ||
                       (may_be_running && (figure == sums.last || (figure == 0 && sums.ends_at_zero)));
            });
        };
        const std::vector<int> own = figures(entry, seat);
        count += !own.empty() && std::ranges::all_of(own, is_a_sum) ? 1 : 0;
    }
    return count;
}

std::size_t EntrySums::count_game_sums(const TableEntry& entry, Column role) const {
    std::size_t count = 0;
    for (std::size_t seat = 0; seat < players_.size(); ++seat)
        count += entries_.own(entry, seat, role).number.value_or(0) == players_[seat].at(role).game ? 1U : 0U;
    return count;
}

bool EntrySums::are_only_of_second_page(const TableEntry& totals) const {
    return entries_.begins_after_round_one() && entries_.layout.has(Column::points) && added_ > 0 &&
           2 * count_game_sums(totals, Column::points) > players_.size();
}

bool EntrySums::are_sums_of(const TableEntry& entry, Column role) const {
    const auto all_have = [&](std::int64_t RoleSums::* sum) {
        return std::ranges::all_of(std::views::iota(std::size_t{0}, players_.size()), [&](std::size_t seat) {
            const auto sums = players_[seat].find(role);
            if (sums == players_[seat].end()) return false;
            const Cell& cell = entry.line->at(entries_.layout.spots(role).at(seat).place);
            if (const auto in_place = entries_.layout.figure_in(cell, role).number)
                return *in_place == sums->second.*sum;
            const std::vector<int> own = figures(entry, seat);
            return own.empty() ? sums->second.game == 0 : std::ranges::count(own, sums->second.*sum) > 0;
        });
    };
    return all_have(&RoleSums::game) || all_have(&RoleSums::part);
}

bool EntrySums::could_be_sum(const TableEntry& entry) const {
    if (added_ < 2) return false;
    const TableLayout& layout = entries_.layout;
    // A hand of 3 cards can easily have the tricks of the two before it.
    if (layout.has_tricks())
        return added_ > 2 && count_right(entry) == count_of(players_) &&
               (are_sums_of(entry, Column::tricks) || looks_like_totals(entry));
    bool has_larger = false;
    for (std::size_t seat = 0; seat < players_.size(); ++seat)
        has_larger =
            has_larger || std::abs(std::int64_t{entries_.lone_figure(entry, seat).value_or(0)}) > largest_;
    // People add up wrongly now and then.
    int right = 0;
    for (std::size_t seat = 0; seat < players_.size(); ++seat) {
        const RoleSums& sums =
            players_[seat].at(layout.has(Column::points) ? Column::points : layout.score_role().value());
        const auto figure = entries_.lone_figure(entry, seat);
        right += figure && *figure != sums.last && (*figure == sums.game || *figure == sums.part) ? 1 : 0;
    }
    const bool is_mostly_right =
        2 * right >= count_figures(entry) && right > 0 && added_ > 2 && !layout.has(Column::total);
    return has_larger && (is_mostly_right || are_sums_of(entry, layout.score_role().value()) ||
                          are_sums_of(entry, Column::points));
}

bool EntrySums::repeats_totals(const TableEntry& entry) const {
    if (!entries_.layout.has(Column::total) || added_ < 2 || has_only_zeros(entry)) return false;
    return std::ranges::all_of(std::views::iota(std::size_t{0}, players_.size()), [&](std::size_t seat) {
        const RoleSums& totals = players_[seat].at(Column::total);
        const auto figure = entries_.lone_figure(entry, seat);
        return figure == totals.last || (figure == 0 && totals.ends_at_zero);
    });
}

int EntrySums::count_far_larger(const TableEntry& entry) const {
    int count = 0;
    for (std::size_t seat = 0; seat < players_.size(); ++seat)
        count +=
            2 * std::abs(std::int64_t{entries_.lone_figure(entry, seat).value_or(0)}) > 3 * largest_ ? 1 : 0;
    return count;
}

bool EntrySums::is_past_chance(const TableEntry& entry) const {
    constexpr int enough_figures = 8;
    if (2 * count_right(entry) <= count_figures(entry)) return false;
    // A slip in adding up leaves out a round or a carry, and no more.
    constexpr int carry = 10;
    for (std::size_t seat = 0; seat < players_.size(); ++seat) {
        const RoleSums& sums = players_[seat].at(entries_.layout.score_role().value());
        const auto figure = entries_.lone_figure(entry, seat);
        if (figure &&
            std::min(std::abs(*figure - sums.game), std::abs(*figure - sums.part)) > largest_ + carry)
            return false;
    }
    if (count_far_larger(entry) > 0) return true;
    return are_sums_of(entry, entries_.layout.score_role().value()) &&
           added_ * std::int64_t{count_of(players_)} >= enough_figures;
}

bool EntrySums::looks_like_totals(const TableEntry& entry) const {
    const TableLayout& layout = entries_.layout;
    bool is_past_counting = false;
    for (std::size_t seat = 0; seat < players_.size(); ++seat) {
        const auto figure = entries_.lone_figure(entry, seat);
        if (!figure && !figures(entry, seat).empty()) return false;
        is_past_counting = is_past_counting || (figure && (*figure < 0 || *figure > added_));
        if (figure && layout.has_tricks() && entries_.own(entry, seat, Column::bid).number &&
            entries_.own(entry, seat, Column::tricks).number && entry.is_whole && !layout.score_role())
            return false;
    }
    const auto score = layout.score_role();
    if (score &&
        (are_sums_of(entry, *score) || (layout.has(Column::points) && are_sums_of(entry, Column::points))))
        return true;
    const auto counts = [&](Column role) {
        for (std::size_t seat = 0; seat < players_.size(); ++seat) {
            const auto sums = players_[seat].find(role);
            if (sums == players_[seat].end() || entries_.lone_figure(entry, seat) != sums->second.game)
                return false;
        }
        return true;
    };
    return is_past_counting && !counts(Column::bid) && !counts(Column::tricks);
}

bool EntrySums::are_ranks(const TableEntry& entry) const {
    std::vector<int> ranks;
    for (std::size_t seat = 0; seat < players_.size(); ++seat) {
        if (has_figures_in_several_places(entry, seat)) return false;
        if (const auto figure = entries_.lone_figure(entry, seat)) ranks.push_back(*figure);
    }
    const auto score = entries_.layout.score_role();
    if (ranks.size() < 2 || added_ == 0 || !could_be_ranks(ranks)) return false;
    if (!score) return true;

    const auto follow = [&](std::int64_t RoleSums::* total) {
        for (std::size_t one = 0; one < players_.size(); ++one) {
            for (std::size_t other = 0; other < players_.size(); ++other) {
                const auto rank = entries_.lone_figure(entry, one);
                const bool is_ahead = players_[one].at(*score).*total > players_[other].at(*score).*total;
                if (rank && is_ahead && *rank >= entries_.lone_figure(entry, other).value_or(*rank + 1))
                    return false;
            }
        }
        return true;
    };
    return follow(&RoleSums::game) || follow(&RoleSums::last);
}

bool EntrySums::has_only_zeros(const TableEntry& entry) const {
    for (std::size_t seat = 0; seat < players_.size(); ++seat) {
        if (std::ranges::any_of(figures(entry, seat), [](int figure) { return figure != 0; })) return false;
    }
    return true;
}

}  // namespace ohhell
