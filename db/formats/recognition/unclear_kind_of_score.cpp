#include "db/formats/recognition/unclear_kind_of_score.hpp"

#include <algorithm>

#include "db/formats/recognition/lists_as_rounds.hpp"

namespace ohhell {
namespace {

bool has_points_as_large_as_games(const Proposal& proposal) {
    const std::vector<Points>& scores = proposal.judgement.scores;
    const auto large = std::ranges::count_if(scores, [](Points score) { return score > most_for_a_round; });
    return !proposal.layout.has(Column::bid) && !proposal.layout.has(Column::total) && large > 0 &&
           (!proposal.judgement.has_four_rounds || 3 * large >= std::ssize(scores));
}

/// Any list has words beside numbers. It takes a heading, a label or some arithmetic to show that they are
/// scores.
bool may_be_no_scores(const Slot* score, const Proposal& proposal, const TableReading& reading) {
    const TableLayout& layout = proposal.layout;
    const bool may_be_totals =
        proposal.judgement.points_pass_for_totals ||
        (proposal.judgement.points_never_fall && !layout.has_tricks() && !is_headed(score, Column::points));
    if ((may_be_totals || proposal.judgement.only_one_total_runs) && reading.right_sums == 0) return true;
    if (layout.has_tricks() || is_headed_as_score(score)) return false;
    const bool is_labelled =
        layout.each == EntryKind::game || layout.has(Column::round) || layout.has(Column::cards);
    // With one line for each game, every kind of score gives the same totals.
    if (proposal.judgement.has_one_round && proposal.judgement.evidence_for_whole_games >= clear_lead)
        return false;
    // Games are added up just as rounds are.
    if (!is_labelled && proposal.judgement.evidence_for_whole_games > proposal.judgement.evidence_for_scores)
        return true;
    if (reading.right_sums > 0) return !is_labelled && has_points_as_large_as_games(proposal);
    if (layout.has_rounds() && (proposal.judgement.scores_could_be_counts ||
                                (proposal.judgement.totals_stand_still && !layout.has(Column::points))))
        return true;
    return !is_labelled && proposal.judgement.evidence_for_scores < clear_lead &&
           !(layout.has(Column::points) && layout.has(Column::total));
}

/// Whether the numbers of the lines may be those of whole games, because the scores are large. Points may be
/// large too, if a heading says that the lines are rounds.
bool may_be_numbered_games(const Proposal& proposal, const SheetGrid& grid) {
    const TableLayout& layout = proposal.layout;
    if (layout.each != EntryKind::round || !layout.has(Column::round) || layout.has(Column::cards))
        return false;
    if (layout.has(Column::total)) return proposal.judgement.totals_start_high;
    const Cell& heading = grid.at({layout.names_line(), layout.spots(Column::round).front().place});
    return (!heading.heading() || may_head_any_number(heading.text)) &&
           !grid.at(layout.spots(Column::round).front()).label() &&
           proposal.judgement.evidence_for_whole_games > proposal.judgement.evidence_for_scores + clear_lead;
}

/// Whether a list of games has totals so low that they may be rounds' points, whatever the scoring.
bool has_only_tiny_games(const Proposal& proposal, const SheetGrid& grid) {
    constexpr std::size_t fewest_totals = 8;
    const TableLayout& layout = proposal.layout;
    const std::vector<Points>& totals = proposal.judgement.scores;
    if (layout.has_rounds() || layout.has(Column::date) ||
        totals.size() < std::max(fewest_totals, 4 * layout.players()))
        return false;
    return is_captioned_as_a_round(grid, layout) ? may_be_one_round(totals)
                                                 : proposal.judgement.scores_are_small;
}

}  // namespace

bool is_kind_of_score_unclear(const Proposal& proposal, const Trial& trial) {
    const Slot* score = slot_for(trial.roles, proposal.layout.score_role().value_or(Column::score));
    return may_be_no_scores(score, proposal, trial.reading) || may_be_numbered_games(proposal, trial.grid) ||
           has_only_tiny_games(proposal, trial.grid);
}

}  // namespace ohhell
