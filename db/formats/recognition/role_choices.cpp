#include "db/formats/recognition/role_choices.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "db/formats/recognition/evidence.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

using Slots = std::vector<const Slot*>;

/// Whether its title has a word for the role among others, as "adjustedBid" has.
bool mentions(const Slot& slot, Column role) {
    return std::ranges::any_of(words_in_heading(slot.title), [role](const std::string& word) {
        const auto heading = read_heading(word);
        return heading && heading->column == role;
    });
}

/// Whether it has the same figures as the other in most hands, but not in all.
bool nearly_repeats(const Slot& slot, const Slot& other) {
    const std::vector<int>& own = slot.contents.numbers;
    const std::vector<int>& others = other.contents.numbers;
    // A round that is still open may have figures in only one of them.
    const auto [shorter, longer] = std::minmax({count_of(own), count_of(others)});
    const int same = std::inner_product(own.begin(), own.begin() + shorter, others.begin(), 0, std::plus{},
                                        std::equal_to{});
    return longer - shorter <= limits::max_players && same < shorter && 4 * same >= 3 * shorter;
}

/// Whether every hand has the same, as under "Players" or "Version".
bool never_changes(const Slot& slot) {
    constexpr std::size_t past_chance = 4;
    const std::vector<int>& figures = slot.contents.numbers;
    if (slot.title.empty() || figures.empty()) return false;
    return slot.contents.are_all_within(figures.front(), figures.front()) &&
           (figures.front() == 0 || figures.size() >= past_chance);
}

/// Whether it is part of a cell such as "2-1", under some other heading, beside a column that is headed as
/// the bids.
bool is_stray_pair(const Slot& slot, const Frame& frame) {
    const auto has_bids = [](const Slot& other) {
        return other.is_headed_bid() && !other.part && other.contents.are_small();
    };
    return slot.part && !slot.title.empty() && !read_heading(slot.title) &&
           std::ranges::any_of(frame.slots, has_bids);
}

class RoleChoices {
public:
    explicit RoleChoices(const Frame& frame) : frame_(frame) {
        // Each further slot multiplies the layouts to try.
        constexpr std::size_t most_unheaded = 6;
        for (const Slot& slot : frame.slots) {
            if ((!slot.heading || has_adjusted_scores(slot, frame)) && slot.contents.are_figures() &&
                slot.contents.pairs == 0 && !never_changes(slot) && !labels_the_lines(slot) &&
                !has_standings(slot))
                unheaded_.push_back(&slot);
        }
        if (unheaded_.size() > most_unheaded) unheaded_.clear();
    }

    [[nodiscard]] std::vector<Roles> all() const {
        const Roles fixed{{Column::bonus, headed(Column::bonus)},
                          {Column::adjustment, headed(Column::adjustment)}};
        if (frame_.layout.is_export() && headed(Column::bid) != nullptr && headed(Column::score) == nullptr) {
            Roles exported;
            for (const Column role : {Column::bid, Column::tricks, Column::bonus, Column::adjustment,
                                      Column::points, Column::total})
                exported[role] = headed(role);
            return {exported};
        }
        std::vector<Roles> choices;
        for (const auto& [bid, tricks] : plays()) {
            for (const auto& [points, total] : scores(bid, tricks)) {
                Roles& roles = choices.emplace_back(fixed);
                roles.insert({{Column::bid, bid},
                              {Column::tricks, tricks},
                              {Column::points, points},
                              {Column::total, total}});
            }
        }
        return choices;
    }

    /// The slot with the plainest heading for the role, among those that do not hold words.
    [[nodiscard]] const Slot* headed(Column role) const {
        const Slot* best = nullptr;
        for (const Slot& slot : frame_.slots) {
            if (!is_headed(&slot, role) || has_adjusted_scores(slot, frame_) || is_stray_pair(slot, frame_) ||
                (slot.contents.are_words() && !slot.contents.has_figures() && slot.heading.value().rank > 0))
                continue;
            if (best == nullptr || slot.heading.value().rank < best->heading.value().rank) best = &slot;
        }
        return best;
    }

private:
    using SlotPairs = std::vector<std::pair<const Slot*, const Slot*>>;

    /// Whether it has the players' places or wins. But in rounds, "Wins" may head the tricks.
    [[nodiscard]] bool has_standings(const Slot& slot) const {
        const bool lists_games = !frame_.layout.has_rounds() && headed(Column::bid) == nullptr;
        return slot.contents.are_all_within(0, limits::max_players) &&
               (lists_games ? heads_standings(slot.title)
                            : std::ranges::any_of(words_in_heading(slot.title), is_rank_word));
    }

    /// Figures that go up or down by one from hand to hand are no player's.
    [[nodiscard]] bool labels_the_lines(const Slot& slot) const {
        constexpr std::size_t past_chance = 4;
        const Contents& figures = slot.contents;
        return frame_.layout.each == EntryKind::hand && figures.numbers.size() >= past_chance &&
               (figures.count_on() ||
                (slot.title.empty() && figures.make_a_staircase() && !figures.has_jumps()));
    }

    [[nodiscard]] Slots small_unheaded() const {
        Slots small{nullptr};
        std::ranges::copy_if(unheaded_, std::back_inserter(small), [this](const Slot* slot) {
            // Bids are never below 0. But where each round has a line, a line of totals may be among them.
            const Contents& figures = slot->contents;
            constexpr std::size_t past_chance = 12;
            // Among so many bids or tricks, some would be 1 or 2.
            if (figures.numbers.size() >= past_chance && std::ranges::none_of(figures.numbers, is_below_pay))
                return false;
            return figures.are_small() && (frame_.layout.each != EntryKind::hand ||
                                           std::ranges::min(figures.numbers) >= 0 || slot->title.empty());
        });
        return small;
    }

    /// The slot that is headed as the bid, and those that may have the bids after a change.
    [[nodiscard]] Slots with_changed_bids(const Slot& bid) const {
        Slots bids{&bid};
        // Only scores can show that another column has the bids that count.
        if (std::ranges::none_of(frame_.slots, [](const Slot& slot) { return is_headed_as_score(&slot); }))
            return bids;
        // With no heading for the tricks, a column that is much like the bids probably has them.
        const bool has_tricks = headed(Column::tricks) != nullptr;
        for (const Slot& slot : frame_.slots) {
            if (slot.heading || !slot.contents.are_small()) continue;
            if (mentions(slot, Column::bid) || heads_a_changed_bid(slot.title) ||
                (has_tricks && nearly_repeats(slot, bid)))
                bids.push_back(&slot);
        }
        return bids;
    }

    /// Pairs of a bid and tricks.
    [[nodiscard]] SlotPairs plays() const {
        const Slot* bid = headed(Column::bid);
        const Slot* tricks = headed(Column::tricks);
        const Slots bids = bid != nullptr ? with_changed_bids(*bid) : small_unheaded();
        Slots counts = tricks != nullptr ? Slots{tricks} : small_unheaded();
        // The column may have gaps: some only tick the bids that were made, and some leave 0 tricks empty.
        const bool has_gaps = tricks != nullptr && bid != nullptr &&
                              tricks->contents.numbers.size() + 1 < bid->contents.numbers.size();
        if (may_be_flags(tricks, bid) || has_gaps || (tricks != nullptr && (bid == nullptr || tricks->part)))
            counts.push_back(nullptr);

        SlotPairs pairs;
        for (const Slot* one : bids) {
            for (const Slot* other : counts) {
                if (other == nullptr || (one != nullptr && one != other)) pairs.emplace_back(one, other);
            }
        }
        // Some write the tricks before the bid, or the score, as in "12 (2)".
        if (bid != nullptr && tricks != nullptr && bid->part && tricks->part) {
            if (!has_gaps) pairs.emplace_back(tricks, bid);
            pairs.emplace_back(tricks, nullptr);
        }
        return pairs;
    }

    /// Pairs of points and running totals.
    [[nodiscard]] SlotPairs scores(const Slot* bid, const Slot* tricks) const {
        Slots slots;
        for (const Slot& slot : frame_.slots) {
            const bool is_headed_score =
                slot.heading && is_score(slot.heading->column) && slot.contents.has_figures();
            if (is_headed_score && slots.size() < Cell::most_parts + 1) slots.push_back(&slot);
        }
        if (!std::ranges::all_of(slots, &Slot::stands_still))
            std::erase_if(slots, std::mem_fn(&Slot::stands_still));
        const bool has_headed_scores = !slots.empty();
        if (!has_headed_scores || frame_.layout.each != EntryKind::hand)
            std::ranges::copy_if(unheaded_, std::back_inserter(slots), [&](const Slot* slot) {
                return !has_headed_scores || !heads_a_statistic(slot->title);
            });
        // Either figure of "2/12" may be the score.
        for (const Slot* figure : {headed(Column::bid), headed(Column::tricks)}) {
            if (figure != nullptr && figure->part && tricks == nullptr) slots.push_back(figure);
        }
        std::erase_if(slots, [&](const Slot* slot) { return slot == bid || slot == tricks; });

        SlotPairs pairs;
        if (!has_headed_scores) pairs.emplace_back(nullptr, nullptr);
        for (const Slot* one : slots) {
            // Beside the totals of whole games, "Total" may head the sums of the games so far.
            if (!has_headed_scores || one->heading || frame_.layout.each == EntryKind::game)
                pairs.insert(pairs.end(), {{one, nullptr}, {nullptr, one}});
            for (const Slot* other : slots) {
                if (other != one) pairs.emplace_back(one, other);
            }
        }
        return pairs;
    }

    const Frame& frame_;
    Slots unheaded_;
};

}  // namespace

std::vector<Roles> role_choices(const Frame& frame) {
    return RoleChoices(frame).all();
}

const Slot* slot_for(const Roles& roles, Column role) {
    const auto found = roles.find(role);
    return found == roles.end() ? nullptr : found->second;
}

bool is_headed(const Slot* slot, Column role) {
    return slot != nullptr && slot->heading && slot->heading->column == role;
}

bool is_headed_as_score(const Slot* slot) {
    return slot != nullptr && slot->heading && is_score(slot->heading->column);
}

bool may_head_running_totals(const Slot* total) {
    return total != nullptr && !total->heading &&
           (is_sum_word(total->title) || is_among("tally balance standing", total->title));
}

bool has_adjusted_scores(const Slot& slot, const Frame& frame) {
    if (!is_headed(&slot, Column::adjustment) || std::ranges::count(words_in_heading(slot.title), "adj") == 0)
        return false;
    const auto large =
        std::ranges::count_if(slot.contents.numbers, [](int figure) { return figure >= least_pay; });
    return large > 2 && std::ranges::none_of(frame.slots, [large](const Slot& other) {
               return count_of(other.contents.numbers) >= 3 * large;
           });
}

bool may_be_flags(const Slot* tricks, const Slot* bid) {
    return tricks != nullptr && tricks->contents.are_all_within(0, 1) && may_head_yes_or_no(tricks->title) &&
           bid != nullptr && !bid->contents.are_all_within(0, 1);
}

}  // namespace ohhell
