#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/game/game_log.hpp"
#include "model/game/referee.hpp"
#include "model/game/scoreboard.hpp"

namespace ohhell::test {

/// The first four seats, clockwise. Later ones are Eli, Fay, Gus and so on down the alphabet.
inline constexpr Participant ann = participant_at(0);
inline constexpr Participant ben = participant_at(1);
inline constexpr Participant cy = participant_at(2);
inline constexpr Participant dee = participant_at(3);

using Numbers = std::vector<int>;

[[nodiscard]] std::vector<Name> names(int players);
[[nodiscard]] const Rules& preset(std::string_view id);
/// The rules of a rules file; throws if it is refused.
[[nodiscard]] Rules house_rules(std::string_view toml);

/// Whether the hook held in this round, and the player bid last.
[[nodiscard]] bool was_hooked(const Game& game, const Round& round, Participant who);

/// A game played through the referee, so that a test reads like a score sheet:
///
///     Table table(preset("short"), 3);
///     table.round("0/0 0/1 0/0");  // bid/tricks of Ann, Ben and Cy
///     CHECK(table.totals() == Numbers{10, 0, 10});
///
/// Numbers are given and returned in the order first seated. A move that is refused throws.
class Table {
public:
    /// The last seat deals first, so Ann bids first.
    Table(const Rules& rules, int players);
    Table(const Rules& rules, int players, Participant first_dealer);
    Table(const Rules& rules, std::vector<Entry> entries);

    void play(const Move& move);
    /// Why the referee refuses the move; throws if it does not.
    [[nodiscard]] Refusal refusal(const Move& move) const;
    void append(const Entry& entry);
    void undo() { append(Undo{}); }
    void redo() { append(Redo{}); }

    // In the round in play. Several numbers are entered in bidding order.
    void bid(Participant who, int number) { play(Enter{now(), who, Phase::bid, number}); }
    void took(Participant who, int number) { play(Enter{now(), who, Phase::tricks, number}); }
    void bids(const Numbers& numbers) { enter(Phase::bid, numbers); }
    void tricks(const Numbers& numbers) { enter(Phase::tricks, numbers); }
    void call(Participant who, const std::string& name, int value = 1) {
        play(MakeCall{now(), who, name, value});
    }
    void trump(const std::string& suit) { play(CallTrump{now(), Trump{suit}}); }
    /// A whole round. "2/2+30" has 30 bonus points, "-/2" has no bid, and "-" is not dealt in. Tricks that
    /// fall short as the rules allow are let stand.
    void round(std::string_view row);
    void rounds(const std::vector<std::string_view>& rows);

    /// The move that writes this row over a round.
    [[nodiscard]] WriteRound correction(int number, std::string_view row) const;

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] const GameLog& log() const { return log_; }
    [[nodiscard]] const Game& game() const { return log_.game(); }
    [[nodiscard]] RoundNumber now() const;
    [[nodiscard]] const Round& current() const { return game().round(now()); }
    [[nodiscard]] Numbers hand_sizes() const;
    [[nodiscard]] Numbers totals() const;
    [[nodiscard]] bool has_foul(RoundNumber number) const {
        return ohhell::has_foul(game(), Scoreboard(game()), number);
    }
    /// The bids that this player may not make in the round in play.
    [[nodiscard]] Numbers forbidden(Participant who) const;
    [[nodiscard]] Numbers ranks() const;
    /// What a closed round brought those who played it.
    [[nodiscard]] Numbers points(int number) const;

private:
    void enter(Phase phase, const Numbers& numbers);

    std::vector<Entry> entries_;
    GameLog log_;
};

}  // namespace ohhell::test
