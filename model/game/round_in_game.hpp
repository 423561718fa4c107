#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/game/round.hpp"
#include "model/game/standing.hpp"

namespace ohhell {

/// A round, together with all else that its formulas can ask about. It refers to the rules and the round that
/// it is given, which must not change while it is in use.
class RoundInGame {
public:
    /// `standings` are by participant, and from before the round.
    RoundInGame(const Rules& rules, RoundNumber number, const Round& round, std::vector<Standing> standings);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const RoundRules& in_force() const { return in_force_; }
    [[nodiscard]] RoundNumber number() const { return number_; }
    [[nodiscard]] const Round& round() const { return round_; }
    [[nodiscard]] const std::vector<Standing>& standings() const { return standings_; }
    /// A score sheet may not say, and the scorer may not have chosen yet.
    [[nodiscard]] bool knows_bidding_order() const;

    // What a formula knows at each moment. Each result refers to this object and to the hand.

    /// Before it is settled who bids. `first` and `last` then go by the seats.
    [[nodiscard]] Situation at_deal(const Hand& hand) const;
    /// Only the bids before this one count.
    [[nodiscard]] Situation at_bid(const Hand& hand, std::optional<int> bid) const;
    [[nodiscard]] Situation at_count(const Hand& hand) const;

private:
    [[nodiscard]] Situation with_place_among(const Hand& hand, const std::vector<const Hand*>& order) const;

    const Rules& rules_;
    RoundRules in_force_;
    RoundNumber number_;
    const Round& round_;
    std::vector<Standing> standings_;
    std::vector<Participant> dealt_in_;
    std::vector<const Hand*> bidders_;
    /// Only if a formula asks for it.
    std::optional<std::string> trump_;
};

/// Sets the names that tell how a player stands among the `rivals`, who may include the player. The result
/// refers to the standings.
void set_standing(Situation& situation, Participant who, const std::vector<Standing>& standings,
                  const std::vector<Participant>& rivals, bool lowest_wins);

}  // namespace ohhell
