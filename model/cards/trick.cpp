#include "model/cards/trick.hpp"

#include <algorithm>

#include "model/text.hpp"

namespace ohhell {

tl::expected<Cards, CardProblem> parse_cards(std::string_view typed, int decks) {
    std::string words = text::tidy(typed);
    std::ranges::replace(words, ',', ' ');
    Cards cards;
    for (const std::string& word : text::split(words, ' ')) {
        if (word.empty()) continue;
        const auto card = parse_card(word);
        if (!card) return tl::unexpected(CardProblem{CardProblem::Kind::no_such_card, word});
        if (std::ranges::count(cards, *card) >= decks)
            return tl::unexpected(CardProblem{CardProblem::Kind::too_often, card->code(), decks});
        cards.push_back(*card);
    }
    return cards;
}

TrickVerdict judge_trick(std::span<const PlayingCard> played, std::optional<StandardSuit> trump) {
    const StandardSuit led = played.front().suit;
    // If two cards are equal the first played wins, and max_element returns the first.
    const auto best = std::ranges::max_element(played, {}, [&](const PlayingCard& card) {
        return std::tuple(card.suit == trump, card.suit == led, card.rank);
    });
    const bool alone = std::ranges::count(played, best->suit, &PlayingCard::suit) == 1;
    using enum TrickVerdict::Reason;
    TrickVerdict verdict{.winner = static_cast<std::size_t>(best - played.begin()),
                         .first_of_equals = std::ranges::count(played, *best) > 1};
    if (best->suit == trump) {
        verdict.reason = alone ? only_trump : highest_trump;
    } else {
        verdict.reason = alone ? only_of_suit_led : highest_of_suit_led;
    }
    return verdict;
}

bool may_play(PlayingCard card, StandardSuit led, std::span<const PlayingCard> held) {
    return card.suit == led || std::ranges::find(held, led, &PlayingCard::suit) == held.end();
}

}  // namespace ohhell
