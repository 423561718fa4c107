#include "db/formats/recognition/best_proposal.hpp"

#include <algorithm>

namespace ohhell {
namespace {

bool differ_only_in_kind_of_score(TableLayout one, TableLayout other) {
    for (TableLayout* layout : {&one, &other}) {
        if (layout->has(Column::points) == layout->has(Column::total)) return false;
        layout->change_role(layout->score_role().value(), Column::score);
    }
    return one == other;
}

/// Whether a scoring explains other figures as well, and no heading says which are the scores. An app may
/// list what each hand could have scored, and that fits best of all.
bool has_other_likely_scores(const Proposal& best, const Proposal& rival) {
    const auto role = rival.layout.score_role();
    return best.layout.each == EntryKind::hand && rival.layout.each == EntryKind::hand && role &&
           !best.layout.has_tricks() && !best.has_headed_scores &&
           !best.layout.reads(rival.layout.spots(*role).front()) &&
           rival.judgement.evidence_for_scores >= 2 * clear_lead;
}

/// Whether the rival reads some of the same totals, and has no role for the others.
bool only_doubts_players_of(const Proposal& best, const Proposal& rival) {
    const auto role = best.layout.score_role();
    return role && !rival.questions.empty() && rival.layout.each == best.layout.each &&
           rival.layout.has(*role) && rival.layout.players() < best.layout.players() &&
           std::ranges::includes(best.layout.spots(*role), rival.layout.spots(*role));
}

sheet_note::TwoReadings difference_between(const TableLayout& one, const TableLayout& other) {
    using enum sheet_note::TwoReadings::About;
    if (one.rounds != other.rounds) return {direction};
    if (one.spots(Column::player) != other.spots(Column::player)) return {players};
    if (one.lines_per_entry != other.lines_per_entry || one.first_line != other.first_line ||
        one.each != other.each)
        return {lines_per_round};
    for (const auto& [role, spots] : one.cells) {
        if (other.spots(role) != spots || other.part_of(role) != one.part_of(role))
            return {figures, address_of(spots.front(), one.rounds)};
    }
    return {figures, address_of({one.first_line, one.spots(Column::player).front().place}, one.rounds)};
}

bool comes_near_with_other_kind_of_score(const Proposal& best, const Proposal& rival) {
    constexpr double lead_beyond_doubt = 3 * clear_lead;
    return rival.judgement.results != best.judgement.results &&
           differ_only_in_kind_of_score(best.layout, rival.layout) &&
           best.judgement.evidence - rival.judgement.evidence < lead_beyond_doubt;
}

}  // namespace

std::optional<Proposal> best_of(std::vector<Proposal> proposals) {
    if (proposals.empty()) return std::nullopt;
    std::ranges::stable_sort(proposals, std::greater{},
                             [](const Proposal& each) { return each.judgement.evidence; });
    Proposal best = proposals.front();
    bool kind_of_score_is_open = false;
    for (const Proposal& rival : proposals) {
        if (!best.questions.empty()) break;
        if ((has_clear_lead(best.judgement, rival.judgement) && !has_other_likely_scores(best, rival)) ||
            rival.judgement.results == best.judgement.results || only_doubts_players_of(best, rival))
            continue;
        if (differ_only_in_kind_of_score(best.layout, rival.layout)) {
            // Many head their running totals "Points". So that heading settles a tie, and no more.
            const bool figures_disagree =
                best.layout.has(Column::points) &&
                (rival.judgement.evidence_for_scores > best.judgement.evidence_for_scores + 1 ||
                 best.judgement.points_ignore_bids);
            kind_of_score_is_open = !best.is_as_headed || figures_disagree;
        } else if (!best.layout.has_tricks() ||
                   rival.layout.spots(Column::tricks) != best.layout.spots(Column::tricks) ||
                   rival.layout.spots(Column::bid) != best.layout.spots(Column::bid) ||
                   rival.layout.part_of(Column::bid) != best.layout.part_of(Column::bid)) {
            if (best.is_as_headed && !rival.is_as_headed &&
                rival.layout.spots(Column::player) == best.layout.spots(Column::player))
                continue;
            best.questions.emplace_back(difference_between(best.layout, rival.layout));
            break;
        }
    }
    best.is_sure_of_kind_of_score =
        best.is_as_headed || std::ranges::none_of(proposals, [&](const Proposal& rival) {
            return comes_near_with_other_kind_of_score(best, rival);
        });
    const bool may_be_running_totals =
        best.layout.has_tricks() && best.layout.has(Column::points) && best.judgement.points_never_fall;
    // Whoever reads the games can still tell by the rules, and asks if that fails too.
    if (kind_of_score_is_open || may_be_running_totals)
        best.layout.change_role(best.layout.score_role().value(), Column::score);
    return best;
}

}  // namespace ohhell
