#include "db/formats/recognition/lists_as_rounds.hpp"

#include <algorithm>

#include "db/formats/layouts/captions.hpp"
#include "model/limits.hpp"
#include "model/rules/short_games.hpp"

namespace ohhell {
namespace {

/// A way to read a table that looks like a list of games as the rounds of one.
struct AsRounds {
    TableLayout layout;
    /// By how much its scores must be likelier as those of rounds, for it to be proposed.
    double least_evidence = 0;
};

/// What has a date or a game's number beside it, or nothing at all, may still be rounds.
std::vector<AsRounds> readings_as_rounds(TableLayout layout, const SheetGrid& grid) {
    if (std::ranges::any_of(layout.not_players, is_word_for_rounds)) return {};
    const bool lacks_rounds = layout.each == EntryKind::hand && !layout.has(Column::round);
    layout.counts_rounds = lacks_rounds;
    if (!lacks_rounds) layout.each = EntryKind::round;
    std::vector<AsRounds> readings{{layout, 2 * clear_lead}};
    // Some call each round a game.
    if (!layout.has(Column::game) || layout.has(Column::date)) return readings;
    layout.change_role(Column::game, Column::round);
    layout.counts_rounds = false;
    readings.push_back({layout, 1});
    // Numbers that fall may be the hand sizes.
    const Spot first = layout.spots(Column::round).front();
    if (lacks_rounds || grid.at(first).number <= grid.at({first.line + 1, first.place}).number ||
        grid.at(first).number > limits::max_cards)
        return readings;
    layout.change_role(Column::round, Column::cards);
    readings.push_back({layout, 1});
    return readings;
}

enum class ListIs : std::uint8_t { games, unclear, rounds };

/// Short games have totals as low as a round's points, and a few of them can fit a scoring by chance. So it
/// takes a long list, in which nearly every figure speaks for rounds, to read them as rounds unasked.
ListIs weigh_list(const Judgement& as_rounds) {
    constexpr double lead_beyond_doubt = 4 * clear_lead;
    constexpr double lead_for_each_figure = 0.5;
    const double lead = as_rounds.evidence_for_scores - evidence_of_short_games(as_rounds.scores);
    if (lead < 0) return ListIs::games;
    const bool is_clear =
        lead >= std::max(lead_beyond_doubt, lead_for_each_figure * count_of(as_rounds.scores));
    return is_clear && as_rounds.has_four_rounds ? ListIs::rounds : ListIs::unclear;
}

}  // namespace

bool is_captioned_as_a_round(const SheetGrid& grid, const TableLayout& list) {
    return list.each == EntryKind::hand &&
           is_name_of_a_round(grid.at({list.first_line - 2, list.spots(Column::player).front().place}));
}

std::vector<Proposal> proposals_as_rounds(const TableLayout& list, const SheetGrid& grid, ScoresAre said,
                                          const TryLayout& try_layout) {
    const bool is_captioned = is_captioned_as_a_round(grid, list);
    std::vector<Proposal> proposals;
    for (const auto& [layout, least_evidence] : readings_as_rounds(list, grid)) {
        auto proposal = try_layout(layout);
        if (!proposal || proposal->judgement.has_one_round || proposal->judgement.has_unclear_lines) continue;
        Judgement& judgement = proposal->judgement;
        // Figures of one digit are no evidence of anything. There, and under such a caption, the user's word
        // must outweigh the list by itself.
        if (said != ScoresAre::unknown &&
            (is_captioned || (judgement.scores_are_small && judgement.has_four_rounds))) {
            judgement.evidence += head_start_of_a_list + 2 * clear_lead;
        } else if (judgement.evidence_for_scores <
                   judgement.evidence_for_whole_games + (is_captioned ? 0 : least_evidence)) {
            continue;
        }
        const ListIs list_is =
            said == ScoresAre::unknown && !is_captioned ? weigh_list(judgement) : ListIs::rounds;
        if (list_is == ListIs::games) continue;
        if (list_is == ListIs::unclear && proposal->questions.empty() && !judgement.has_unclear_breaks)
            proposal->questions.emplace_back(sheet_note::PointsOrTotals{});
        proposals.push_back(std::move(*proposal));
    }
    return proposals;
}

std::optional<Proposal> with_games_as_rounds(const Proposal& games, ScoresAre said,
                                             const TryLayout& try_layout) {
    TableLayout layout = games.layout;
    if (!layout.has_rounds() || !games.judgement.has_one_round || !layout.has(Column::game) ||
        layout.has(Column::round) || layout.has(Column::uuid) || games.judgement.games_are_on_different_days)
        return std::nullopt;
    const auto is_sound = [](const std::optional<Proposal>& tried) {
        return tried && !tried->judgement.has_one_round && !tried->judgement.has_unclear_lines;
    };
    // The numbers may go on from one evening's game to the next. Without them, the dates part the games.
    TableLayout by_dates = layout;
    by_dates.cells.erase(Column::game);
    layout.change_role(Column::game, Column::round);
    auto rounds = games.judgement.has_several_evenings ? try_layout(by_dates) : std::nullopt;
    if (!is_sound(rounds)) rounds = try_layout(layout);
    if (!rounds || !is_sound(rounds)) return std::nullopt;
    if (games.judgement.has_several_evenings)
        rounds->questions.emplace_back(
            sheet_note::TwoReadings{sheet_note::TwoReadings::About::figures,
                                    address_of(games.layout.spots(Column::game).front(), layout.rounds)});
    const Judgement& judgement = rounds->judgement;
    const double of_games =
        std::max(judgement.evidence_for_whole_games, evidence_of_short_games(judgement.scores));
    const bool are_like_rounds =
        judgement.tricks_add_up || judgement.evidence_for_scores >= of_games + clear_lead;
    // Figures of one digit are no evidence either way.
    const bool may_be_rounds = are_like_rounds || (judgement.scores_are_small && layout.score_role());
    if (!may_be_rounds) return std::nullopt;
    if (said == ScoresAre::unknown && !are_like_rounds)
        rounds->questions.emplace_back(sheet_note::PointsOrTotals{});
    return rounds;
}

}  // namespace ohhell
