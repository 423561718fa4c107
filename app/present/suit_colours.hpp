#pragma once

#include "app/present/colours.hpp"
#include "model/rules/trump.hpp"
#include "model/text.hpp"

namespace ohhell {

[[nodiscard]] inline bool is_red(std::optional<StandardSuit> suit) {
    return suit == StandardSuit::hearts || suit == StandardSuit::diamonds;
}

/// A card is white in both themes.
[[nodiscard]] inline ColourRole colour_on_card(std::optional<StandardSuit> suit) {
    return is_red(suit) ? ColourRole::card_red : ColourRole::card_black;
}

/// A suit that is named for a colour has it.
[[nodiscard]] inline ColourRole colour_on_card(const Trump& trump) {
    // In the order of the players' colours.
    constexpr std::array<std::string_view, 7> colours{"blue",   "orange", "green", "pink",
                                                      "yellow", "purple", "red"};
    const auto* found = std::ranges::find(colours, text::fold(trump.name));
    return found != colours.end() ? fill_of(static_cast<PlayerColour>(found - colours.begin()))
                                  : colour_on_card(trump.standard_suit());
}

}  // namespace ohhell
