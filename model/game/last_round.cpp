#include "model/game/last_round.hpp"

#include <algorithm>
#include <bitset>
#include <functional>
#include <optional>
#include <set>

#include "model/game/bidding.hpp"
#include "model/game/bonus.hpp"
#include "model/game/dealing.hpp"
#include "model/game/scoreboard.hpp"
#include "model/limits.hpp"
#include "model/rules/rule_formulas.hpp"

// Twelve players can share 26 tricks in hundreds of millions of ways, so outcomes are never listed. A set of
// outcomes is described by the numbers of tricks that each player may take, and the one question asked of it
// is whether some of those add up to the hand size.

namespace ohhell {
namespace {

/// Bit n stands for n tricks.
using TrickCounts = std::bitset<limits::max_cards + 1>;
/// By participant.
using Outcomes = std::vector<TrickCounts>;

class LastRound {
public:
    LastRound(const Game& game, const Round& round) : game_(game), round_(round) {
        const Scoreboard board(game);
        for (const Participant who : game.participants()) {
            std::vector<Merit>& merits = merits_.emplace_back();
            if (const Hand* dealt = round.hand_of(who)) {
                Hand hand = *dealt;
                for (int tricks = 0; tricks <= round.cards; ++tricks) {
                    hand.tricks = tricks;
                    merits.push_back(merit_of(game, board.standing_after(game, hand)));
                }
            } else {
                merits.push_back(merit_of(game, board.standing(who)));
            }
            all_.push_back(counts_where(index_of(who), [](const Merit& /*merit*/) { return true; }));
        }
    }

    [[nodiscard]] Need need_of(Participant who) const {
        using enum Need::Kind;
        if (always_wins(who, all_)) return {has_won};
        if (!can_beat_all(who, std::less{}))
            return {can_beat_all(who, std::less_equal{}) ? can_tie : cannot_win};
        const Outcomes making = given_result(all_, who, true);
        if (always_wins(who, making)) return {wins_by_making};
        if (const auto rival = rival_who_must_miss(who, all_)) return {wins_if_rival_misses, *rival};
        if (const auto rival = rival_who_must_miss(who, making))
            return {wins_by_making_if_rival_misses, *rival};
        const bool making_is_enough = is_possible(making) && rivals_of(who, making, std::greater{}).empty();
        return {making_is_enough ? wins_or_ties_by_making : can_win};
    }

    [[nodiscard]] bool can_end_in_a_tie() const {
        for (const Participant who : game_.participants()) {
            for (std::size_t tricks = 0; tricks < merits_[index_of(who)].size(); ++tricks) {
                const Outcomes leading = with_others(who, tricks, std::less_equal{});
                if (!rivals_of(who, leading, std::greater_equal{}).empty()) return true;
            }
        }
        return false;
    }

private:
    /// The numbers of tricks after which this player's merit passes the test.
    [[nodiscard]] TrickCounts counts_where(std::size_t player, const auto& test) const {
        TrickCounts counts;
        for (std::size_t tricks = 0; tricks < merits_[player].size(); ++tricks)
            counts[tricks] = test(merits_[player][tricks]);
        return counts;
    }

    [[nodiscard]] bool is_possible(const Outcomes& outcomes) const {
        const auto cards = static_cast<std::size_t>(round_.cards);
        TrickCounts sums = 1;
        for (const TrickCounts& counts : outcomes) {
            TrickCounts next;
            for (std::size_t tricks = 0; tricks <= cards; ++tricks) {
                if (counts[tricks]) next |= sums << tricks;
            }
            sums = next;
        }
        const auto may_go_to_nobody =
            static_cast<std::size_t>(rules_in_part(game_.rules, round_.place.part).scoring.tricks_short);
        for (std::size_t sum = cards - std::min(cards, may_go_to_nobody); sum <= cards; ++sum) {
            if (sums[sum]) return true;
        }
        return false;
    }

    /// Those of the outcomes in which this player makes their bid, or misses it. None if they have no bid.
    [[nodiscard]] Outcomes given_result(Outcomes outcomes, Participant who, bool made) const {
        TrickCounts wanted;
        if (const Hand* hand = round_.hand_of(who); hand != nullptr && hand->bid) {
            wanted.set(static_cast<std::size_t>(hand->bid.value()));
            if (!made) wanted.flip();
        }
        outcomes[index_of(who)] &= wanted;
        return outcomes;
    }

    /// The outcomes in which `who` takes these tricks, and compare(merit, own merit) holds for everybody
    /// else.
    [[nodiscard]] Outcomes with_others(Participant who, std::size_t tricks, const auto& compare) const {
        const Merit& own = merits_[index_of(who)][tricks];
        Outcomes outcomes;
        for (std::size_t other = 0; other < merits_.size(); ++other)
            outcomes.push_back(counts_where(other, [&](const Merit& merit) { return compare(merit, own); }));
        outcomes[index_of(who)] = TrickCounts().set(tricks);
        return outcomes;
    }

    [[nodiscard]] bool can_beat_all(Participant who, const auto& compare) const {
        for (std::size_t tricks = 0; tricks < merits_[index_of(who)].size(); ++tricks) {
            if (is_possible(with_others(who, tricks, compare))) return true;
        }
        return false;
    }

    /// The other players for whom compare(their merit, that of `who`) holds in at least one of these
    /// outcomes.
    [[nodiscard]] std::set<Participant> rivals_of(Participant who, const Outcomes& outcomes,
                                                  const auto& compare) const {
        std::set<Participant> rivals;
        for (std::size_t tricks = 0; tricks < merits_[index_of(who)].size(); ++tricks) {
            if (!outcomes[index_of(who)][tricks]) continue;
            const Outcomes rivalling = with_others(who, tricks, compare);
            for (const Participant other : game_.participants()) {
                if (other == who || rivals.contains(other)) continue;
                Outcomes narrowed = outcomes;
                for (const Participant player : {who, other})
                    narrowed[index_of(player)] &= rivalling[index_of(player)];
                if (is_possible(narrowed)) rivals.insert(other);
            }
        }
        return rivals;
    }

    /// False if there are no such outcomes, since "wins if" should not rest on something that cannot happen.
    [[nodiscard]] bool always_wins(Participant who, const Outcomes& outcomes) const {
        return is_possible(outcomes) && rivals_of(who, outcomes, std::greater_equal{}).empty();
    }

    /// Somebody who threatens `who` in these outcomes, and whose miss would settle the game.
    [[nodiscard]] std::optional<Participant> rival_who_must_miss(Participant who,
                                                                 const Outcomes& outcomes) const {
        for (const Participant rival : rivals_of(who, outcomes, std::greater_equal{})) {
            if (always_wins(who, given_result(outcomes, rival, false))) return rival;
        }
        return std::nullopt;
    }

    const Game& game_;
    const Round& round_;
    /// By participant, and then by tricks taken. Somebody with no hand can only take none.
    std::vector<std::vector<Merit>> merits_;
    Outcomes all_;
};

bool depends_on_own_tricks_alone(const Rules& rules, const Round& round) {
    return !has_entries_after_play(rules) && !rules.end.out && rules.end.rank.empty() &&
           !awaits_trump(rules, round, Phase::tricks) &&
           !scoring_uses(rules, rules_in_part(rules, round.place.part), {"makers"});
}

}  // namespace

std::vector<Need> last_round_needs(const Game& game) {
    const auto number = game.current_round();
    if (!number || number_of(*number) != count_of(game.rounds) || !game.round(*number).all_in(Phase::bid))
        return {};
    if (is_open_ended(game) || !depends_on_own_tricks_alone(game.rules, game.round(*number))) return {};
    const LastRound round(game, game.round(*number));
    if (game.rules.scoring.tie == TieRule::extra_hands && round.can_end_in_a_tie()) return {};

    std::vector<Need> needs;
    for (const Participant who : game.participants()) needs.push_back(round.need_of(who));
    return needs;
}

}  // namespace ohhell
