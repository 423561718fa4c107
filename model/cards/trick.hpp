#pragma once

#include <span>
#include <tl/expected.hpp>

#include "model/cards/card.hpp"

namespace ohhell {

using Cards = std::vector<PlayingCard>;

struct CardProblem {
    enum class Kind : std::uint8_t { no_such_card, too_often };
    Kind kind{};
    std::string found;
    int decks = 1;
};

/// Cards separated by spaces or commas. A card may come once for each deck.
[[nodiscard]] tl::expected<Cards, CardProblem> parse_cards(std::string_view typed, int decks);

struct TrickVerdict {
    enum class Reason : std::uint8_t { only_trump, highest_trump, only_of_suit_led, highest_of_suit_led };

    /// Counted from 0 in the order played.
    std::size_t winner = 0;
    Reason reason{};
    /// The same card came again later, and so lost.
    bool first_of_equals = false;
};

/// `played` is not empty. No `trump` means that there is none.
[[nodiscard]] TrickVerdict judge_trick(std::span<const PlayingCard> played,
                                       std::optional<StandardSuit> trump);

/// Follow suit if you can; otherwise play anything.
[[nodiscard]] bool may_play(PlayingCard card, StandardSuit led, std::span<const PlayingCard> held);

}  // namespace ohhell
