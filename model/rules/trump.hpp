#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ohhell {

enum class StandardSuit : std::uint8_t { spades, hearts, diamonds, clubs };

/// A suit by the name that the rules give it, or no trump at all.
struct Trump {
    std::string name = "none";

    [[nodiscard]] bool is_none() const { return name == "none"; }
    /// Nothing for no trump, and for the suits of other decks.
    [[nodiscard]] std::optional<StandardSuit> standard_suit() const;

    bool operator==(const Trump&) const = default;
};

[[nodiscard]] std::string_view symbol_of(StandardSuit suit);
/// The capital that stands for the suit in a typed card, as in "10H".
[[nodiscard]] char letter_of(StandardSuit suit);

/// Every suit, then no trump.
[[nodiscard]] std::vector<Trump> trump_choices(const std::vector<std::string>& suits);

/// Whether it is one of the trump_choices().
[[nodiscard]] bool is_trump_of(const std::vector<std::string>& suits, const Trump& trump);

/// The trump that a person means by "Hearts", "heart", "H", "♥" or "no trump".
[[nodiscard]] std::optional<Trump> find_trump(const std::vector<std::string>& suits, std::string_view typed);

}  // namespace ohhell
