#include "db/formats/recognition/questions.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "db/formats/layouts/joined_headings.hpp"
#include "db/formats/recognition/lists_as_rounds.hpp"
#include "db/formats/recognition/unclear_kind_of_score.hpp"
#include "db/formats/recognition/unclear_length_of_round.hpp"
#include "db/formats/recognition/won_and_lost.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

/// Whether these figures can safely be skipped, because the scores have a plain heading of their own. Running
/// totals include any bonus. Beside points, figures that nearly every hand has are no bonus, unless some are
/// below 0.
bool is_only_beside_headed_scores(const Slot& slot, const Roles& roles) {
    if (slot.title.empty() || slot.heading || heads_extra_points(slot.title)) return false;
    if (heads_a_statistic(slot.title) && std::ranges::any_of(roles | std::views::values, is_headed_as_score))
        return true;
    const Slot* points = slot_for(roles, Column::points);
    const bool is_in_nearly_every_hand =
        points != nullptr &&
        4 * std::ranges::count_if(slot.contents.cells, [](const Cell* cell) { return cell->number != 0; }) >=
            3 * std::ssize(points->contents.cells);
    return is_headed(slot_for(roles, Column::total), Column::total) ||
           (is_headed(points, Column::points) && is_in_nearly_every_hand &&
            (is_aside_word(slot.title) || slot.contents.are_all_within(0, std::numeric_limits<int>::max())));
}

/// Whether the players have figures here that are not read, and that suggest another layout.
bool is_wrongly_unread(const Slot& slot, const Roles& roles, const Proposal& proposal) {
    const TableLayout& layout = proposal.layout;
    if (!slot.contents.has_figures() || std::ranges::count(roles, &slot, &Roles::value_type::second) > 0)
        return false;
    if (layout.each == EntryKind::hand)
        return slot.title.empty() && !layout.has_tricks() && !slot.contents.number_the_lines();
    if (is_only_beside_headed_scores(slot, roles)) return false;
    if (slot.title.empty()) return layout.lines_per_entry > 1 || !slot.contents.are_small();
    if (layout.names_in_headings && !slot.heading && !slot.contents.are_small() && !layout.has(Column::bid) &&
        !(layout.has(Column::points) && layout.has(Column::total)))
        return true;
    const auto has_same_title = [&](const auto& given) {
        return given.second != nullptr && given.second->title == slot.title;
    };
    return !proposal.judgement.tricks_add_up && std::ranges::any_of(roles, has_same_title);
}

/// Whether the scores are taken from bare numbers, and from cells such as "2/1" that mostly begin with too
/// little for a made bid. Those cells may have the bid and the tricks of a miss, and not its score.
bool may_score_missed_bids(const Slot& score, const SheetGrid& grid) {
    if (score.part != 0U) return false;
    int pairs = 0;
    int low_pairs = 0;
    int bare = 0;
    for (const SheetLine& line : grid.lines) {
        if (line.index < score.spots.front().line) continue;
        for (const Spot spot : score.spots) {
            const Cell& cell = line.at(spot.place);
            bare += cell.number ? 1 : 0;
            if (cell.parts.empty() || !cell.part(1).count()) continue;
            ++pairs;
            low_pairs += Range{0, least_pay - 1}.holds(cell.part(0).number.value_or(-1)) ? 1 : 0;
        }
    }
    return 2 * low_pairs > pairs && bare > count_of(score.spots);
}

/// Whether a list has its totals from a column such as "So far", and leaves one such as "Final" unread.
bool may_be_half_time(const Slot& score, const Trial& trial, const TableLayout& layout) {
    return layout.each == EntryKind::hand && !layout.has_rounds() && is_subtotal_word(score.title) &&
           std::ranges::any_of(trial.frame.slots, [&](const Slot& other) {
               return is_sum_word(other.title) && !is_subtotal_word(other.title) &&
                      other.contents.has_figures() && !layout.reads(other.spots.front());
           });
}

/// Bare zeros among cells such as "2/1" may be bids that were made. The tricks add up with or without them.
std::vector<SheetNoteKind> doubts_about_bare_zeros(const Trial& trial, const TableLayout& layout) {
    std::vector<SheetNoteKind> doubts;
    if (!layout.part_of(Column::tricks) || trial.reading.tables.empty()) return doubts;
    for (const sheet_note::UnclearColumn& doubt : trial.frame.doubts) {
        const auto has_a_trick = [&](const SheetRow& hand) {
            return hand[Column::player].text == doubt.heading && hand[Column::tricks].number > 0;
        };
        if (std::ranges::none_of(trial.reading.tables.front().rows, has_a_trick)) doubts.emplace_back(doubt);
    }
    return doubts;
}

/// The figures that are left unread, and may belong to the game.
std::vector<SheetNoteKind> doubts_about_figures(const Trial& trial, const Proposal& proposal) {
    const Frame& frame = trial.frame;
    const Roles& roles = trial.roles;
    const TableLayout& layout = proposal.layout;
    // If the tricks add up to the written hand sizes, nobody is missing and nobody is too many. But among
    // columns with no headings, some may add up by chance.
    const bool tricks_are_known =
        layout.each == EntryKind::hand || is_headed(slot_for(roles, Column::tricks), Column::tricks);
    if (layout.has(Column::cards) && proposal.judgement.tricks_add_up && tricks_are_known)
        return doubts_about_bare_zeros(trial, layout);
    // Where each player's columns have headings, a word such as "Pot" is no player by itself.
    const Slot* figures = slot_for(roles, layout.score_role().value_or(Column::tricks));
    const bool players_have_headings = layout.names_in_headings && figures != nullptr && figures->heading;
    std::vector<SheetNoteKind> doubts;
    for (const sheet_note::UnclearColumn& doubt : frame.doubts) {
        if (!players_have_headings || !may_be_aside_word(doubt.heading)) doubts.emplace_back(doubt);
    }
    for (const Slot& slot : frame.slots) {
        if (is_wrongly_unread(slot, roles, proposal))
            doubts.emplace_back(sheet_note::UnclearColumn{"", address_of(slot.spots.front(), layout.rounds)});
    }
    if (layout.score_role() && figures != nullptr &&
        (may_score_missed_bids(*figures, trial.grid) || may_be_half_time(*figures, trial, layout)))
        doubts.emplace_back(sheet_note::TwoReadings{sheet_note::TwoReadings::About::figures,
                                                    address_of(figures->spots.front(), layout.rounds)});
    return doubts;
}

/// Whether the points may be only the tricks, and these figures the reward for making a bid.
bool may_reward_made_bids(const Slot& slot, const Roles& roles) {
    const Slot* points = slot_for(roles, Column::points);
    return points != nullptr && points->contents.are_all_within(0, largest_usual_count) && !slot.heading &&
           std::ranges::count(slot.contents.numbers, 0) > 0 &&
           slot.contents.are_all_within(0, most_for_a_round) &&
           std::ranges::none_of(slot.contents.numbers, is_below_pay);
}

/// Whether the players have figures here that may be added to their points, or taken from them.
bool may_be_extra_points(const Slot& slot, const Roles& roles, const TableLayout& layout) {
    const std::vector<int>& figures = slot.contents.numbers;
    if (slot.title.empty() || std::ranges::count(figures, 0) == std::ssize(figures) ||
        &slot == slot_for(roles, Column::points))
        return false;
    if (heads_extra_points(slot.title) || may_reward_made_bids(slot, roles)) return true;
    if (is_only_beside_headed_scores(slot, roles)) return false;
    const auto is_no_count = [](int figure) { return figure < 0 || figure > limits::max_cards; };
    return layout.each == EntryKind::round &&
           std::ranges::count(roles, &slot, &Roles::value_type::second) == 0 && !is_headed_as_score(&slot) &&
           !is_aside_word(slot.title) && std::ranges::any_of(figures, is_no_count);
}

/// Whether there is a line of sums, and it has just the points added up.
bool sums_have_only_points(const TableReading& reading) {
    for (const SheetTable& table : reading.tables) {
        std::map<std::pair<int, std::string_view>, std::int64_t> sums;
        for (const SheetRow& row : table.rows) {
            std::int64_t& sum = sums[{row.part, row[Column::player].key}];
            if (row.is_sum() && row[Column::total].number != sum) return false;
            sum += row[Column::points].number.value_or(row[Column::score].number.value_or(0));
        }
    }
    return reading.right_sums > 0;
}

/// The first figures that may be missing from the points. Tricks, running totals or sums would show that.
std::optional<sheet_note::UnclearExtra> extra_points(const Trial& trial, const TableLayout& layout) {
    // Points won, with gaps where points were lost, can pass for running totals.
    const bool has_sure_totals =
        layout.has(Column::total) &&
        (layout.has(Column::points) || layout.has(Column::bid) ||
         is_headed_as_score(slot_for(trial.roles, Column::total)) || trial.reading.right_sums > 0);
    if (!layout.has_rounds() || layout.has_tricks() || has_sure_totals ||
        sums_have_only_points(trial.reading))
        return std::nullopt;
    for (const Slot& slot : trial.frame.slots) {
        if (may_be_extra_points(slot, trial.roles, layout))
            return {{slot.title, address_of(slot.spots.front(), layout.rounds)}};
    }
    // A column that is nearly empty may have been given to no player.
    for (const auto& [spot, heading] : trial.reading.unread) {
        if (heads_extra_points(heading) && trial.grid.at(spot).number != 0)
            return {{heading, address_of(spot, layout.rounds)}};
    }
    return std::nullopt;
}

/// Whether every made bid has the same bonus, and no other hand has any. The rules may already give that.
bool has_bonus_for_making_a_bid(const SheetTable& hands) {
    constexpr int past_chance = 4;
    std::multiset<int> bonuses;
    for (const SheetRow& hand : hands.rows) {
        if (hand.is_sum()) continue;
        const auto bid = hand[Column::bid].number;
        const int bonus = hand[Column::bonus].number.value_or(0);
        if ((bid && bid == hand[Column::tricks].number) != (bonus > 0)) return false;
        if (bonus > 0) bonuses.insert(bonus);
    }
    return count_of(bonuses) >= past_chance && *bonuses.begin() == *bonuses.rbegin();
}

bool has_penalties(const Slot& slot) {
    const std::vector<int>& figures = slot.contents.numbers;
    return std::ranges::count(figures, 0) < std::ssize(figures) && heads_penalties(slot.title);
}

/// With no scores, nothing shows whether a penalty or such a bonus counts, or which of two bids does.
std::vector<SheetNoteKind> doubts_without_scores(const Trial& trial, const TableLayout& layout) {
    if (layout.score_role() || layout.is_export()) return {};
    std::vector<SheetNoteKind> doubts;
    for (const Slot& slot : trial.frame.slots) {
        const std::string address = address_of(slot.spots.front(), layout.rounds);
        const bool is_bonus = &slot == slot_for(trial.roles, Column::bonus);
        const bool is_bid = &slot == slot_for(trial.roles, Column::bid);
        if (is_bonus ? has_bonus_for_making_a_bid(trial.reading.tables.front()) : has_penalties(slot)) {
            doubts.emplace_back(sheet_note::UnclearExtra{slot.title, address});
        } else if (!is_bid && slot.contents.has_figures() && heads_a_changed_bid(slot.title)) {
            doubts.emplace_back(sheet_note::TwoReadings{sheet_note::TwoReadings::About::figures, address});
        }
    }
    // A heading such as "Ann Total" is left without a role if it comes twice.
    const std::vector<std::string> names =
        layout.names_in_headings ? names_in(trial.grid, layout) : std::vector<std::string>();
    const auto scores = std::ranges::find_if(trial.reading.unread, [&](const UnreadPlace& unread) {
        const auto named = name_and_column(unread.heading);
        return named && is_score(named->second) && std::ranges::count(names, named->first) > 0;
    });
    if (scores != trial.reading.unread.end())
        doubts.emplace_back(sheet_note::TwoReadings{sheet_note::TwoReadings::About::figures,
                                                    address_of(scores->first_figure, layout.rounds)});
    return doubts;
}

/// With no tricks, nothing shows that a column headed "Points" is wrong and some other one is right. This
/// gives that column's first cell, if the layout goes by other figures or by totals that do not follow from
/// it.
std::optional<Spot> overruled_points(const Trial& trial, const Proposal& proposal) {
    const TableLayout& layout = proposal.layout;
    if (!layout.has_rounds() || layout.has_tricks() || layout.is_export()) return std::nullopt;
    const bool has_headed_totals = is_headed_as_score(slot_for(trial.roles, Column::total));
    if (!(has_headed_totals ? proposal.judgement.totals_follow_points
                            : proposal.judgement.totals_nearly_all_follow))
        return layout.spots(Column::points).front();
    if (is_headed_as_score(slot_for(trial.roles, Column::points))) return std::nullopt;
    for (const Slot& slot : trial.frame.slots) {
        if (is_headed(&slot, Column::points) && !layout.reads(slot.spots.front()) && !slot.stands_still &&
            slot.contents.has_figures() && !slot.contents.are_all_within(0, least_pay - 1))
            return slot.spots.front();
    }
    if (has_headed_totals) return std::nullopt;
    const auto unread = std::ranges::find_if(trial.reading.unread, [](const UnreadPlace& each) {
        const std::optional<Heading> heading = read_heading(each.heading);
        return heading && heading->column == Column::points;
    });
    // One such column may have the sum of each round.
    const auto is_alike = [&](const UnreadPlace& each) { return each.heading == unread->heading; };
    if (unread == trial.reading.unread.end() || std::ranges::count_if(trial.reading.unread, is_alike) < 2)
        return std::nullopt;
    return unread->first_figure;
}

/// Whether somebody could have bid like this. A team has no bids, and a column of hand sizes has one figure.
bool could_be_a_players_bids(const std::vector<const Cell*>& bids) {
    constexpr std::size_t past_chance = 6;
    if (bids.size() < past_chance) return !bids.empty();
    return bids.front()->number < 3 || std::ranges::count(bids, bids.front()) < std::ssize(bids);
}

/// A name that has scores, but does not bid as the others do.
std::optional<sheet_note::UnclearColumn> player_with_odd_bids(const Trial& trial, const TableLayout& layout) {
    if (layout.each != EntryKind::round || !layout.has(Column::bid) || layout.has_tricks() ||
        trial.reading.tables.empty())
        return std::nullopt;
    std::map<std::size_t, std::vector<const Cell*>> bids_by_seat;
    for (const SheetRow& row : trial.reading.tables.front().rows) {
        auto& bids = bids_by_seat[static_cast<std::size_t>(row[Column::seat].number.value())];
        if (!row[Column::bid].empty()) bids.push_back(&row[Column::bid]);
    }
    for (const auto& [seat, bids] : bids_by_seat) {
        if (could_be_a_players_bids(bids) || seat >= layout.players()) continue;
        const Spot name = layout.spots(Column::player)[seat];
        return {{trial.grid.at(name).text, address_of(name, layout.rounds)}};
    }
    return std::nullopt;
}

}  // namespace

std::vector<SheetNoteKind> questions_about(const Proposal& proposal, const Trial& trial, ScoresAre scores) {
    const auto& [frame, roles, reading, grid] = trial;
    const TableLayout& layout = proposal.layout;
    std::vector<SheetNoteKind> questions = doubts_about_figures(trial, proposal);
    auto extra = extra_points(trial, layout);
    if (const auto columns = find_won_and_lost(frame, grid, layout))
        extra = {columns->heading_of_lost->text, address_of(columns->lost->spots.front(), layout.rounds)};
    if (extra) questions.emplace_back(std::move(*extra));
    for (const Slot& slot : frame.slots) {
        if (has_adjusted_scores(slot, frame) && !layout.reads(slot.spots.front()))
            questions.emplace_back(
                sheet_note::UnclearExtra{slot.title, address_of(slot.spots.front(), layout.rounds)});
    }
    if (const auto points = overruled_points(trial, proposal))
        questions.emplace_back(sheet_note::TwoReadings{sheet_note::TwoReadings::About::figures,
                                                       address_of(*points, layout.rounds)});
    std::ranges::move(doubts_without_scores(trial, layout), std::back_inserter(questions));
    if (auto player = player_with_odd_bids(trial, layout)) questions.emplace_back(std::move(*player));
    // It may be the best of the readings that were tried, and still be wrong.
    const Slot* bid = slot_for(roles, Column::bid);
    if (bid != nullptr && !bid->heading && proposal.judgement.evidence < 0 &&
        reading.report.problem_count == 0)
        questions.emplace_back(sheet_note::TwoReadings{sheet_note::TwoReadings::About::figures,
                                                       address_of(bid->spots.front(), layout.rounds)});
    if (scores != ScoresAre::unknown) return questions;
    if (is_kind_of_score_unclear(proposal, trial)) questions.emplace_back(sheet_note::PointsOrTotals{});
    if (questions.empty() && is_length_of_round_unclear(proposal, trial))
        questions.emplace_back(sheet_note::TwoReadings{sheet_note::TwoReadings::About::lines_per_round});
    return questions;
}

}  // namespace ohhell
