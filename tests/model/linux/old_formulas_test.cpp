#include <muParser.h>
#include <cerrno>
#include <cfenv>
#include <cmath>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "model/numbers.hpp"
#include "model/rules/formula.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/property.hpp"

namespace ohhell::test {
namespace {

/// A formula as release 1.0.0 worked it out, which was with muParser.
class OldFormula {
public:
    explicit OldFormula(const std::vector<std::string>& tokens) {
        std::string spaced;
        for (const std::string& token : tokens) spaced += (token == "(" ? "" : " ") + token;
        try {
            parser_.EnableOptimizer(false);
            for (auto& [name, value] : values_) parser_.DefineVar(name, &value);
            parser_.SetExpr(spaced);
            parser_.Eval();
            is_accepted_ = passes_own_checks(tokens);
        } catch (const mu::ParserError&) {
            is_accepted_ = false;
        }
    }

    [[nodiscard]] bool is_accepted() const { return is_accepted_; }

    /// Nothing if it has no usable value.
    std::optional<int> evaluate(const Situation& hand) {
        values_["bid"] = must(hand.bid);
        values_["tricks"] = must(hand.tricks);
        values_["off"] = std::abs(must(hand.bid) - must(hand.tricks));
        values_["cards"] = must(hand.cards);
        values_["round"] = must(hand.round);
        values_["players"] = must(hand.players);
        std::feclearexcept(FE_ALL_EXCEPT);
        errno = 0;
        const double value = parser_.Eval();
        if (errno == EDOM || std::fetestexcept(FE_DIVBYZERO | FE_OVERFLOW | FE_INVALID) != 0)
            return std::nullopt;
        if (std::abs(value) > 100'000 || std::abs(value - std::round(value)) > 1e-9) return std::nullopt;
        return static_cast<int>(std::lround(value));
    }

private:
    /// 1.0.0 also refused a comma outside min and max, two comparisons running, and a sign at the end.
    static bool passes_own_checks(const std::vector<std::string>& tokens) {
        struct Bracket {
            bool takes_commas = false;
            bool compared = false;
        };
        std::vector<Bracket> open(1);
        std::string previous;
        for (const std::string& token : tokens) {
            if (token == "(") open.push_back({previous == "min" || previous == "max"});
            if (token == ")") open.pop_back();
            if (open.empty() || (token == "," && !open.back().takes_commas)) return false;
            if (token == "," || token == "?" || token == ":") open.back().compared = false;
            if (token.find_first_of("<>=") != std::string::npos && std::exchange(open.back().compared, true))
                return false;
            previous = token;
        }
        return open.size() == 1 && previous != "-" && previous != "+";
    }

    std::map<std::string, double> values_{{"bid", 0},   {"tricks", 0}, {"off", 0},
                                          {"cards", 0}, {"round", 0},  {"players", 0}};
    mu::Parser parser_;
    bool is_accepted_ = false;
};

using OldTokens = std::vector<std::string>;

/// Returns whether 1.0.0 accepted it.
bool require_same_as_then(const OldTokens& tokens) {
    OldFormula old(tokens);
    if (!old.is_accepted()) return false;
    std::string typed;
    for (const std::string& token : tokens) typed += token + ' ';
    const auto formula = Formula::parse(typed);
    require(formula.has_value(), typed + "is still accepted");
    for (const Situation& hand : {Situation{0, 0, 1, 1, 2}, Situation{2, 5, 7, 11, 4},
                                  Situation{3, 1, 26, 200, 12}, Situation{4, 4, 4, 2, 3}}) {
        const auto value = formula->evaluate(hand);
        require((value ? std::optional(*value) : std::nullopt) == old.evaluate(hand),
                typed + "gives what it gave");
    }
    return true;
}

void add_random_value(OldTokens& tokens, int depth);

void add_random_expression(OldTokens& tokens, int depth) {
    static const OldTokens signs{"+", "-", "*", "*", "/", "^", "<", "<=", ">", ">=", "==", "!="};
    add_random_value(tokens, depth);
    for (int left = pick(0, 2); left > 0; --left) {
        tokens.push_back(pick_from(signs));
        add_random_value(tokens, depth);
    }
    if (depth == 0 || !one_in(4)) return;
    for (const char* sign : {"?", ":"}) {
        tokens.emplace_back(sign);
        add_random_expression(tokens, depth - 1);
    }
}

void add_random_value(OldTokens& tokens, int depth) {
    static const OldTokens values{"bid", "tricks", "off", "cards", "round", "players", "0",  "1",
                                  "2",   "10",     "0.5", ".1",    "3.",    "007",     "999"};
    if (one_in(4)) tokens.emplace_back(one_in(4) ? "+" : "-");
    if (depth == 0 || !one_in(3)) return tokens.push_back(pick_from(values));
    const std::string function = pick_from(OldTokens{"", "abs", "min", "max"});
    if (!function.empty()) tokens.push_back(function);
    tokens.emplace_back("(");
    for (int left = function.starts_with('m') ? pick(1, 3) : 1; left > 0; --left) {
        add_random_expression(tokens, depth - 1);
        tokens.emplace_back(left > 1 ? "," : ")");
    }
}

}  // namespace

TEST_CASE("every short row of signs that release 1.0.0 accepted gives what it gave") {
    const OldTokens signs{"2", "off", "-", "+", "/", "^", "<", "?", ":", "(", ")", "max", "abs", ","};
    int accepted = 0;
    std::vector<OldTokens> rows{{}};
    for (int length = 1; length <= 4; ++length) {
        std::vector<OldTokens> longer;
        for (const OldTokens& row : rows) {
            for (const std::string& sign : signs) {
                longer.push_back(row);
                longer.back().push_back(sign);
                accepted += require_same_as_then(longer.back()) ? 1 : 0;
            }
        }
        rows = std::move(longer);
    }
    CHECK(accepted > 100);
}

TEST_CASE("random formulas that release 1.0.0 accepted give what they gave") {
    int accepted = 0;
    check_property(5000, [&] {
        OldTokens tokens;
        add_random_expression(tokens, 2);
        // A slip may make a formula that muParser took although it is not well formed.
        if (one_in(3)) {
            const auto last = count_of(tokens) - 1;
            std::swap(tokens[static_cast<std::size_t>(pick(0, last))],
                      tokens[static_cast<std::size_t>(pick(0, last))]);
        }
        std::size_t length = 0;
        for (const std::string& token : tokens) length += token.size() + 1;
        if (length <= limits::formula_length && require_same_as_then(tokens)) ++accepted;
    });
    CHECK(accepted > 1000);
}

}  // namespace ohhell::test
