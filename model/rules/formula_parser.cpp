#include "model/rules/formula_parser.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <span>

#include "model/rules/formula_tokens.hpp"

namespace ohhell {
namespace {

struct OperatorSign {
    std::string_view token;
    Expression::Operation operation;
};

constexpr auto comparison_signs =
    std::to_array<OperatorSign>({{"==", Expression::Operation::equal},
                                 {"!=", Expression::Operation::unequal},
                                 {"<", Expression::Operation::less},
                                 {"<=", Expression::Operation::less_or_equal},
                                 {">", Expression::Operation::greater},
                                 {">=", Expression::Operation::greater_or_equal}});
constexpr auto sum_signs =
    std::to_array<OperatorSign>({{"+", Expression::Operation::add}, {"-", Expression::Operation::subtract}});
constexpr auto product_signs = std::to_array<OperatorSign>({{"*", Expression::Operation::multiply},
                                                            {"/", Expression::Operation::divide},
                                                            {"%", Expression::Operation::remainder}});

/// Each method reads one level of the grammar, from the loosest to the tightest. After the first problem they
/// all find the tokens used up, and so return at once.
class FormulaParser {
public:
    explicit FormulaParser(std::span<const std::string> tokens) : rest_(tokens) {}

    tl::expected<ParsedFormula, FormulaProblem> whole() && {
        parsed_.tree = choice();
        if (!rest_.empty()) refuse_next_token();
        if (problem_) return tl::unexpected(*problem_);
        return std::move(parsed_);
    }

private:
    using enum Expression::Operation;

    template <class... Operands>
    static Expression node(Expression::Operation operation, Operands... operands) {
        Expression made{operation};
        (made.operands.push_back(std::move(operands)), ...);
        return made;
    }
    static Expression truth_of(Expression value) { return node(unequal, std::move(value), Expression{}); }

    Expression choice() {
        Expression test = either();
        if (!skip("?")) return test;
        Expression if_true = choice();
        expect(":");
        return node(choose, std::move(test), std::move(if_true), choice());
    }

    Expression either() {
        Expression left = both();
        while (skip("or")) left = node(choose, std::move(left), Expression{.number = 1}, truth_of(both()));
        return left;
    }

    Expression both() {
        Expression left = negation();
        while (skip("and")) left = node(choose, std::move(left), truth_of(negation()), Expression{});
        return left;
    }

    Expression negation() { return skip("not") ? node(logical_not, negation()) : comparison(); }

    Expression comparison() {
        std::optional<Expression> compared = trump_comparison();
        if (!compared) {
            Expression left = sum();
            const auto operation = skip_one_of(comparison_signs);
            if (!operation) return left;
            compared = node(*operation, std::move(left), sum());
        }
        // 1 < bid < 2 would always be true.
        if (skip_one_of(comparison_signs)) refuse({FormulaProblem::Kind::chained_comparison});
        return std::move(*compared);
    }

    /// "trump == spades", "none != trump" and the like.
    std::optional<Expression> trump_comparison() {
        if (rest_.size() < 3 || (rest_[1] != "==" && rest_[1] != "!=")) return std::nullopt;
        if ((rest_[0] == "trump") == (rest_[2] == "trump")) return std::nullopt;
        const std::string& suit = rest_[rest_[0] == "trump" ? 2 : 0];
        if (!is_name_token(suit)) return std::nullopt;

        parsed_.names.emplace_back("trump");
        parsed_.suits.push_back(suit);
        Expression is_suit{.operation = trump_is, .word = suit_word(suit)};
        const bool is_negated = rest_[1] == "!=";
        rest_ = rest_.subspan(3);
        return is_negated ? node(logical_not, std::move(is_suit)) : is_suit;
    }

    Expression sum() {
        Expression left = product();
        while (const auto operation = skip_one_of(sum_signs))
            left = node(*operation, std::move(left), product());
        return left;
    }

    Expression product() {
        Expression left = signed_power();
        while (const auto operation = skip_one_of(product_signs))
            left = node(*operation, std::move(left), signed_power());
        return left;
    }

    Expression signed_power() {
        if (skip("-")) return node(negate, signed_power());
        if (skip("+")) return signed_power();
        Expression base = single_value();
        if (!skip("^")) return base;
        return node(power, std::move(base), signed_power());
    }

    Expression single_value() {
        if (next() == "(") return in_brackets();
        if (skip("abs")) return node(absolute, in_brackets());
        if (skip("floor")) return node(round_down, in_brackets());
        if (skip("min")) return extreme_of_list(least);
        if (skip("max")) return extreme_of_list(greatest);
        if (is_number_token(next())) return typed_number();
        if (is_name_token(next())) return name();
        refuse_next_token();
        return {};
    }

    Expression in_brackets() {
        expect("(");
        Expression inside = choice();
        expect(")");
        return inside;
    }

    Expression extreme_of_list(Expression::Operation operation) {
        expect("(");
        Expression extreme = choice();
        while (skip(",")) extreme = node(operation, std::move(extreme), choice());
        expect(")");
        return extreme;
    }

    Expression typed_number() {
        const std::string& digits = rest_.front();
        Expression leaf;
        const char* const end = digits.data() + digits.size();
        if (std::from_chars(digits.data(), end, leaf.number).ptr == end) {
            rest_ = rest_.subspan(1);
        } else {
            refuse_next_token();
        }
        return leaf;
    }

    Expression name() {
        const std::string& word = rest_.front();
        rest_ = rest_.subspan(1);
        if (word == "trump") refuse({FormulaProblem::Kind::trump_not_compared});
        // A function that we do not have.
        if (next() == "(" && find_built_in(word) == nullptr)
            refuse({FormulaProblem::Kind::unknown_word, word});
        parsed_.names.push_back(word);
        const BuiltInName* known = find_built_in(word);
        return {.operation = known != nullptr ? built_in : call_or_tally, .built_in = known, .word = word};
    }

    [[nodiscard]] std::string_view next() const { return rest_.empty() ? std::string_view() : rest_.front(); }

    bool skip(std::string_view token) {
        if (next() != token) return false;
        rest_ = rest_.subspan(1);
        return true;
    }

    std::optional<Expression::Operation> skip_one_of(std::span<const OperatorSign> signs) {
        for (const OperatorSign& sign : signs) {
            if (skip(sign.token)) return sign.operation;
        }
        return std::nullopt;
    }

    void expect(std::string_view token) {
        if (!skip(token)) refuse_next_token();
    }

    void refuse_next_token() {
        if (rest_.empty()) return refuse({FormulaProblem::Kind::unfinished});
        // It may be a decimal comma.
        if (next() == ",") return refuse({FormulaProblem::Kind::stray_comma});
        refuse({FormulaProblem::Kind::misplaced, rest_.front()});
    }

    void refuse(FormulaProblem problem) {
        if (!problem_) problem_ = std::move(problem);
        rest_ = {};
    }

    std::span<const std::string> rest_;
    ParsedFormula parsed_;
    std::optional<FormulaProblem> problem_;
};

bool brackets_match(const std::vector<std::string>& tokens) {
    int open = 0;
    for (const std::string& token : tokens) {
        if (token == "(") ++open;
        if (token == ")") --open;
        if (open < 0) return false;
    }
    return open == 0;
}

}  // namespace

tl::expected<ParsedFormula, FormulaProblem> parse_formula(const std::vector<std::string>& tokens) {
    if (!brackets_match(tokens))
        return tl::unexpected(FormulaProblem{FormulaProblem::Kind::unbalanced_brackets});
    return FormulaParser(tokens).whole();
}

}  // namespace ohhell
