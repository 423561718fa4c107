#include "app/present/words/guide_words.hpp"

#include <algorithm>
#include <iterator>

#include "app/present/words/tr.hpp"
#include "model/cards/card.hpp"

namespace ohhell {

std::vector<RulesTopic> guide(const Rules& rules, int players) {
    const bool has_trumps = rules.trump.method != TrumpMethod::none;
    const bool has_standard_cards = uses_standard_cards(rules);
    std::vector<RulesTopic> topics{
        {tr("The aim"), tr("Look at your cards, say how many tricks you will take, and then take exactly "
                           "that many. One too many is a miss, just like one too few.")},
        {tr("A trick"),
         joined({tr("The first card is led by {}. Everyone then plays one card, and must follow suit if they "
                    "can.",
                    role_words(rules, rules.bidding, rules.bidding.leads)),
                 has_trumps ? tr("The highest trump wins, or else the highest card of the suit led.")
                            : tr("The highest card of the suit led wins."),
                 tr("The winner leads next."),
                 has_standard_cards
                     ? tr("Aces are high.")
                     : tr("For the order of the cards, and any special ones, see the rules that came "
                          "with the deck.")},
                " ")}};
    std::ranges::move(describe(rules, players), std::back_inserter(topics));

    std::vector<std::string> advice{
        has_standard_cards
            ? tr("Bid a trick for each ace, and none for a king that has no other card of its suit "
                 "beside it.")
            : "",
        has_trumps ? tr("Many trumps mean tricks, and so does a suit that you will soon run out of.")
                   : tr("A suit that you will soon run out of lets you throw away cards that might win."),
        rules.bidding.together ? ""
                               : tr("Add up the bids: if they are high, tricks will be fought over, and if "
                                    "low, some will be forced on you."),
        tr("A bid of 0 takes work, so get rid of high cards while others are winning."),
        tr("The same goes once you have all the tricks that you bid.")};
    topics.push_back({tr("Advice"), joined(advice, " ")});
    return topics;
}

}  // namespace ohhell
