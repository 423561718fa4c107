#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "model/name.hpp"
#include "model/rules/formula.hpp"
#include "model/rules/options.hpp"

namespace ohhell {

/// What can be wrong with a rule set.
namespace rules_problem {

struct NotToml {
    std::string reason;
};
struct UnknownKey {
    /// Empty if nothing is near.
    std::string nearest;
};
struct RepeatedKey {};
struct MissingKey {};
/// A part sets an option that holds for the whole game.
struct NotForAPart {};
struct UnknownBase {
    std::string found;
    std::string nearest;
};
enum class Expected : std::uint8_t {
    section,
    text,
    truth,
    number,
    formula,
    list_of_numbers,
    list_of_names,
    list_of_formulas,
    list_of_entries,
    cards,
    call_values
};
struct OutOfRange {
    long long found = 0;
    Range range;
};
struct NotAChoice {
    std::string found;
    std::vector<std::string> choices;
};
struct NoteTooLong {};
struct BadSuits {};
struct TrumpMissing {};
struct SmallestAboveLargest {
    int smallest = 0;
    int largest = 0;
};
struct BadDeck {
    int players = 0;
};
struct CannotDeal {
    int cards = 0;
    int players = 0;
    int deck = 0;
};
struct TooManyRounds {
    int rounds = 0;
};
struct Unscorable {
    Miscalculation cause{};
    int bid = 0;
    int tricks = 0;
    int cards = 0;
    int round = 0;
    int players = 0;
};
struct TooManyEntries {
    int entries = 0;
};
struct TooLongWrittenOut {};
struct BadSentence {};
/// The name of a call or a tally.
struct BadOwnName {
    enum class Why : std::uint8_t { not_a_word, built_in, repeated };
    Why why{};
    std::string name;
};
/// A formula of a part has no usable value for this many players.
struct BadPart {
    Range range;
    int players = 0;
};
struct NoRounds {
    int players = 0;
};

}  // namespace rules_problem

struct RulesProblemKind
    : std::variant<rules_problem::NotToml, rules_problem::UnknownKey, rules_problem::RepeatedKey,
                   rules_problem::UnknownBase, rules_problem::Expected, rules_problem::OutOfRange,
                   rules_problem::NotAChoice, rules_problem::NoteTooLong, rules_problem::BadSuits,
                   rules_problem::TrumpMissing, rules_problem::SmallestAboveLargest, rules_problem::BadDeck,
                   rules_problem::CannotDeal, rules_problem::TooManyRounds, rules_problem::Unscorable,
                   rules_problem::MissingKey, rules_problem::NotForAPart, rules_problem::TooManyEntries,
                   rules_problem::TooLongWrittenOut, rules_problem::BadSentence, rules_problem::BadOwnName,
                   rules_problem::BadPart, rules_problem::NoRounds, FormulaProblem, NameProblem> {
    using variant::variant;

    // Written once, in the source file: a variant of so many kinds takes seconds to compile wherever it is
    // copied.
    RulesProblemKind();
    RulesProblemKind(const RulesProblemKind& other);
    RulesProblemKind(RulesProblemKind&& other) noexcept;
    RulesProblemKind& operator=(const RulesProblemKind& other);
    RulesProblemKind& operator=(RulesProblemKind&& other) noexcept;
    ~RulesProblemKind();
};

struct RulesProblem {
    /// The option that has the problem, such as "scoring.made" or "part[2].cards"; empty if it is the file as
    /// a whole.
    std::string key;
    RulesProblemKind kind;
    std::optional<int> line{};
};

}  // namespace ohhell
