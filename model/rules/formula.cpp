#include "model/rules/formula.hpp"

#include <muParser.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <cfenv>
#include <cmath>
#include <map>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <vector>

#include "model/limits.hpp"
#include "model/rules/formula_tokens.hpp"
#include "model/text.hpp"

namespace ohhell {

struct Formula::Compiled {
    using Result = tl::expected<int, Miscalculation>;
    struct CachedResult {
        Situation situation;
        Result result;
    };

    std::string text;
    std::vector<std::string> tokens;
    bool uses_round = true;

    /// Guards all that follows. The parser reads its variables through pointers, so evaluating writes to
    /// them.
    std::mutex mutex;
    mu::Parser parser;
    double bid = 0, tricks = 0, off = 0, cards = 0, round = 0, players = 0;
    /// A formula meets the same few hundred hands again and again, and checking each result is slow. The
    /// cache is made only once the formula has been used as often as the cache has slots.
    std::vector<std::optional<CachedResult>> cache;
    std::size_t uncached_evaluations = 0;

    Result calculate(const Situation& situation);
};

namespace {

constexpr std::size_t cache_slots = 2039;

std::size_t cache_slot_of(const Situation& hand) {
    std::size_t hash = 0;
    for (const int number : {hand.round, hand.players, hand.cards, hand.bid, hand.tricks})
        hash = 29 * hash + static_cast<std::size_t>(number);
    return hash % cache_slots;
}

std::string for_muparser(const std::vector<std::string>& tokens) {
    std::string expression;
    for (const std::string& token : tokens) {
        // A function's bracket must touch its name; anywhere else the space keeps "1 0" from becoming 10.
        if (!expression.empty() && token != "(") expression += ' ';
        expression += token;
    }
    return expression;
}

FormulaProblem problem_from(const mu::ParserError& error) {
    // muParser names no token for this one.
    if (error.GetCode() == mu::ecMISPLACED_COLON) return {FormulaProblem::Kind::misplaced, ":"};
    const std::string found = text::tidy(error.GetToken());
    const bool unfinished = found.empty() || error.GetCode() == mu::ecUNEXPECTED_EOF ||
                            error.GetCode() == mu::ecMISSING_ELSE_CLAUSE;
    if (unfinished) return {FormulaProblem::Kind::unfinished};
    return {FormulaProblem::Kind::misplaced, found.substr(0, found.find(' '))};
}

std::optional<Miscalculation> floating_point_problem(double result) {
    // A root of a negative number. On Windows, pow() says so only in errno.
    if (errno == EDOM) return Miscalculation::fraction;
    if (std::fetestexcept(FE_DIVBYZERO) != 0) return Miscalculation::divides_by_zero;
    if (std::fetestexcept(FE_OVERFLOW) != 0) return Miscalculation::too_large;
    // What is left is 0/0, and on Windows 0^-1, for which pow() raises no flag.
    if (std::fetestexcept(FE_INVALID) != 0 || std::isinf(result)) return Miscalculation::divides_by_zero;
    return std::nullopt;
}

/// Parses each literal only once, because every new Rules starts with three.
Formula parsed_literal(std::string_view literal) {
    static std::mutex mutex;
    static std::map<std::string, Formula, std::less<>> known;
    const std::scoped_lock lock(mutex);
    if (const auto found = known.find(literal); found != known.end()) return found->second;
    const auto formula = Formula::parse(literal);
    if (!formula) throw std::logic_error("not a formula: " + std::string(literal));
    return known.emplace(literal, *formula).first->second;
}

}  // namespace

Formula::Formula(std::shared_ptr<Compiled> compiled) : compiled_(std::move(compiled)) {}

Formula::Formula(std::string_view literal) : Formula(parsed_literal(literal)) {}

tl::expected<Formula, FormulaProblem> Formula::parse(std::string_view typed) {
    if (text::length(typed) > limits::formula_length) {
        return tl::unexpected(FormulaProblem{FormulaProblem::Kind::too_long});
    }
    auto tokens = formula_tokens(typed);
    if (!tokens) return tl::unexpected(tokens.error());

    auto compiled = std::make_shared<Compiled>();
    compiled->text = text::tidy(typed);
    compiled->tokens = std::move(*tokens);
    compiled->uses_round = std::ranges::count(compiled->tokens, "round") > 0;
    try {
        mu::Parser& parser = compiled->parser;
        // The optimiser would work out 1/0 now, where evaluate() cannot see it happen.
        parser.EnableOptimizer(false);
        parser.DefineVar("bid", &compiled->bid);
        parser.DefineVar("tricks", &compiled->tricks);
        parser.DefineVar("off", &compiled->off);
        parser.DefineVar("cards", &compiled->cards);
        parser.DefineVar("round", &compiled->round);
        parser.DefineVar("players", &compiled->players);
        parser.SetExpr(for_muparser(compiled->tokens));
        parser.Eval();  // muParser parses on first use.
    } catch (const mu::ParserError& error) {
        return tl::unexpected(problem_from(error));
    }
    return Formula(std::move(compiled));
}

const std::string& Formula::text() const {
    return compiled_->text;
}

const std::vector<std::string>& Formula::tokens() const {
    return compiled_->tokens;
}

std::string Formula::typeset() const {
    std::string result;
    bool after_value = false;
    for (const std::string& token : compiled_->tokens) {
        const bool is_value = std::isalnum(token.front()) != 0 || token.front() == '.' || token == ")";
        std::string printed = token;
        if (token == "-") printed = "−";
        if (token == "*") printed = "×";
        if (token == "2" && result.ends_with('^')) {
            result.replace(result.size() - 1, 1, "²");
        } else if (token == ",") {
            result += ", ";
        } else if (!is_value && after_value && token != "(" && token != "^") {
            result += ' ' + printed + ' ';
        } else {
            result += printed;
        }
        after_value = is_value;
    }
    return result;
}

bool Formula::uses(std::string_view variable) const {
    return std::ranges::find(compiled_->tokens, variable) != compiled_->tokens.end();
}

tl::expected<int, Miscalculation> Formula::evaluate(const Situation& situation) const {
    Compiled& compiled = *compiled_;
    const std::scoped_lock lock(compiled.mutex);
    if (compiled.cache.empty()) {
        ++compiled.uncached_evaluations;
        if (compiled.uncached_evaluations <= cache_slots) return compiled.calculate(situation);
        compiled.cache.resize(cache_slots);
    }
    Situation hand = situation;
    // Hands that differ only in an unused round number can share a slot.
    if (!compiled.uses_round) hand.round = 0;
    auto& cached = compiled.cache[cache_slot_of(hand)];
    if (!cached || cached->situation != hand) cached = Compiled::CachedResult{hand, compiled.calculate(hand)};
    return cached->result;
}

Formula::Compiled::Result Formula::Compiled::calculate(const Situation& situation) {
    bid = situation.bid;
    tricks = situation.tricks;
    off = std::abs(situation.bid - situation.tricks);
    cards = situation.cards;
    round = situation.round;
    players = situation.players;

    // Check the processor's flags, because the result alone can hide a problem: min(5, 1/0) is 5.
    std::feclearexcept(FE_ALL_EXCEPT);
    errno = 0;
    const double value = parser.Eval();
    if (const auto problem = floating_point_problem(value)) return tl::unexpected(*problem);
    if (std::abs(value) > limits::max_points) return tl::unexpected(Miscalculation::too_large);
    constexpr double rounding_error = 1e-9;
    if (std::abs(value - std::round(value)) > rounding_error) return tl::unexpected(Miscalculation::fraction);
    return static_cast<int>(std::lround(value));
}

bool Formula::operator==(const Formula& other) const {
    return compiled_->tokens == other.compiled_->tokens;
}

}  // namespace ohhell
