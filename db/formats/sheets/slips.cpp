#include "db/formats/sheets/slips.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <span>

#include "model/rules/common_formulas.hpp"

namespace ohhell {
namespace {

bool are_rare(const Game& game, const ScoreComparison& comparison) {
    constexpr int fewest_hands = 6;
    constexpr int hands_for_another_slip = 25;
    const int hands = comparison.hands[0] + comparison.hands[1];
    std::set<RoundNumber> rounds;
    std::array<int, 2> slips{};
    for (const ScoreSlip& slip : comparison.slips) {
        rounds.insert(slip.round);
        ++slips.at(game.round(slip.round).hand_of(slip.who)->made() ? 1 : 0);
    }
    // Bids of 0 alone do not show what a trick is worth.
    const auto is_a_made_trick = [](const Hand& hand) { return hand.made() && hand.bid > 0; };
    const auto slips_in_made_tricks = std::ranges::count_if(comparison.slips, [&](const ScoreSlip& slip) {
        return is_a_made_trick(*game.round(slip.round).hand_of(slip.who));
    });
    std::ptrdiff_t made_tricks = 0;
    for (const Round& round : game.rounds) made_tricks += std::ranges::count_if(round.hands, is_a_made_trick);
    // Many houses score the hands of one card in a way of their own.
    const auto has_one_card = [&](RoundNumber round) { return game.round(round).cards == 1; };
    if (rounds.size() > 1 && std::ranges::all_of(rounds, has_one_card)) return false;
    return hands >= fewest_hands && 3 * slips_in_made_tricks <= made_tricks &&
           count_of(comparison.slips) <= 1 + hands / hands_for_another_slip &&
           rounds.size() == comparison.slips.size() && 3 * slips[0] <= comparison.hands[0] &&
           3 * slips[1] <= comparison.hands[1];
}

/// Whether another hand has the same bid and tricks, and scores what the rules give this one. If
/// not, the rules may be the ones that are wrong.
bool is_scored_rightly_elsewhere(const ScoreSlip& slip, const Game& game, const Scoreboard& board,
                                 const ScoreComparison& comparison) {
    const Hand& own = *game.round(slip.round).hand_of(slip.who);
    const Points points = board.score(slip.round, slip.who).value().points;
    for (std::size_t i = 0; i < game.rounds.size(); ++i) {
        for (const Hand& hand : game.rounds[i].hands) {
            const auto& score = board.score(round_at(i), hand.who);
            const auto is_this_hand = [&](const ScoreSlip& other) {
                return other.round == round_at(i) && other.who == hand.who;
            };
            if (score && score->points == points && hand.bid == own.bid && hand.tricks == own.tricks &&
                std::ranges::none_of(comparison.slips, is_this_hand))
                return true;
        }
    }
    return false;
}

/// Many houses double a last round or a blind bid.
bool is_doubled(const ScoreSlip& slip, const Scoreboard& board, ScoreReading reading) {
    const Points points = board.score(slip.round, slip.who).value().points;
    return (*slip.row)[reading.column].number == std::int64_t{slip.computed} + points;
}

/// A round whose size stands out from those on both sides may have the slip in its tricks, and the right
/// points.
bool has_odd_hand_size(const Game& game, RoundNumber number) {
    const std::size_t at = index_of(number);
    if (at == 0 || at + 1 >= game.rounds.size()) return false;
    const auto [lower, higher] = std::minmax(game.rounds[at - 1].cards, game.rounds[at + 1].cards);
    return !Range{lower - 1, higher + 1}.holds(game.rounds[at].cards);
}

/// Whether several hands score too much by the same amount, each after more made bids in a row.
bool may_be_for_streaks(const std::vector<ScoreSlip>& slips, const Game& game) {
    constexpr std::size_t shortest_streak = 3;
    const auto ends_a_streak = [&](const ScoreSlip& slip) {
        const auto is_made = [&](const Round& round) {
            return round.hand_of(slip.who) != nullptr && round.hand_of(slip.who)->made();
        };
        const auto so_far = std::span(game.rounds).first(index_of(slip.round) + 1);
        return slip.excess > 0 && slip.excess == slips.front().excess && so_far.size() >= shortest_streak &&
               std::ranges::all_of(so_far.last(shortest_streak), is_made);
    };
    return slips.size() > 1 && std::ranges::all_of(slips, ends_a_streak);
}

/// Whether a column that is not read has something unusual in this row: a figure where most rows have none,
/// or another than the bid where most have the bid. It may be a changed bid or the like, which explains the
/// points.
bool has_figure_of_its_own(const SheetRow& row, const SheetRows& game) {
    struct Counts {
        int figures = 0;
        int not_zero = 0;
        /// In this player's rows.
        int same_as_bid = 0;
    };
    std::map<const Cell*, Counts> by_heading;
    int own_rows = 0;
    for (const SheetRow* each : game) {
        const bool is_own = (*each)[Column::player].key == row[Column::player].key;
        own_rows += is_own ? 1 : 0;
        for (const auto& [heading, cell] : each->others) {
            if (!cell->number) continue;
            Counts& counts = by_heading[heading];
            ++counts.figures;
            counts.not_zero += cell->number != 0 ? 1 : 0;
            counts.same_as_bid += is_own && cell->number == (*each)[Column::bid].number ? 1 : 0;
        }
    }
    return std::ranges::any_of(row.others, [&](const OtherCell& other) {
        const auto figure = other.cell->number;
        const Counts& counts = by_heading[other.heading];
        return figure && (2 * (figure == 0 ? counts.figures : counts.not_zero) < count_of(game) ||
                          (figure != row[Column::bid].number && 3 * counts.same_as_bid >= 2 * own_rows));
    });
}

/// A penalty may be written with a minus or without.
bool differs_by(const ScoreSlip& slip, const Cell& figure) {
    return slip.excess && (figure.number == slip.excess || figure.number == -*slip.excess);
}

/// Whether each figure under the heading, other than 0, is the difference in a hand on its line.
bool has_only_differences(const Cell& heading, const std::vector<ScoreSlip>& slips, const SheetRows& rows) {
    return std::ranges::all_of(rows, [&](const SheetRow* row) {
        const Cell& figure = row->under(heading.text);
        const auto is_its_slip = [&](const ScoreSlip& slip) {
            return slip.row->line == row->line && differs_by(slip, figure);
        };
        return figure.number.value_or(0) == 0 || std::ranges::any_of(slips, is_its_slip);
    });
}

}  // namespace

bool may_follow_a_rule_for_totals(const ScoreSlip& slip, const Game& game, const Scoreboard& board,
                                  ScoreReading reading) {
    const auto has_played = [&](const Round& round) { return round.hand_of(slip.who) != nullptr; };
    const auto earlier = std::span(game.rounds).first(index_of(slip.round));
    // A difference of a point or two is more likely a slip.
    const bool joins = reading.running && std::abs(slip.excess.value_or(0)) > 2 && !earlier.empty() &&
                       std::ranges::none_of(earlier, has_played);
    const bool stops_at_zero =
        reading.running ? (*slip.row)[reading.column].number == 0
                        : slip.excess == -std::int64_t{board.score(slip.round, slip.who).value().total};
    return joins || (stops_at_zero && slip.excess > 0);
}

bool follow_from_unread_figures(const std::vector<ScoreSlip>& slips, const SheetRows& rows) {
    std::set<const Cell*> headings;
    const auto follows = [&](const ScoreSlip& slip) {
        return std::ranges::any_of(slip.row->others, [&](const OtherCell& other) {
            if (!differs_by(slip, *other.cell) || !heads_extra_points(other.heading->text)) return false;
            if (!headings.contains(other.heading) && has_only_differences(*other.heading, slips, rows))
                headings.insert(other.heading);
            return headings.contains(other.heading);
        });
    };
    return !slips.empty() && std::ranges::all_of(slips, follows);
}

bool has_unread_penalties(const SheetTable& table) {
    // By the line, what the missed bids cost. A column of penalties may only repeat that.
    std::set<std::pair<int, std::int64_t>> costs;
    for (const SheetRow& row : table.rows) {
        if (const auto points = row[Column::points].number; points < 0)
            costs.emplace(row.line, -std::int64_t{points.value_or(0)});
    }
    return std::ranges::any_of(table.rows, [&](const SheetRow& row) {
        return std::ranges::any_of(row.others, [&](const OtherCell& other) {
            const std::int64_t figure = std::abs(std::int64_t{other.cell->number.value_or(0)});
            return figure != 0 && !costs.contains({row.line, figure}) && heads_penalties(other.heading->text);
        });
    });
}

bool is_unusual(const ScoringRules& scoring) {
    return std::ranges::count(common_formulas(Outcome::made), scoring.made) == 0 ||
           std::ranges::count(common_formulas(Outcome::missed), scoring.missed) == 0 || scoring.made_zero ||
           scoring.missed_zero || scoring.too_many || scoring.too_few;
}

bool may_fit_by_chance(const ScoringRules& scoring, const ScoreComparison& comparison) {
    constexpr int enough_hands = 16;
    const bool is_in_doubt =
        comparison.reading.column == Column::score || comparison.reading.is_second_choice;
    return is_in_doubt && is_unusual(scoring) && comparison.hands[0] + comparison.hands[1] < enough_hands;
}

bool are_mistakes(const ScoreComparison& comparison, const Game& game, const Scoreboard& board,
                  const SheetRows& rows, RulesAre rules) {
    const bool is_doubtful_guess = rules == RulesAre::guessed && is_unusual(game.rules.scoring);
    // An unusual scoring can be made to fit all but one of a few hands, whatever their points are.
    constexpr int fewest_hands_for_a_guess = 12;
    if (is_doubtful_guess && comparison.hands[0] + comparison.hands[1] < fewest_hands_for_a_guess)
        return false;
    const auto may_be_a_rule = [&](const ScoreSlip& slip) {
        // Many houses have a rule of their own for making a bid of 0, or of 10 or more.
        const Hand& hand = *game.round(slip.round).hand_of(slip.who);
        const bool needs_another_hand =
            is_doubtful_guess || (hand.made() && (hand.bid == 0 || hand.bid >= 10));
        constexpr int least_large_bonus = 20;
        const bool is_large = rules == RulesAre::guessed && slip.excess >= least_large_bonus;
        const bool may_have_a_bonus =
            (game.rules.scoring.bonus != BonusRule::none || is_doubtful_guess || is_large) && hand.made() &&
            slip.excess > 0 && (*slip.row)[Column::bonus].empty();
        return may_have_a_bonus || (*slip.row)[Column::adjustment].number.value_or(0) != 0 ||
               ((*slip.row)[Column::cards].blank && has_odd_hand_size(game, slip.round)) ||
               is_doubled(slip, board, comparison.reading) ||
               may_follow_a_rule_for_totals(slip, game, board, comparison.reading) ||
               has_figure_of_its_own(*slip.row, rows) ||
               (needs_another_hand && !is_scored_rightly_elsewhere(slip, game, board, comparison));
    };
    return are_rare(game, comparison) && !may_be_for_streaks(comparison.slips, game) &&
           std::ranges::none_of(comparison.slips, may_be_a_rule);
}

}  // namespace ohhell
