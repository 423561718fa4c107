#include "db/formats/layouts/repeated_headings.hpp"

#include <algorithm>

#include "db/formats/layouts/across_a_break.hpp"
#include "db/formats/layouts/captions.hpp"
#include "db/formats/layouts/running_totals.hpp"
#include "db/formats/layouts/title_date.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

std::set<std::string> keys_of_names(const TableEntries& entries) {
    std::set<std::string> names;
    for (std::size_t seat = 0; seat < entries.layout.players(); ++seat)
        names.insert(entries.key_of_name(seat));
    return names;
}

GamePart part_beginning_with(const TableEntries& entries, const EntryGame& game) {
    return part_at_start(entries, {game.rounds.front(), std::to_address(entries.all().end())});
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
          below_(part_beginning_with(entries, game)),
          sizes_{above.first_cards, above.last_cards, entries.cards(first_)} {
        for (std::size_t seat = 0; seat < entries.layout.players(); ++seat) {
            if (const auto last = above.last_totals.find(entries.key_of_name(seat));
                last != above.last_totals.end())
                totals_.add(last->second, entries.own(first_, seat, Column::total).number.value_or(0));
        }
    }

    [[nodiscard]] GameBreak verdict() const {
        if (has_another(Column::game)) return GameBreak::begins;
        if (above_.shares_its_rounds_with(entries_, game_)) return GameBreak::unclear;
        return entries_.layout.has(Column::round) ? by_round_numbers() : by_other_signs();
    }

private:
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
        if (has_another(Column::date)) return GameBreak::begins;
        if (names_ != above_.names)
            return has_only_new_players() && sizes_.step() == 1 && !sizes_.start_again() ? GameBreak::unclear
                                                                                         : GameBreak::begins;
        if (const auto found = by_caption_of_a_small_table()) return *found;
        if (totals_start_again()) return GameBreak::begins;
        for (const auto& [cell, place] :
             entries_.grid.line(entries_.layout.names_line()).within(entries_.layout.within)) {
            if (const auto& label = cell->label(); label && label->counts != Column::cards)
                return label->counts == Column::round && label->number > 1 ? GameBreak::none
                                                                           : GameBreak::begins;
        }
        const GameBreak found = sizes_.step() ? by_hand_sizes() : by_running_totals();
        if (found == GameBreak::begins) return found;
        return break_by_scores(above_.played, below_, entries_.layout).value_or(found);
    }

    [[nodiscard]] bool has_only_new_players() const {
        return std::ranges::find_first_of(names_, above_.names) == names_.end();
    }

    /// Whether the first running totals are just the first points, although the game above had some.
    [[nodiscard]] bool totals_start_again() const {
        return !has_no_totals(entries_, first_) && entries_.totals_follow(first_, nullptr) &&
               std::ranges::any_of(above_.last_totals, [](const auto& each) { return each.second != 0; });
    }

    [[nodiscard]] Caption caption_above() const {
        Caption caption;
        for (const SheetLine& line : entries_.grid.from(above_.end)) {
            if (line.index >= entries_.layout.names_line()) break;
            caption.add(line.within(entries_.layout.within));
        }
        return caption;
    }

    /// Whether a caption says so, or a line of totals adds up the points on both sides of the headings.
    [[nodiscard]] bool may_be_the_next_page() const {
        if (entries_.layout.score_role() != Column::points || above_.played.has_totals()) return false;
        return caption_above().has_word_for_a_page ||
               what_totals_add_up(above_.played, below_, entries_.layout).both_parts;
    }

    [[nodiscard]] bool has_only_ranks() const {
        const Range ranks{1, count_of(names_)};
        return game_.rounds.size() == 1 && std::ranges::all_of(below_.players, [&](const auto& each) {
                   return ranks.holds(each.second.sum_of_scores());
               });
    }

    /// A few bare lines below a longer game are more likely its last rounds than a game. They may also be its
    /// totals.
    [[nodiscard]] bool may_be_a_short_last_page() const {
        constexpr int most_rounds = 3;
        const int rounds = count_of(game_.rounds);
        if (rounds > most_rounds || rounds >= above_.rounds || above_.played.has_totals() ||
            entries_.layout.has_tricks() || !entries_.label(*first_.line).empty() ||
            has_number_of_another_game() || has_title_of_another_day() ||
            (caption_above().has_word_for_sums && !caption_above().has_word_for_a_round && has_only_ranks()))
            return false;
        if (entries_.layout.has(Column::total))
            return rounds == 1 && totals_.may_go_on() && !totals_.stand_still() &&
                   !entries_.layout.has(Column::bid);
        return !above_.played.adds_up_to_first_line_of(below_);
    }

    [[nodiscard]] GameBreak by_running_totals() const {
        if (may_be_a_short_last_page() || may_be_the_next_page()) return GameBreak::unclear;
        if (!totals_.may_go_on()) return GameBreak::begins;
        if (game_.rounds.size() == 1)
            return entries_.layout.lines_per_entry > 1 || entries_.layout.has(Column::bid)
                       ? GameBreak::none
                       : GameBreak::begins;
        const bool are_near_zero =
            !totals_.clearly_go_on() || could_be_first_totals(entries_, first_, game_.rounds);
        return are_near_zero ? GameBreak::unclear : GameBreak::none;
    }

    [[nodiscard]] GameBreak by_hand_sizes() const {
        if (sizes_.step() > 1) return GameBreak::begins;
        if (has_number_of_another_game() || has_title_of_another_day())
            return totals_.clearly_go_on() ||
                           what_totals_add_up(above_.played, below_, entries_.layout).both_parts
                       ? GameBreak::unclear
                       : GameBreak::begins;
        if (game_.rounds.size() == 1) {
            if (sizes_.step() == 1 || above_.rounds == above_.tables) return GameBreak::none;
            // A game that begins with the same size twice may end so, with its last round on a new page.
            if (above_.played.repeats_its_first_size()) return by_sums();
        }
        if (sizes_.start_again()) return GameBreak::begins;
        if (entries_.layout.has(Column::total))
            return totals_.may_go_on() ? GameBreak::none : GameBreak::begins;
        return sizes_.step() == 1 ? GameBreak::none : by_sums();
    }

    /// Whether nobody gains or loses more in the first line than a hand usually scores.
    [[nodiscard]] bool could_be_next_round() const {
        return std::ranges::all_of(below_.players, [this](const auto& each) {
            const auto& [name, player] = each;
            const auto last = above_.last_totals.find(std::string(name));
            const std::int64_t before = last != above_.last_totals.end() ? last->second : 0;
            return player.hands.empty() || std::abs(player.hands.front().points - before) <= most_for_a_round;
        });
    }

    /// For a game that has had a table for each round. One answer from the user holds for all its tables.
    [[nodiscard]] std::optional<GameBreak> by_caption_of_a_small_table() const {
        if (game_.rounds.size() > 1 || above_.rounds != above_.tables || has_title_of_another_day())
            return std::nullopt;
        const TableLayout& layout = entries_.layout;
        const GameBreak as_answered = above_.was_joined ? GameBreak::none : GameBreak::unclear;
        const Caption caption = caption_above();
        if (caption.numbers.round == 1)
            return above_.rounds > 1 ? std::optional(GameBreak::begins) : std::nullopt;
        // Some call each round a game. With no bids, it is more likely a game's totals.
        if (!caption.is_of_a_round())
            return has_number_of_another_game() && layout.has(Column::bid) ? std::optional(as_answered)
                                                                           : std::nullopt;
        if (layout.has_tricks()) return std::nullopt;
        // The "rounds" of a league are whole games, which have no bids and hardly ever a total like a miss.
        const bool are_rounds = layout.has(Column::bid) ||
                                (above_.played.begins_with_points_of_a_round() && could_be_next_round());
        return are_rounds && caption.numbers.round == above_.rounds + 1 ? GameBreak::none : as_answered;
    }

    /// Hands that go down and then up again may be two halves or two games.
    [[nodiscard]] GameBreak by_sums() const {
        const AddedUp added_up = what_totals_add_up(above_.played, below_, entries_.layout);
        if (added_up.both_parts == added_up.later_alone) return GameBreak::unclear;
        return added_up.both_parts ? GameBreak::none : GameBreak::begins;
    }

    /// Whether the column for this role has another value than it has above the headings.
    [[nodiscard]] bool has_another(Column role) const {
        const Cell& label = entries_.shared(first_, role);
        const auto above = above_.labels.find(role);
        if (label.blank || above == above_.labels.end()) return false;
        return role == Column::date ? !are_on_same_day(label.text, above->second->text)
                                    : label.key != above->second->key;
    }

    [[nodiscard]] bool has_title_of_another_day() const {
        const auto date = date_above(entries_.grid, entries_.layout, above_.end);
        return date && above_.date && date != above_.date;
    }

    /// Whether a title such as "Game 2" stands above the headings.
    [[nodiscard]] bool has_number_of_another_game() const {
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
    std::set<std::string> names_;
    GamePart below_;
    SizesAcrossBreak sizes_;
    TotalsAcrossBreak totals_;
};

}  // namespace

void GameAbove::end_with(const TableEntries& entries, const EntryGame& game) {
    names = keys_of_names(entries);
    last_cards = entries.cards(*game.rounds.back());
    end = entries.end();
    was_joined = was_joined || (tables > 0 && game.rounds.front()->mark);
    ++tables;
    rounds += count_of(game.rounds);
    for (const Column role : {Column::game, Column::date}) {
        if (const Cell& label = entries.shared(*game.rounds.front(), role); !label.blank)
            labels[role] = &label;
    }
    played.forget_totals();
    for (const TableEntry* round : game.rounds) played.add_round(entries, *round);
    if (game.totals != nullptr) played.add_totals(entries, *game.totals);
    last_totals.clear();
    for (std::size_t seat = 0; seat < entries.layout.spots(Column::total).size(); ++seat)
        last_totals[entries.key_of_name(seat)] =
            entries.own(*game.rounds.back(), seat, Column::total).number.value_or(0);
}

const TableEntry* GameAbove::sums_among_rounds_of(const TableEntries& entries, const EntryGame& game) const {
    if (entries.layout.score_role() != Column::points || rounds < 2 || game.rounds.size() < 2 ||
        entries.layout.has(Column::round) || entries.layout.has(Column::cards))
        return nullptr;
    GamePart below;
    for (const TableEntry* round : game.rounds) below.add_round(entries, *round);
    const TableEntry* sums = nullptr;
    if (played.adds_up_to_last_line_of(below)) sums = game.rounds.back();
    if (played.adds_up_to_first_line_of(below)) sums = game.rounds.front();
    return sums != nullptr && !sums->mark ? sums : nullptr;
}

bool GameAbove::shares_its_rounds_with(const TableEntries& entries, const EntryGame& game) const {
    return std::ranges::none_of(keys_of_names(entries),
                                [this](const std::string& name) { return names.contains(name); }) &&
           seem_to_share_their_rounds(played, part_beginning_with(entries, game));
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
    return HeadingsJudge(entries, game, *above).verdict();
}

}  // namespace ohhell
