#include "db/formats/recognition/proposals.hpp"

#include <algorithm>

#include "db/formats/recognition/lists_as_rounds.hpp"
#include "db/formats/recognition/questions.hpp"
#include "db/formats/recognition/sums_so_far.hpp"
#include "db/formats/recognition/unknown_scores.hpp"
#include "db/formats/recognition/won_and_lost.hpp"

namespace ohhell {
namespace {

TableLayout layout_with(const Frame& frame, const Roles& roles) {
    TableLayout layout = frame.layout;
    for (const auto& [role, slot] : roles) {
        if (slot == nullptr) continue;
        layout.cells[role] = slot->spots;
        if (slot->part) layout.in_one_cell.at(*slot->part) = role;
    }
    // With no tricks, nothing shows whether the points already include a bonus or a penalty.
    for (const Column extra : {Column::bonus, Column::adjustment}) {
        if (!layout.has_tricks() && !layout.is_export()) layout.cells.erase(extra);
    }
    if (layout.each == EntryKind::game && layout.has_tricks()) layout.each = EntryKind::round;
    return layout;
}

/// In a list of games, small figures beside the totals are no bids.
bool takes_places_for_bids(const Roles& roles, const Judgement& judgement) {
    const Slot* bid = slot_for(roles, Column::bid);
    return bid != nullptr && !bid->heading && slot_for(roles, Column::tricks) == nullptr &&
           !judgement.has_later_hands;
}

/// Whether what is taken for the tricks may be something else. `score` may be null.
bool may_be_no_tricks(const Slot& tricks, const Slot* score, const Roles& roles, const Judgement& judgement,
                      const TableLayout& layout) {
    if (is_headed(&tricks, Column::tricks)) {
        // One round cannot show that its tricks add up. It is checked once any other worksheets have been
        // joined to it.
        const bool is_checked_later = judgement.has_one_round && score == nullptr;
        const bool may_add_up = judgement.tricks_add_up && !tricks.contents.are_all_within(1, 1);
        return may_be_flags(&tricks, slot_for(roles, Column::bid)) && judgement.has_a_bid_above_one &&
               !may_add_up && !is_checked_later;
    }
    if (!judgement.tricks_add_up) return true;
    // Under some unknown heading, seat numbers or marks for a made bid may add up as tricks do.
    const bool may_be_marks = tricks.contents.are_all_within(0, 1) && judgement.has_a_bid_above_one;
    return !tricks.title.empty() && !layout.has(Column::cards) && is_headed_as_score(score) &&
           (may_be_marks || !judgement.made_bids_pay);
}

/// Whether the arithmetic bears out every role that no heading gives.
bool is_borne_out(const Roles& roles, const Judgement& judgement, const TableLayout& layout) {
    const Slot* tricks = slot_for(roles, Column::tricks);
    const Slot* score = slot_for(roles, layout.has(Column::points) ? Column::points : Column::total);
    const bool score_is_headed = is_headed_as_score(score);
    const bool score_is_explained = judgement.evidence_for_scores >= clear_lead || judgement.made_bids_pay;
    const Slot* points = slot_for(roles, Column::points);
    if (layout.lines_per_entry > 1 && points != nullptr && is_subtotal_word(points->title)) return false;
    if (!judgement.totals_follow_points &&
        !(score_is_headed && is_headed_as_score(slot_for(roles, Column::total))))
        return false;
    if (tricks == nullptr) {
        const bool lists_totals = layout.each == EntryKind::hand && !layout.has_rounds();
        return score_is_headed || score_is_explained ||
               (!lists_totals && (score == nullptr || !score->part || !score->contents.are_small()));
    }
    // Under such plain headings, an empty cell means that the round is still open.
    const bool is_plain = layout.each == EntryKind::hand && tricks->contents.has_figures();
    if (judgement.lacks_tricks && !is_plain && (score != nullptr || layout.each != EntryKind::hand))
        return false;
    if (may_be_no_tricks(*tricks, score, roles, judgement, layout)) return false;
    // A second line of small figures may as well be the next round.
    const bool may_be_next_round =
        layout.lines_per_entry > 1 && judgement.scores_are_small && layout.has(Column::bid) &&
        layout.spots(Column::bid).front().line == layout.spots(Column::tricks).front().line;
    if (score != nullptr && !score_is_headed && (!score_is_explained || may_be_next_round)) return false;
    return is_headed(slot_for(roles, Column::bid), Column::bid) ||
           (score != nullptr ? score_is_explained : judgement.bids_are_like_bids);
}

/// Where a round takes several lines, a line of figures may be left unread only if it has a label. Unlabelled
/// figures that are too large to be counts must be read, even if others on their line are.
bool leaves_a_line_unread(const Frame& frame, const Roles& roles) {
    return frame.layout.lines_per_entry > 1 && std::ranges::any_of(frame.slots, [&](const Slot& slot) {
               const auto is_on_its_line = [&](const auto& given) {
                   return given.second != nullptr &&
                          given.second->spots.front().line == slot.spots.front().line;
               };
               if (!slot.contents.are_figures() || slot.heading) return false;
               if (slot.title.empty() && !slot.contents.are_small())
                   return std::ranges::count(roles, &slot, &Roles::value_type::second) == 0;
               return (slot.title.empty() || !slot.contents.are_small()) &&
                      std::ranges::none_of(roles, is_on_its_line);
           });
}

/// Whether it is headed like "Final bid", and has a figure for every hand and not just for the changes.
bool has_final_bids(const Slot& slot, const Frame& frame) {
    const auto has_more_bids = [&](const Slot& other) {
        return is_headed(&other, Column::bid) && other.contents.numbers.size() > slot.contents.numbers.size();
    };
    return heads_a_changed_bid(slot.title) && std::ranges::none_of(frame.slots, has_more_bids);
}

double evidence_of_headings(const Frame& frame, const Roles& roles) {
    constexpr double against_an_unread_figure = -0.5;
    double evidence = frame.evidence;
    // Bids are written first, so they seldom stand below the scores.
    const Slot* bid = slot_for(roles, Column::bid);
    const Slot* points = slot_for(roles, Column::points);
    if (bid != nullptr && !bid->heading && points != nullptr &&
        bid->spots.front().line > points->spots.front().line)
        evidence -= evidence_of_a_heading;
    for (const Slot& slot : frame.slots) {
        const auto given = std::ranges::find(roles, &slot, &Roles::value_type::second);
        if (given == roles.end()) {
            evidence += against_an_unread_figure * count_of(slot.contents.numbers);
        } else if (given->first == Column::bid && has_final_bids(slot, frame)) {
            // Where the figures say nothing, the later of two bids counts.
            evidence += evidence_of_a_heading + 1;
        } else if (is_headed(&slot, given->first) ||
                   (is_headed(&slot, Column::score) && is_score(given->first))) {
            evidence += evidence_of_a_heading;
        }
    }
    return evidence;
}

/// Whether the layout takes a table's only scores for something other than the user has said.
bool goes_against(ScoresAre scores, const Roles& roles, const TableLayout& layout) {
    if (scores == ScoresAre::unknown || layout.has_tricks() ||
        (layout.has(Column::points) && layout.has(Column::total)))
        return false;
    if (is_headed(slot_for(roles, layout.score_role().value_or(Column::total)), Column::total))
        return !layout.has(Column::total);
    return layout.has_rounds() && layout.has(Column::points) != (scores == ScoresAre::points);
}

/// Has the reader try the layout. Nothing if the figures do not bear it out.
std::optional<Proposal> proposal_of(const Frame& frame, const Roles& roles, const TableLayout& layout,
                                    const SheetGrid& grid, CellPool& pool, ScoresAre scores) {
    if ((!layout.has_tricks() && !layout.score_role()) || goes_against(scores, roles, layout) ||
        leaves_a_line_unread(frame, roles) || mixes_points_and_totals(grid, layout))
        return std::nullopt;
    const TableReading reading =
        read_table(grid, layout, pool, {layout.first_line, layout.first_line + lines_in_a_sample});
    if (takes_sums_for_games(grid, layout, reading.end)) return std::nullopt;
    const Column score = layout.score_role().value_or(Column::score);
    const ScoreHeading heading =
        is_headed_as_score(slot_for(roles, score)) || may_head_running_totals(slot_for(roles, Column::total))
            ? ScoreHeading::present
            : ScoreHeading::none;
    Proposal proposal{layout, judge(reading, layout, heading)};
    const AreScores verdict_on_scores = are_scores(frame, roles, reading);
    if (reading.tables.empty() || takes_places_for_bids(roles, proposal.judgement) ||
        verdict_on_scores == AreScores::no ||
        (!layout.is_export() && !is_borne_out(roles, proposal.judgement, layout)))
        return std::nullopt;
    const bool are_said_to_run =
        scores == ScoresAre::running_totals || (scores == ScoresAre::unknown && reading.right_sums == 0 &&
                                                is_headed(slot_for(roles, score), Column::total));
    if (are_said_to_run && proposal.judgement.points_pass_for_totals) return std::nullopt;
    proposal.judgement.evidence += evidence_of_headings(frame, roles);
    proposal.has_headed_scores = is_headed_as_score(slot_for(roles, score));
    proposal.is_as_headed = scores != ScoresAre::unknown || is_headed(slot_for(roles, score), score);
    proposal.questions = questions_about(proposal, {frame, roles, reading, grid}, scores);
    if (verdict_on_scores == AreScores::unclear)
        proposal.questions.emplace_back(sheet_note::TwoReadings{
            sheet_note::TwoReadings::About::figures, address_of(layout.spots(score).front(), layout.rounds)});
    // Columns of points won and lost bring a question. The preview shows the likeliest answer.
    if (const auto columns = find_won_and_lost(frame, grid, layout);
        columns && says_points_are_lost(*columns->heading_of_lost))
        proposal.layout = columns->in_place_of_figures(layout);
    return proposal;
}

bool is_headed_final_score(const Roles& roles, const TableLayout& layout) {
    const Slot* total = slot_for(roles, layout.score_role().value_or(Column::total));
    return total != nullptr && is_among("finalscore endstand eindstand", total->title);
}

}  // namespace

std::vector<Proposal> proposals_for(const Frame& frame, const SheetGrid& grid, CellPool& pool,
                                    ScoresAre scores) {
    std::vector<Proposal> proposals;
    for (const Roles& roles : role_choices(frame)) {
        TableLayout layout = layout_with(frame, roles);
        const bool could_be_games =
            layout.each == EntryKind::round && !layout.has_tricks() && !layout.has(Column::cards);
        if (scores == ScoresAre::whole_games && could_be_games) {
            layout.each = EntryKind::game;
            layout.cells.erase(Column::round);
        }
        const bool lists_games = !layout.has_rounds();
        // A whole game has only a total, so other scores are left unread. Our exports have an empty column of
        // points.
        const bool has_totals_alone =
            layout.has(Column::total) && (!layout.has(Column::points) || layout.is_export());
        const TryLayout try_layout = [&](const TableLayout& tried) {
            return proposal_of(frame, roles, tried, grid, pool, scores);
        };
        const bool may_be_rounds = scores != ScoresAre::whole_games;
        if (auto as_it_looks = !lists_games || has_totals_alone ? try_layout(layout) : std::nullopt) {
            if (lists_games) as_it_looks->judgement.evidence += head_start_of_a_list;
            auto as_rounds =
                may_be_rounds ? with_games_as_rounds(*as_it_looks, scores, try_layout) : std::nullopt;
            proposals.push_back(std::move(as_rounds ? *as_rounds : *as_it_looks));
        }
        if (lists_games && may_be_rounds && !is_headed_final_score(roles, layout))
            std::ranges::move(proposals_as_rounds(layout, grid, scores, try_layout),
                              std::back_inserter(proposals));
    }
    return proposals;
}

}  // namespace ohhell
