#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "db/formats/layouts/game_breaks.hpp"
#include "db/formats/layouts/layout.hpp"

namespace ohhell {

/// What the lines above some hands say about them.
struct Caption {
    /// 2 for "Game 2".
    std::optional<int> game{};
    /// 3 for "Round 3", "R3" or a bare 3.
    std::optional<int> round{};
    /// Whether it has something that belongs to one round, as "7 cards" and "Trump: hearts" have.
    bool describes_a_round = false;
    /// As it is written.
    std::optional<std::string> date{};
    bool is_followed_by_headings = false;

    /// Takes in one more line. Where two lines disagree, the later one counts.
    void add(std::span<const PlacedCell> line);

    [[nodiscard]] bool is_of_a_round() const { return round || describes_a_round; }
};

/// Finds where games begin by the captions, in a list of hands that has no column for the round.
class CaptionedGames {
public:
    explicit CaptionedGames(const TableLayout& layout) : layout_(layout) {}

    /// Takes the next hand, and tells whether it begins another game. `caption` is from the lines since the
    /// hand before, and `told` is the user's word on this line, if any.
    [[nodiscard]] GameBreak take_hand(const std::string& player, const Caption& caption,
                                      std::optional<GameBreak> told);

    /// For a game that is known to begin by other signs. Call it before that game's first hand is taken.
    void begin_game() { game_ = {}; }

private:
    struct GameSoFar {
        /// Has what was said last of the game's number, its date and its round.
        Caption caption{};
        /// Rounds may be numbered from 0, or go on from another page.
        int number_of_first_round = 1;
        int rounds = 0;
        std::map<std::string, int> hands_of_player{};
    };

    [[nodiscard]] GameBreak break_at(const Caption& caption) const;

    const TableLayout& layout_;
    GameSoFar game_;
    /// What the user said of a small table whose caption told nothing. It holds for the later ones too.
    GameBreak at_bare_headings_ = GameBreak::unclear;
};

}  // namespace ohhell
