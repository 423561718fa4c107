#include "app/words/formula_words.hpp"

#include <algorithm>

#include "app/words/tr.hpp"

namespace ohhell {
namespace {

NamedFormula named(const char* formula, std::string words) {
    return {Formula(formula), std::move(words)};
}

std::vector<NamedFormula> for_made() {
    return {named("10 + bid", tr("10 plus the bid")),
            named("5 + bid", tr("5 plus the bid")),
            named("10", tr("10 points")),
            named("10*bid", tr("10 for each trick bid")),
            named("10 + 2*bid", tr("10 plus 2 for each trick bid")),
            named("10 + 3*bid", tr("10 plus 3 for each trick bid")),
            named("10 + 5*bid", tr("10 plus 5 for each trick bid")),
            named("10 + bid^2", tr("10 plus the bid times itself")),
            named("20 + 10*bid", tr("20 plus 10 for each trick bid")),
            named("20*bid", tr("20 for each trick bid"))};
}

std::vector<NamedFormula> for_made_zero() {
    return {named("5", tr("5 points")), named("5 + cards", tr("5 plus the cards in the hand")),
            named("10", tr("10 points")), named("10 + cards", tr("10 plus the cards in the hand")),
            named("10*cards", tr("10 for each card in the hand"))};
}

std::vector<NamedFormula> for_missed() {
    return {named("0", tr("nothing")),
            named("tricks", tr("1 for each trick taken")),
            named("-off", tr("minus 1 for each trick off")),
            named("-2*off", tr("minus 2 for each trick off")),
            named("-3*off", tr("minus 3 for each trick off")),
            named("-5*off", tr("minus 5 for each trick off")),
            named("-10*off", tr("minus 10 for each trick off")),
            named("-off^2", tr("minus 1, 4, 9… for 1, 2, 3… tricks off")),
            named("-off*(off + 1)/2", tr("minus 1, 3, 6… for 1, 2, 3… tricks off")),
            named("-bid", tr("minus the bid")),
            named("-10", tr("minus 10")),
            named("-10*cards", tr("minus 10 for each card in the hand"))};
}

}  // namespace

const std::vector<NamedFormula>& named_formulas(Outcome outcome) {
    static const std::vector<std::vector<NamedFormula>> all{for_made(), for_made_zero(), for_missed()};
    return all.at(static_cast<std::size_t>(outcome));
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
