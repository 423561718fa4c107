#include "db/formats/sheets/dashes.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <ranges>
#include <set>
#include <string_view>

#include "model/numbers.hpp"

namespace ohhell {
namespace {

bool has_dash_for_bid_alone(const SheetRow* hand) {
    return (*hand)[Column::bid].is_dash() && (*hand)[Column::tricks].number;
}

bool has_dash_for_tricks_alone(const SheetRow* hand) {
    return (*hand)[Column::tricks].is_dash() && (*hand)[Column::bid].number;
}

bool has_a_zero(const SheetRows& hands, Column column) {
    return std::ranges::any_of(hands, [column](const SheetRow* hand) { return (*hand)[column].number == 0; });
}

class DashReader {
public:
    explicit DashReader(const SheetRows& game) {
        for (const SheetRow* hand : game) {
            if (hand->is_sum()) continue;
            tricks_by_round_[round_of(hand)] += (*hand)[Column::tricks].number.value_or(0);
            if (hand->has_play()) players_.insert((*hand)[Column::player].key);
            if ((*hand)[Column::bid].number) rounds_with_bids_.insert(round_of(hand));
            hands_.push_back(hand);
        }
        std::erase_if(tricks_by_round_, [](const auto& round) { return round.second == 0; });
        std::ranges::stable_sort(hands_, {}, round_of);
        if (!last_round_is_counted()) tricks_by_round_.erase(std::prev(tricks_by_round_.end()));
    }

    [[nodiscard]] DashMeanings read() const {
        DashMeanings meanings;
        if (players_.empty()) return meanings;
        const bool has_bid_of_zero = has_a_zero(hands_, Column::bid);
        SheetRows with_only_dashes;
        for (const SheetRow* hand : hands_) {
            if (hand->has_only_dashes() && !players_.contains((*hand)[Column::player].key)) {
                meanings.sat_out.push_back(hand);
            } else if (is_counted(hand)) {
                if (hand->has_only_dashes()) with_only_dashes.push_back(hand);
                if (has_dash_for_tricks_alone(hand) || (has_dash_for_bid_alone(hand) && !has_bid_of_zero))
                    meanings.zeros.push_back(hand);
            }
        }
        if (!has_bid_of_zero) std::ranges::copy(with_empty_bids(), std::back_inserter(meanings.zeros));
        if (with_only_dashes.empty()) return meanings;

        // Whoever writes 0 for a bid, or for tricks, would have written it there too.
        const bool has_tricks_of_zero = has_a_zero(hands_, Column::tricks);
        const bool have_sat_out = has_bid_of_zero || has_tricks_of_zero || meanings.zeros.empty();
        if (has_tricks_of_zero && std::ranges::any_of(meanings.zeros, has_dash_for_tricks_alone)) {
            // Here 0 is written in both ways.
            meanings.unclear = with_only_dashes.front();
        } else if (!have_sat_out) {
            meanings.unclear = std::ranges::any_of(meanings.zeros, has_dash_for_bid_alone)
                                   ? possible_absence()
                                   : with_only_dashes.front();
        }
        std::ranges::copy(with_only_dashes,
                          std::back_inserter(have_sat_out ? meanings.sat_out : meanings.zeros));
        return meanings;
    }

private:
    static int round_of(const SheetRow* hand) {
        return std::max(0, (*hand)[Column::round].number.value_or(0));
    }

    [[nodiscard]] bool is_counted(const SheetRow* hand) const {
        return tricks_by_round_.contains(round_of(hand));
    }

    /// The hands that have tricks and an empty bid, where others have bid. A single one may have been
    /// forgotten, and is left out.
    [[nodiscard]] SheetRows with_empty_bids() const {
        SheetRows found;
        std::ranges::copy_if(hands_, std::back_inserter(found), [this](const SheetRow* hand) {
            return (*hand)[Column::bid].empty() && hand->has_play() && is_counted(hand) &&
                   rounds_with_bids_.contains(round_of(hand));
        });
        return found.size() > 1 ? found : SheetRows();
    }

    /// A game may have been broken off while its tricks were being written. A dash then only holds a place.
    [[nodiscard]] bool last_round_is_counted() const {
        if (tricks_by_round_.empty()) return true;
        const auto [last, tricks] = *tricks_by_round_.rbegin();
        const auto hands = std::ranges::equal_range(hands_, last, {}, round_of);
        if (std::ranges::none_of(hands, has_dash_for_tricks_alone)) return true;
        if (const auto cards = (*hands.front())[Column::cards].number) return cards == tricks;
        const bool follows_hand_size = !has_a_zero(hands_, Column::tricks) &&
                                       tricks_by_round_.contains(last - 1) &&
                                       std::abs(tricks - tricks_by_round_.at(last - 1)) <= 1;
        return follows_hand_size || std::any_of(hands_.begin(), hands.begin(), has_dash_for_tricks_alone);
    }

    /// Somebody whose game begins or ends with a long run of dashes may have come late or left early. This
    /// finds a hand of such a run.
    [[nodiscard]] const SheetRow* possible_absence() const {
        const SheetRow* at_start = long_run_at_start_of(hands_);
        return at_start != nullptr ? at_start : long_run_at_start_of(std::views::reverse(hands_));
    }

    [[nodiscard]] const SheetRow* long_run_at_start_of(std::ranges::range auto&& hands) const {
        // A run is long once a fair share of its tricks would be so many.
        constexpr std::int64_t fair_share = 4;
        std::set<std::string_view> yet_to_play = players_;
        std::map<std::string_view, std::int64_t> tricks_of_others;
        for (const SheetRow* hand : hands) {
            const std::string_view player = (*hand)[Column::player].key;
            if (hand->has_play()) yet_to_play.erase(player);
            if (!yet_to_play.contains(player) || !hand->has_only_dashes() || !is_counted(hand)) continue;
            tricks_of_others[player] += tricks_by_round_.at(round_of(hand));
            if (tricks_of_others[player] >= fair_share * count_of(players_)) return hand;
        }
        return nullptr;
    }

    /// In the order of the rounds.
    SheetRows hands_;
    /// Only for the rounds whose tricks have been counted.
    std::map<int, std::int64_t> tricks_by_round_;
    std::set<int> rounds_with_bids_;
    /// Those who have a bid or tricks somewhere.
    std::set<std::string_view> players_;
};

}  // namespace

DashMeanings meanings_of_dashes(const SheetRows& game) {
    const auto has_a_gap = [](const SheetRow* row) {
        return (*row)[Column::bid].blank || (*row)[Column::tricks].blank;
    };
    const auto has_points = [](const SheetRow* row) { return row->has_points() && !row->is_sum(); };
    if (game.front()->is_exported || std::ranges::any_of(game, has_points) ||
        std::ranges::none_of(game, has_a_gap))
        return {};
    return DashReader(game).read();
}

}  // namespace ohhell
