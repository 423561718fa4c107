#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "app/present/special_rounds.hpp"
#include "app/present/standings.hpp"
#include "app/present/words/log_words.hpp"
#include "app/session/live_game.hpp"

namespace ohhell {

/// One player's part in one round.
struct ScoreSheetCell {
    enum class State : std::uint8_t { sat_out, not_begun, begun, scored };

    State state = State::sat_out;
    /// Once scored, "✓ 2" or "✗ 1→0". Before that, as much as is in: "…", "2" or "2→1".
    std::string mark{};
    bool deals = false;
    /// The mark is a bid, with no tricks yet.
    bool is_only_a_bid = false;

    // Once scored:
    bool made = false;
    bool has_no_bid = false;
    /// A bonus, a streak, a penalty or a house rule is part of the points.
    bool has_extra_points = false;
    /// The running total.
    Points total = 0;

    [[nodiscard]] ColourRole colour() const {
        if (has_no_bid) return ColourRole::muted;
        return made ? ColourRole::made : ColourRole::missed;
    }
};

struct ScoreSheetRow {
    enum class State : std::uint8_t { closed, in_play, to_come };

    RoundNumber number{};
    State state = State::to_come;
    int cards = 0;
    /// Empty if it is not known.
    std::string trump{};
    bool trump_is_red = false;
    /// Whether `trump` is a suit's symbol, and not letters.
    bool trump_is_symbol = false;
    std::optional<Participant> dealer{};
    bool has_foul = false;
    bool has_skipped_formula = false;
    std::optional<SpecialRound> special{};
    /// The mark of this round's footnote; empty if it has none.
    std::string note_mark{};
    /// By participant.
    std::vector<ScoreSheetCell> cells{};

    /// The hand size, after any marks: "ᵃ ★ 8".
    [[nodiscard]] std::string marked_cards() const;
};

/// A game's score sheet, as the window, the printout and the commands show it.
struct ScoreSheet {
    /// The heading and the foot of each column, by participant.
    std::vector<StandingLine> players;
    std::vector<ScoreSheetRow> rows;
    std::vector<Footnote> notes;

    /// By participant.
    [[nodiscard]] std::vector<PlayerNames> names() const;
};

/// Whether the sheet of a game that was ended early has rows for the rounds that were never played.
enum class UnplayedRounds : std::uint8_t { left_out, shown };

/// `standings` are those of the game.
[[nodiscard]] ScoreSheet score_sheet_of(const Game& game, const Standings& standings,
                                        UnplayedRounds unplayed = UnplayedRounds::left_out);

/// For a screen: it leaves out any secret bids.
[[nodiscard]] ScoreSheet score_sheet_of(const LiveGame& live, const Standings& standings);

/// In a cell, for whoever deals a round to come.
inline constexpr const char* deals_mark = "●";

/// A mark on the sheet, and what it means.
struct LegendEntry {
    Run mark;
    std::string meaning;
};

/// Explains the marks of a bid made and a bid missed, and any other mark that this sheet has.
[[nodiscard]] std::vector<LegendEntry> legend_of(const ScoreSheet& sheet);

}  // namespace ohhell
