#include "app/present/words/rules_problem_words.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/message.hpp"
#include "app/present/words/tr.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

struct RulesProblemWords {
    std::string operator()(const rules_problem::NotToml& toml) const {
        return tr("This is not valid TOML. {}.", toml.reason);
    }
    std::string operator()(const rules_problem::UnknownKey& key) const {
        return tr("Unknown key. Did you mean “{}”?", key.nearest);
    }
    std::string operator()(const rules_problem::RepeatedKey& /*key*/) const {
        return tr("This key is given twice.");
    }
    std::string operator()(const rules_problem::UnknownBase& base) const {
        return tr("There is no preset {}. Did you mean “{}”?", in_quotes(base.found), base.nearest);
    }
    std::string operator()(rules_problem::Expected expected) const {
        switch (expected) {
            using enum rules_problem::Expected;
            case section: return tr("This is a section: write it in square brackets, with its keys below.");
            case text: return tr("This takes text in quotes.");
            case truth: return tr("This takes true or false.");
            case number: return tr("This takes a whole number.");
            case formula: return tr("This takes a number, or a formula in quotes.");
            case list_of_numbers: return tr("This takes a list of numbers, such as [1, 3, 5].");
            case list_of_names: break;
        }
        return tr("This takes a list of names, such as [\"spades\", \"hearts\"].");
    }
    std::string operator()(const rules_problem::OutOfRange& number) const {
        return tr("{} is out of range: this runs from {} to {}.", number.found, number.range.least,
                  number.range.most);
    }
    std::string operator()(const rules_problem::NotAChoice& choice) const {
        return tr("{} is not one of the choices: {}.", in_quotes(choice.found), any_of(choice.choices));
    }
    std::string operator()(const rules_problem::NoteTooLong& /*note*/) const {
        return tr("The note is too long. The limit is {} characters.", limits::note_length);
    }
    std::string operator()(const rules_problem::BadSuits& /*suits*/) const {
        return tr("Give 1 to {} suits, each with a name of its own that has no comma and is not “none”.",
                  limits::max_suits);
    }
    std::string operator()(const rules_problem::TrumpMissing& /*trump*/) const {
        return tr("Say which suit is trump.");
    }
    std::string operator()(const rules_problem::SmallestAboveLargest& range) const {
        return tr("The smallest, {}, is above the largest, {}.", range.smallest, range.largest);
    }
    std::string operator()(const rules_problem::BadDeck& deck) const {
        return tr("For {} players this must give a whole number of cards from 1 to {}.", deck.players,
                  limits::max_deck);
    }
    std::string operator()(const rules_problem::CannotDeal& deal) const {
        const int needed = deal.cards * deal.players;
        if (needed <= deal.deck) {
            return tr("A deck of {} cannot deal {} each to {} players and keep one to turn.", deal.deck,
                      cards_text(deal.cards), deal.players);
        }
        return tr("A deck of {} cannot deal {} each to {} players. Use smaller hands or add a deck.",
                  deal.deck, cards_text(deal.cards), deal.players);
    }
    std::string operator()(const rules_problem::TooManyRounds& plan) const {
        return tr("That is {} rounds, and the limit is {}.", plan.rounds, limits::max_rounds);
    }
    std::string operator()(const rules_problem::Unscorable& hand) const {
        const Situation& at = hand.situation;
        const std::string when = tr("a bid of {} with {} taken ({}, round {}, {} players)", at.bid,
                                    tricks_text(at.tricks), cards_text(at.cards), at.round, at.players);
        switch (hand.cause) {
            case Miscalculation::divides_by_zero: return tr("The formula divides by zero for {}.", when);
            case Miscalculation::fraction:
                return tr("The formula gives a fraction, not a whole number, for {}.", when);
            case Miscalculation::too_large: break;
        }
        return tr("The formula goes past the limit of ±{} points for {}.", limits::max_points, when);
    }
    std::string operator()(const FormulaProblem& problem) const {
        switch (problem.kind) {
            using enum FormulaProblem::Kind;
            case empty: return tr("The formula is empty.");
            case too_long:
                return tr("The formula is too long. The limit is {} characters.", limits::formula_length);
            case unknown_word:
                return tr("A formula does not know {}. Did you mean “{}”?", in_quotes(problem.found),
                          problem.nearest);
            case unknown_sign: return tr("A formula cannot use {}.", in_quotes(problem.found));
            case assigns: return tr("A formula cannot assign with “=”. To compare, write “==”.");
            case stray_comma: return tr("A comma belongs only inside min( ) or max( ).");
            case chained_comparison: return tr("A formula makes one comparison at a time.");
            case unbalanced_brackets: return tr("The formula’s brackets do not match.");
            case unfinished: return tr("The formula is not finished.");
            case misplaced: break;
        }
        return tr("The formula goes wrong at {}.", in_quotes(problem.found));
    }
    std::string operator()(NameProblem problem) const { return message_for(problem).text(); }
};

}  // namespace

std::string rules_problem_kind_text(const RulesProblemKind& kind) {
    return std::visit(RulesProblemWords{}, kind);
}

std::string problem_text(const RulesProblem& problem) {
    return joined({printable(problem.key), rules_problem_kind_text(problem.kind)}, ": ");
}

std::string problems_text(const std::string& file, const std::vector<RulesProblem>& problems) {
    std::vector<std::string> lines;
    lines.reserve(problems.size());
    for (const RulesProblem& problem : problems) {
        lines.push_back((problem.line ? tr("{}, line {}", file, *problem.line) : file) + ": " +
                        problem_text(problem));
    }
    return joined(lines, "\n");
}

}  // namespace ohhell
