#pragma once

#include <compare>
#include <optional>
#include <vector>

#include "model/game/game.hpp"

namespace ohhell {

/// What one closed round did for one player.
struct HandScore {
    /// With bonus, streak and adjustment.
    Points points = 0;
    /// The part of `points` that a completed streak brought.
    Points streak_points = 0;
    Points total = 0;

    bool operator==(const HandScore&) const = default;
};

struct Standing {
    Participant who{};
    Points total = 0;
    /// Equal results share a rank: 1, 1, 3.
    int rank = 1;
    int rounds_played = 0;
    int bids_made = 0;
    /// Bids made in a row towards a streak; negative for bids missed.
    int run = 0;
    /// Bids made in a row, now and at best, whether or not the rules have streaks.
    int made_in_a_row = 0;
    int longest_run = 0;

    bool operator==(const Standing&) const = default;
};

/// What decides a rank. The greater is ahead.
struct Merit {
    /// Whoever has left ranks after all who stayed, unless they keep their place.
    bool is_ranked = true;
    /// Negated where the lowest total wins.
    Points total = 0;
    /// 0 unless it breaks ties.
    int bids_made = 0;

    auto operator<=>(const Merit&) const = default;
};

[[nodiscard]] Merit merit_of(const Game& game, const Standing& standing);

/// All that follows from a game's closed rounds.
class Scoreboard {
public:
    /// Throws DamagedLog if the rules cannot score a hand, which the referee never lets happen.
    explicit Scoreboard(const Game& game);

    /// Nothing if the round is not closed or the player sat it out.
    [[nodiscard]] const std::optional<HandScore>& score(RoundNumber round, Participant who) const {
        return rounds_.at(index_of(round)).at(index_of(who));
    }
    [[nodiscard]] const Standing& standing(Participant who) const { return standings_.at(index_of(who)); }
    /// Best first; those who share a rank keep the order in which they were seated.
    [[nodiscard]] std::vector<Standing> ranking() const;
    [[nodiscard]] std::vector<Participant> leaders() const;

    /// What this player's hand in the round in play will score if the round closes as it stands.
    [[nodiscard]] std::optional<Points> prospect(const Game& game, Participant who) const;

    /// How its player would stand if the round in play closed with this hand in it.
    [[nodiscard]] Standing standing_after(const Game& game, const Hand& hand) const;

    bool operator==(const Scoreboard&) const = default;

private:
    std::vector<std::vector<std::optional<HandScore>>> rounds_;
    std::vector<Standing> standings_;
};

}  // namespace ohhell
