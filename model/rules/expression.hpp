#pragma once

#include <cstdint>
#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "model/rules/formula_problem.hpp"
#include "model/rules/situation.hpp"

namespace ohhell {

/// A result this close to a whole number is that number: 0.1*3*10 is 3.
inline constexpr double rounding_error = 1e-9;

/// A formula, or a piece of one, as a tree. Only a whole formula must give a whole number, so the pieces are
/// worked out with fractions.
struct Expression {
    enum class Operation : std::uint8_t {
        // With no operands
        number,
        built_in,
        call_or_tally,
        trump_is,
        // With one
        negate,
        absolute,
        round_down,
        logical_not,
        // With two
        add,
        subtract,
        multiply,
        divide,
        remainder,
        power,
        least,
        greatest,
        equal,
        unequal,
        less,
        less_or_equal,
        greater,
        greater_or_equal,
        /// With three. Only the branch that is chosen is worked out.
        choose,
    };

    Operation operation = Operation::number;
    std::vector<Expression> operands{};
    double number = 0;
    const BuiltInName* built_in = nullptr;
    /// The call, the tally or the suit.
    std::string word{};

    [[nodiscard]] tl::expected<double, Miscalculation> value_in(const Situation& situation) const;
};

}  // namespace ohhell
