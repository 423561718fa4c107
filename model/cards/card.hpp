#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/rules/rules.hpp"

namespace ohhell {

/// From 2 to 10 as printed, and the court cards above.
enum class Rank : std::uint8_t { two = 2, ten = 10, jack, queen, king, ace };

/// One of the standard deck's 52.
struct PlayingCard {
    Rank rank{};
    StandardSuit suit{};

    /// "10H", as it is typed.
    [[nodiscard]] std::string code() const;
    /// "10" or "Q"
    [[nodiscard]] std::string index() const;

    bool operator==(const PlayingCard&) const = default;
};

inline constexpr std::array standard_suits{StandardSuit::spades, StandardSuit::hearts, StandardSuit::diamonds,
                                           StandardSuit::clubs};

/// "10H", "th", "Q♦" or "♦Q".
[[nodiscard]] std::optional<PlayingCard> parse_card(std::string_view typed);

/// Whether the rules play with standard decks, or with the higher cards of one.
[[nodiscard]] bool uses_standard_cards(const Rules& rules);

}  // namespace ohhell
