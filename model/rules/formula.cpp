#include "model/rules/formula.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <mutex>
#include <stdexcept>

#include "model/rules/formula_parser.hpp"
#include "model/rules/formula_tokens.hpp"
#include "model/text.hpp"

namespace ohhell {

struct Formula::Compiled {
    std::string text;
    std::vector<std::string> tokens;
    ParsedFormula parsed;
};

namespace {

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

Formula::Formula(std::shared_ptr<const Compiled> compiled) : compiled_(std::move(compiled)) {}

Formula::Formula(std::string_view literal) : Formula(parsed_literal(literal)) {}

Formula::Formula() : Formula("0") {}

tl::expected<Formula, FormulaProblem> Formula::parse(std::string_view typed) {
    if (text::length(typed) > limits::formula_length) {
        return tl::unexpected(FormulaProblem{FormulaProblem::Kind::too_long});
    }
    auto tokens = formula_tokens(typed);
    if (!tokens) return tl::unexpected(tokens.error());
    auto parsed = parse_formula(*tokens);
    if (!parsed) return tl::unexpected(parsed.error());
    return Formula(std::make_shared<const Compiled>(
        Compiled{text::tidy(typed), std::move(*tokens), std::move(*parsed)}));
}

const std::string& Formula::text() const {
    return compiled_->text;
}

const std::vector<std::string>& Formula::tokens() const {
    return compiled_->tokens;
}

const std::vector<std::string>& Formula::names() const {
    return compiled_->parsed.names;
}

const std::vector<std::string>& Formula::suits() const {
    return compiled_->parsed.suits;
}

std::string Formula::typeset() const {
    std::string result;
    bool after_value = false;
    for (const std::string& token : compiled_->tokens) {
        const bool is_value = is_number_token(token) || is_name_token(token) || token == ")";
        std::string printed = token;
        if (token == "-") printed = "−";
        if (token == "*") printed = "×";
        if (token == "2" && result.ends_with('^')) {
            result.replace(result.size() - 1, 1, "²");
        } else if (token == "," || token == "not") {
            result += token + ' ';
        } else if (!is_value && after_value && token != "(" && token != "^") {
            result += ' ' + printed + ' ';
        } else {
            result += printed;
        }
        after_value = is_value;
    }
    return result;
}

bool Formula::uses(std::string_view name) const {
    return std::ranges::find(names(), name) != names().end();
}

tl::expected<int, Miscalculation> Formula::evaluate(const Situation& situation, int limit) const {
    const auto value = compiled_->parsed.tree.value_in(situation);
    if (!value) return tl::unexpected(value.error());
    if (std::abs(*value) > limit) return tl::unexpected(Miscalculation::too_large);
    const double whole = std::round(*value);
    if (std::abs(*value - whole) > rounding_error) return tl::unexpected(Miscalculation::fraction);
    return static_cast<int>(whole);
}

tl::expected<bool, Miscalculation> Formula::holds(const Situation& situation) const {
    return evaluate(situation, std::numeric_limits<int>::max()).map([](int value) { return value != 0; });
}

bool Formula::operator==(const Formula& other) const {
    return compiled_->tokens == other.compiled_->tokens;
}

}  // namespace ohhell
