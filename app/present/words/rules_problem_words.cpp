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
        return joined({tr("Unknown key."), suggestion_text(key.nearest)}, " ");
    }
    std::string operator()(const rules_problem::RepeatedKey& /*key*/) const {
        return tr("This key is given twice.");
    }
    std::string operator()(const rules_problem::UnknownBase& base) const {
        return joined({tr("There is no preset {}.", in_quotes(base.found)), suggestion_text(base.nearest)},
                      " ");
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
            case list_of_formulas:
                return tr("This takes a list of formulas, such as [\"total == 42\", \"total\"].");
            case list_of_entries:
                return tr("Write each of these under a heading of its own, in double square brackets.");
            case cards: return tr("This takes a hand size, or a run in quotes such as \"1..most\".");
            case call_values:
                return tr(
                    "This takes a list such as [0, 5, 10] or a run such as \"0..25\", with 2 to {} values.",
                    limits::max_call_values);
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
        const std::string when =
            tr("a bid of {} with {} taken ({}, round {}, {} players)", hand.bid, tricks_text(hand.tricks),
               cards_text(hand.cards), hand.round, hand.players);
        switch (hand.cause) {
            case Miscalculation::divides_by_zero: return tr("The formula divides by zero for {}.", when);
            case Miscalculation::fraction:
                return tr("The formula gives a fraction, not a whole number, for {}.", when);
            case Miscalculation::too_large:
            case Miscalculation::not_known: break;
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
                return joined({tr("A formula does not know {}.", in_quotes(problem.found)),
                               suggestion_text(problem.nearest)},
                              " ");
            case not_known_here:
                return tr("{} is not known at the moment when this formula is worked out.",
                          in_quotes(problem.found));
            case unknown_suit:
                return joined({tr("{} is not a suit under these rules", in_quotes(problem.found)) + '.',
                               suggestion_text(problem.nearest)},
                              " ");
            case trump_not_compared:
                return tr("Trump can only be compared with a suit, as in trump == spades or trump != none.");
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
    std::string operator()(const rules_problem::MissingKey& /*key*/) const {
        return tr("This key is missing.");
    }
    std::string operator()(const rules_problem::NotForAPart& /*key*/) const {
        return tr("This holds for the whole game, so a part cannot set it.");
    }
    std::string operator()(const rules_problem::TooManyEntries& list) const {
        return tr("There are {} of these, and the limit is {}.", list.entries, limits::max_rule_lines);
    }
    std::string operator()(const rules_problem::TooLongWrittenOut& /*rules*/) const {
        return tr(
            "Written out in full, these rules pass the limit of {} bytes. Shorten their notes or formulas.",
            limits::written_rules_bytes);
    }
    std::string operator()(const rules_problem::BadSentence& /*text*/) const {
        return tr("This takes plain text of up to {} characters.", limits::sentence_length);
    }
    std::string operator()(const rules_problem::BadOwnName& bad) const {
        switch (bad.why) {
            using enum rules_problem::BadOwnName::Why;
            case built_in: return tr("{} is a built-in name. Choose another.", in_quotes(bad.name));
            case repeated: return tr("Another call or tally is named {} already.", in_quotes(bad.name));
            case not_a_word: break;
        }
        return tr(
            "{} cannot be used in a formula. A name is one word of up to {} letters, digits and underscores, "
            "and begins with a letter.",
            in_quotes(bad.name), limits::name_length);
    }
    std::string operator()(const rules_problem::BadPart& part) const {
        return tr("For {} players this must give a whole number from {} to {}.", part.players,
                  part.range.least, part.range.most);
    }
    std::string operator()(const rules_problem::NoRounds& plan) const {
        return tr("No part is played by {} players, so there are no rounds.", plan.players);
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
