#include "app/present/words/card_words.hpp"

#include "app/present/words/tr.hpp"

namespace ohhell {
namespace {

std::string why_it_wins(TrickVerdict::Reason reason, StandardSuit suit) {
    switch (reason) {
        using enum TrickVerdict::Reason;
        case only_trump: return tr("It is the only trump.");
        case highest_trump: return tr("It is the highest trump.");
        case only_of_suit_led:
            return tr("{} were led, and nobody followed suit or trumped.", suit_name(suit));
        case highest_of_suit_led: break;
    }
    return tr("{} were led, nobody trumped, and it is the highest of them.", suit_name(suit));
}

}  // namespace

std::string suit_name(StandardSuit suit) {
    switch (suit) {
        case StandardSuit::spades: return tr("Spades");
        case StandardSuit::hearts: return tr("Hearts");
        case StandardSuit::diamonds: return tr("Diamonds");
        case StandardSuit::clubs: break;
    }
    return tr("Clubs");
}

std::string card_name(PlayingCard card) {
    return card.index() + std::string(symbol_of(card.suit));
}

std::string card_problem_text(const CardProblem& problem) {
    if (problem.kind == CardProblem::Kind::no_such_card)
        return tr("{} is not a card. Write the rank and then the suit, as in 7S, 10H, QD or AC.",
                  in_quotes(problem.found));
    return trn("With {} deck, {} cannot come twice.", "With {} decks, {} cannot come so often.",
               problem.decks, problem.found);
}

std::string reason_text(const TrickVerdict& verdict, PlayingCard winner) {
    return joined({why_it_wins(verdict.reason, winner.suit),
                   verdict.first_of_equals ? tr("Of two equal cards, the first wins.") : ""},
                  " ");
}

std::string follow_text(StandardSuit led, const Cards& held) {
    std::vector<std::string> following;
    for (const PlayingCard& card : held) {
        if (card.suit == led) following.push_back(card_name(card));
    }
    if (following.empty())
        return tr("{} were led and you have none, so you may play anything, trump or not.", suit_name(led));
    return tr("{} were led, so you must follow with {}.", suit_name(led), any_of(following));
}

}  // namespace ohhell
