#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/game/attendance.hpp"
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

/// The latest round whose dealer the table chose: the first round, a round that somebody else dealt, or one
/// that was dealt again. It keeps its dealer when seats change. Each later deal moves on from the one before.
struct ChosenDeal {
    RoundNumber round = round_at(0);
    /// Who was to deal that round when somebody first asked to sit it out. If that player is the one who sat
    /// out, coming back gives them the deal again.
    std::optional<Participant> dealer_before_sit_outs{};

    bool operator==(const ChosenDeal&) const = default;
};

/// A game at one moment. Only apply() changes it.
struct Game {
    Rules rules;
    /// In the order first seated. A Participant is an index into this list.
    std::vector<Player> players{};
    /// Who sits at the table, clockwise.
    std::vector<Participant> seats{};
    /// Those who have left but keep their place in the ranking.
    std::vector<Participant> still_ranked{};
    /// Played, in play and to come. Each round to come already has its players and its dealer.
    std::vector<Round> rounds{};
    /// The table has stopped the game, even if rounds are left.
    bool ended = false;
    Attendance attendance{};
    ChosenDeal chosen_deal{};
    /// Who came back, if that was the latest Event. They cannot come back twice in a row.
    std::optional<Participant> just_came_back{};
    /// The table has said which rounds are left, so a target adds no more.
    bool last_round_fixed = false;
    /// Only for the sheet's margin. The rules read the fields above.
    std::vector<Event> events{};

    [[nodiscard]] const Player& player(Participant who) const { return players.at(index_of(who)); }
    [[nodiscard]] const std::string& name_of(Participant who) const { return player(who).name.text(); }
    [[nodiscard]] bool has(Participant who) const { return index_of(who) < players.size(); }
    [[nodiscard]] std::vector<Participant> participants() const;
    [[nodiscard]] bool is_seated(Participant who) const;
    /// Whether they are ranked by their total. Anybody else has left, and ranks after all who are.
    [[nodiscard]] bool is_ranked(Participant who) const;

    [[nodiscard]] const Round& round(RoundNumber number) const { return rounds.at(index_of(number)); }
    [[nodiscard]] bool has(RoundNumber number) const { return index_of(number) < rounds.size(); }

    /// The round in play; nothing once the game is finished.
    [[nodiscard]] std::optional<RoundNumber> current_round() const;
    /// The closed round that came last before the one in play, or before the end.
    [[nodiscard]] std::optional<RoundNumber> previous_round() const;
    /// The first round that a change to the table affects: the round in play if it has no bid yet, or else
    /// the next. That round need not exist.
    [[nodiscard]] RoundNumber next_deal() const;
    [[nodiscard]] int rounds_played() const;
    /// A game copied from paper without its rounds. Each total is held as a starting score.
    [[nodiscard]] bool totals_only() const { return rounds.empty(); }
    [[nodiscard]] bool finished() const { return !current_round(); }
    [[nodiscard]] bool ended_early() const { return ended && rounds_played() < count_of(rounds); }

    bool operator==(const Game&) const = default;
};

}  // namespace ohhell
