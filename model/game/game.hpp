#pragma once

#include <optional>
#include <vector>

#include "model/game/event.hpp"
#include "model/game/round.hpp"
#include "model/name.hpp"
#include "model/rules/rules.hpp"

namespace ohhell {

struct Player {
    Name name;
    Points starting_score = 0;

    bool operator==(const Player&) const = default;
};

/// A game at one moment. It changes only by apply().
struct Game {
    Rules rules;
    /// In the order first seated: a Participant counts in here.
    std::vector<Player> players{};
    /// Who sits at the table, clockwise.
    std::vector<Participant> seats{};
    /// Played, in play and to come.
    std::vector<Round> rounds{};
    /// The table has stopped, whatever the rules would still deal.
    bool ended = false;
    std::vector<Event> events{};

    [[nodiscard]] const Player& player(Participant who) const { return players.at(index_of(who)); }
    [[nodiscard]] const std::string& name_of(Participant who) const { return player(who).name.text(); }
    [[nodiscard]] bool has(Participant who) const { return index_of(who) < players.size(); }
    [[nodiscard]] std::vector<Participant> participants() const;
    [[nodiscard]] bool is_seated(Participant who) const;

    [[nodiscard]] const Round& round(RoundNumber number) const { return rounds.at(index_of(number)); }
    [[nodiscard]] bool has(RoundNumber number) const { return index_of(number) < rounds.size(); }

    /// The round in play; nothing once the game is finished.
    [[nodiscard]] std::optional<RoundNumber> current_round() const;
    /// The closed round that came last before the one in play, or before the end.
    [[nodiscard]] std::optional<RoundNumber> previous_round() const;
    /// Where a change to the table takes hold: the round in play until it has a bid, and then the next.
    /// That round need not exist.
    [[nodiscard]] RoundNumber next_deal() const;
    [[nodiscard]] int rounds_played() const;
    /// A game copied from paper without its rounds. Each total stands as a starting score.
    [[nodiscard]] bool totals_only() const { return rounds.empty(); }
    [[nodiscard]] bool finished() const { return !current_round(); }
    [[nodiscard]] bool ended_early() const { return ended && rounds_played() < count_of(rounds); }

    bool operator==(const Game&) const = default;
};

}  // namespace ohhell
