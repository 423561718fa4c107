#include <iostream>
#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/present/words/card_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/limits.hpp"

namespace ohhell::cli {
namespace {

Cards cards_in(const std::string& typed, int decks) {
    const auto cards = parse_cards(typed, decks);
    if (!cards) throw Refused(card_problem_text(cards.error()));
    return *cards;
}

}  // namespace

void run(const JudgeTrick& command, const Context& context) {
    const auto trump = find_trump(TableRules().suits, command.trump);
    if (!trump)
        throw Refused(
            tr("{} is not a suit. Give spades, hearts, diamonds, clubs or none.", in_quotes(command.trump)));
    if (command.decks < 1 || command.decks > limits::max_decks)
        throw Refused(tr("--decks runs from 1 to {}.", limits::max_decks));
    const std::string typed = joined(command.cards, " ");
    const Cards played = cards_in(typed, command.decks);
    if (played.empty() || count_of(played) > limits::max_players)
        throw Refused(tr("A trick has from 1 to {} cards.", limits::max_players));
    // Parse the trick and the hand as one list, so that a card given in both is refused.
    Cards held = cards_in(typed + ' ' + command.holding.value_or(""), command.decks);
    held.erase(held.begin(), held.begin() + count_of(played));

    const TrickVerdict verdict = judge_trick(played, trump->standard_suit());
    const PlayingCard winner = played[verdict.winner];
    if (!context.json) {
        std::cout << tr("Card {}, the {}, wins.", verdict.winner + 1, card_name(winner)) << ' '
                  << reason_text(verdict, winner) << '\n';
        if (!held.empty()) std::cout << follow_text(played.front().suit, held) << '\n';
        return;
    }
    nlohmann::ordered_json json{{"winner", verdict.winner + 1}, {"card", winner.code()}};
    for (const PlayingCard& card : held) {
        if (may_play(card, played.front().suit, held)) json["may_play"].push_back(card.code());
    }
    std::cout << json << '\n';
}

}  // namespace ohhell::cli
