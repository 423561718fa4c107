#include "app/present/words/formula_words.hpp"

#include <algorithm>

#include "app/present/words/tr.hpp"

namespace ohhell {
namespace {

// In the order of common_formulas().

std::vector<std::string> for_made() {
    return {tr("10 plus the bid"),
            tr("5 plus the bid"),
            tr("10 points"),
            tr("10 for each trick bid"),
            tr("10 plus 2 for each trick bid"),
            tr("10 plus 3 for each trick bid"),
            tr("10 plus 5 for each trick bid"),
            tr("10 plus the bid times itself"),
            tr("20 plus 10 for each trick bid"),
            tr("20 for each trick bid")};
}

std::vector<std::string> for_made_zero() {
    return {tr("5 points"), tr("5 plus the cards in the hand"), tr("10 points"),
            tr("10 plus the cards in the hand"), tr("10 for each card in the hand")};
}

std::vector<std::string> for_missed() {
    return {tr("nothing"),
            tr("1 for each trick taken"),
            tr("minus 1 for each trick off"),
            tr("minus 2 for each trick off"),
            tr("minus 3 for each trick off"),
            tr("minus 5 for each trick off"),
            tr("minus 10 for each trick off"),
            tr("minus 1, 4, 9… for 1, 2, 3… tricks off"),
            tr("minus 1, 3, 6… for 1, 2, 3… tricks off"),
            tr("minus the bid"),
            tr("minus 10"),
            tr("minus 10 for each card in the hand")};
}

}  // namespace

std::vector<NamedFormula> named_formulas(Outcome outcome) {
    const std::vector<std::string> words = outcome == Outcome::made        ? for_made()
                                           : outcome == Outcome::made_zero ? for_made_zero()
                                                                           : for_missed();
    std::vector<NamedFormula> named;
    for (const Formula& formula : common_formulas(outcome))
        named.push_back({formula, words.at(named.size())});
    return named;
}

std::string formula_words(const Formula& formula) {
    for (const Outcome outcome : {Outcome::made, Outcome::made_zero, Outcome::missed}) {
        const auto& candidates = named_formulas(outcome);
        const auto found = std::ranges::find(candidates, formula, &NamedFormula::formula);
        if (found != candidates.end()) return found->words;
    }
    // A special case before the usual one reads well in words, and badly as "a ? b : c".
    static const std::string special_bid = "bid == ";
    std::string typeset = formula.typeset();
    const auto question = typeset.find(" ? ");
    const auto colon = typeset.find(" : ");
    if (!typeset.starts_with(special_bid) || question == std::string::npos ||
        typeset.rfind(" ? ") != question)
        return typeset;
    const auto special = Formula::parse(typeset.substr(question + 3, colon - question - 3));
    const auto usual = Formula::parse(typeset.substr(colon + 3));
    if (!special || !usual) return typeset;
    return tr("{}, but {} for a bid of {}", formula_words(*usual), formula_words(*special),
              typeset.substr(special_bid.size(), question - special_bid.size()));
}

}  // namespace ohhell
