#pragma once

#include <compare>
#include <optional>
#include <vector>

#include "model/game/game.hpp"
#include "model/game/refusal.hpp"
#include "model/game/running_score.hpp"

namespace ohhell {

/// What decides a rank. The greater is ahead.
struct Merit {
    /// Whoever has left ranks after all who stayed, unless they keep their place.
    bool is_ranked = true;
    /// Whoever is still in ranks before all who are out, and whoever went out later ranks higher.
    int rounds_lasted = 0;
    std::vector<int> rank_values{};
    /// Negated where the lowest total wins. 0 where the rules rank by formulas.
    Points total = 0;
    /// 0 unless it breaks ties.
    int bids_made = 0;

    auto operator<=>(const Merit&) const = default;
};

[[nodiscard]] Merit merit_of(const Game& game, const Standing& standing);

/// All that follows from a game's closed rounds.
class Scoreboard {
public:
    explicit Scoreboard(const Game& game);

    /// Nothing if the round is not closed or the player sat it out.
    [[nodiscard]] const std::optional<HandScore>& score(RoundNumber round, Participant who) const {
        return rounds_.at(index_of(round)).at(index_of(who));
    }
    [[nodiscard]] const Standing& standing(Participant who) const { return standings_.at(index_of(who)); }
    /// Best first; those who share a rank keep the order in which they were seated.
    [[nodiscard]] std::vector<Standing> ranking() const;
    [[nodiscard]] std::vector<Participant> leaders() const;

    /// The house_fouls() of a round that has begun.
    [[nodiscard]] const std::vector<Refusal>& fouls(RoundNumber round) const {
        return fouls_.at(index_of(round));
    }
    /// The `end.rank` formulas that failed for somebody, and so rank nobody.
    [[nodiscard]] const std::vector<SkippedFormula>& skipped_rank_formulas() const {
        return skipped_rank_formulas_;
    }

    /// The round in play, as its formulas see it; or a round that would take its place. The result refers to
    /// both arguments.
    [[nodiscard]] RoundInGame in_play(const Game& game, const Round& round) const;

    /// What this player's hand in the round in play will score if the round closes as it stands. Nothing if
    /// that depends on entries to come.
    [[nodiscard]] std::optional<Points> prospect(const Game& game, Participant who) const;

    /// How its player would stand if the round in play closed with this hand in it.
    [[nodiscard]] Standing standing_after(const Game& game, const Hand& hand) const;

private:
    void rank_by_formulas(const Game& game);

    std::vector<std::vector<Refusal>> fouls_;
    std::vector<SkippedFormula> skipped_rank_formulas_;
    /// As the round in play finds them.
    std::vector<Standing> before_play_;
    std::vector<std::vector<std::optional<HandScore>>> rounds_;
    std::vector<Standing> standings_;
};

/// Whether a bid, a call or the count of tricks stands against the rules, or an entry that they need is
/// missing.
[[nodiscard]] bool has_foul(const Game& game, const Scoreboard& board, RoundNumber number);

}  // namespace ohhell
