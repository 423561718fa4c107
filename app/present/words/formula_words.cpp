#include "app/present/words/formula_words.hpp"

#include "app/present/words/tr.hpp"

namespace ohhell {
namespace {

/// Every one of common_formulas() has a row.
std::vector<NamedFormula> formula_names() {
    return {
        {Formula("10 + bid"), tr("10 plus the bid")},
        {Formula("5 + bid"), tr("5 plus the bid")},
        {Formula("10"), tr("10 points")},
        {Formula("10*bid"), tr("10 for each trick bid")},
        {Formula("10 + 2*bid"), tr("10 plus 2 for each trick bid")},
        {Formula("10 + 3*bid"), tr("10 plus 3 for each trick bid")},
        {Formula("10 + 5*bid"), tr("10 plus 5 for each trick bid")},
        {Formula("10 + bid^2"), tr("10 plus the bid times itself")},
        {Formula("20 + 10*bid"), tr("20 plus 10 for each trick bid")},
        {Formula("20*bid"), tr("20 for each trick bid")},
        {Formula("5"), tr("5 points")},
        {Formula("5 + cards"), tr("5 plus the cards in the hand")},
        {Formula("10 + cards"), tr("10 plus the cards in the hand")},
        {Formula("10*cards"), tr("10 for each card in the hand")},
        {Formula("0"), tr("nothing")},
        {Formula("tricks"), tr("1 for each trick taken")},
        {Formula("-off"), tr("minus 1 for each trick off")},
        {Formula("-2*off"), tr("minus 2 for each trick off")},
        {Formula("-3*off"), tr("minus 3 for each trick off")},
        {Formula("-5*off"), tr("minus 5 for each trick off")},
        {Formula("-10*off"), tr("minus 10 for each trick off")},
        {Formula("-off^2"), tr("minus 1, 4, 9… for 1, 2, 3… tricks off")},
        {Formula("-off*(off + 1)/2"), tr("minus 1, 3, 6… for 1, 2, 3… tricks off")},
        {Formula("-bid"), tr("minus the bid")},
        {Formula("-10"), tr("minus 10")},
        {Formula("-10*cards"), tr("minus 10 for each card in the hand")},
        {Formula("10*cards + bonus"), tr("10 for each card in the hand, plus the bonuses")},
        {Formula("off == 1 ? 5*cards + floor(bonus/2) : 0"),
         tr("half of 10 a card and of the bonuses if it is one trick off, and otherwise nothing")},
        {Formula("bid == cards ? 100*cards : 50 + 50*bid"),
         tr("50 plus 50 for each trick bid, or 100 a card for taking them all")},
        {Formula("tricks == 0 ? -200 : 10*tricks"),
         tr("10 for each trick taken, or minus 200 for taking none")},
        {Formula("tricks == 0 ? -500 : 10*tricks"),
         tr("10 for each trick taken, or minus 500 for taking none")},
    };
}

}  // namespace

std::vector<NamedFormula> named_formulas(Outcome outcome) {
    std::vector<NamedFormula> named;
    for (const Formula& formula : common_formulas(outcome))
        named.push_back({formula, formula_words(formula)});
    return named;
}

std::string formula_words(const Formula& formula) {
    for (const NamedFormula& named : formula_names()) {
        if (named.formula == formula) return named.words;
    }
    // "bid == 0 ? a : b" reads better in words: "b, but a for a bid of 0".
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
