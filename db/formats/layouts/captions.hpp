#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "db/formats/layouts/game_breaks.hpp"
#include "db/formats/layouts/layout.hpp"

namespace ohhell {

/// The numbers that a caption or a worksheet's name begins with, as in "Game 2 - Round 1 (hearts)" and "R3".
struct CaptionNumbers {
    std::optional<int> game{};
    std::optional<int> round{};
};
[[nodiscard]] CaptionNumbers numbers_in_caption(const Cell& caption);

/// Whether it is like "Round 2" or "R2", and says nothing more.
[[nodiscard]] bool is_name_of_a_round(const Cell& name);

/// What the lines above some hands say about them.
struct Caption {
    CaptionNumbers numbers{};
    /// As it is written.
    std::optional<std::string> date{};
    bool has_word_for_a_game = false;
    /// As "7 cards", "Dealer: Ann" and "Last round" have.
    bool has_word_for_a_round = false;
    /// As "Totals" and "Final ranking" have.
    bool has_word_for_sums = false;
    /// As "Page 2" and "Continued" have.
    bool has_word_for_a_page = false;
    bool is_followed_by_headings = false;

    /// Takes in one more line. Where two lines disagree, the later one counts.
    void add(std::span<const PlacedCell> line);

    [[nodiscard]] bool is_of_a_round() const { return numbers.round || has_word_for_a_round; }
};

/// Finds where games begin by the captions, in a list of hands that has no column for the round.
class CaptionedGames {
public:
    /// `is_headed_total` tells whether the scores stand under a word such as "Total".
    CaptionedGames(const TableLayout& layout, bool is_headed_total)
        : layout_(layout), is_headed_total_(is_headed_total) {}

    /// Takes the next hand, and tells whether it begins another game. `caption` is from the lines since the
    /// hand before, and `told` is how the user has marked this line, if at all.
    [[nodiscard]] GameBreak take_hand(const std::string& player, const Caption& caption,
                                      std::optional<GameBreak> told);

    /// For a game that is known to begin by other signs. Call it before that game's first hand is taken.
    void begin_game() { game_ = {}; }

private:
    struct GameSoFar {
        CaptionNumbers last_numbers{};
        std::optional<std::string> date{};
        /// Rounds may be numbered from 0, or go on from another page.
        int number_of_first_round = 1;
        int rounds = 0;
        std::map<std::string, int> hands_of_player{};
    };

    [[nodiscard]] GameBreak break_at(const Caption& caption, const std::string& player) const;
    [[nodiscard]] bool may_call_a_round_a_game(const Caption& next) const;
    [[nodiscard]] bool may_have_been_a_whole_game(const Caption& next) const;

    const TableLayout& layout_;
    bool is_headed_total_;
    GameSoFar game_;
    /// Whether the user said that a small table is a whole game or a round. One answer holds for all.
    GameBreak answer_for_small_tables_ = GameBreak::unclear;
};

}  // namespace ohhell
