#include "model/cards/card.hpp"

#include <algorithm>

#include "model/rules/hand_plan.hpp"
#include "model/rules/playable.hpp"
#include "model/text.hpp"

namespace ohhell {

std::string PlayingCard::index() const {
    switch (rank) {
        case Rank::jack: return "J";
        case Rank::queen: return "Q";
        case Rank::king: return "K";
        case Rank::ace: return "A";
        default: return std::to_string(static_cast<int>(rank));
    }
}

std::string PlayingCard::code() const {
    return index() + letter_of(suit);
}

std::optional<PlayingCard> parse_card(std::string_view typed) {
    std::string wanted = text::fold(typed);
    if (const auto ten = wanted.find('t'); ten != std::string::npos) wanted.replace(ten, 1, "10");
    for (const StandardSuit suit : standard_suits) {
        for (int rank = static_cast<int>(Rank::two); rank <= static_cast<int>(Rank::ace); ++rank) {
            const PlayingCard card{static_cast<Rank>(rank), suit};
            const std::string index = text::fold(card.index());
            const std::string symbol(symbol_of(suit));
            if (wanted == text::fold(card.code()) || wanted == index + symbol || wanted == symbol + index)
                return card;
        }
    }
    return std::nullopt;
}

bool uses_standard_cards(const Rules& rules) {
    constexpr int standard_deck = 52;
    const auto is_standard = [](const std::string& suit) { return Trump{suit}.standard_suit().has_value(); };
    const int cards = deck_size(rules, usual_table(rules)).value_or(0) / rules.table.decks;
    return rules.table.suits.size() == standard_suits.size() &&
           std::ranges::all_of(rules.table.suits, is_standard) &&
           (cards <= standard_deck || cards % standard_deck == 0);
}

}  // namespace ohhell
