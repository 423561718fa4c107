#include "model/rules/expression.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace ohhell {
namespace {

using Operation = Expression::Operation;
using Calculated = tl::expected<double, Miscalculation>;

double as_number(bool truth) {
    return truth ? 1 : 0;
}

Calculated if_known(Situation::Value value) {
    if (!value) return tl::unexpected(Miscalculation::not_known);
    return *value;
}

double rounded_down(double value) {
    return std::floor(value + rounding_error);
}

Calculated value_of_leaf(const Expression& leaf, const Situation& situation) {
    switch (leaf.operation) {
        case Operation::number: return leaf.number;
        case Operation::built_in: return if_known(leaf.built_in->value(situation));
        case Operation::call_or_tally: return if_known(situation.own(leaf.word));
        default: break;
    }
    if (situation.trump == nullptr) return tl::unexpected(Miscalculation::not_known);
    return as_number(*situation.trump == leaf.word);
}

double apply_to_one(Operation operation, double value) {
    switch (operation) {
        case Operation::negate: return -value;
        case Operation::absolute: return std::abs(value);
        case Operation::round_down: return rounded_down(value);
        case Operation::logical_not: return as_number(value == 0);
        default: throw std::logic_error("not an operation on one number");
    }
}

double apply_to_two(Operation operation, double left, double right) {
    switch (operation) {
        case Operation::add: return left + right;
        case Operation::subtract: return left - right;
        case Operation::multiply: return left * right;
        case Operation::divide: return left / right;
        case Operation::remainder: return left - right * rounded_down(left / right);
        case Operation::power: return std::pow(left, right);
        case Operation::least: return std::min(left, right);
        case Operation::greatest: return std::max(left, right);
        case Operation::equal: return as_number(left == right);
        case Operation::unequal: return as_number(left != right);
        case Operation::less: return as_number(left < right);
        case Operation::less_or_equal: return as_number(left <= right);
        case Operation::greater: return as_number(left > right);
        case Operation::greater_or_equal: return as_number(left >= right);
        default: throw std::logic_error("not an operation on two numbers");
    }
}

Calculated checked_result(Operation operation, double left, double right) {
    const bool divides = operation == Operation::divide || operation == Operation::remainder;
    if ((divides && right == 0) || (operation == Operation::power && left == 0 && right < 0))
        return tl::unexpected(Miscalculation::divides_by_zero);
    const double result = apply_to_two(operation, left, right);
    if (std::isinf(result)) return tl::unexpected(Miscalculation::too_large);
    // A root of a negative number.
    if (std::isnan(result)) return tl::unexpected(Miscalculation::fraction);
    return result;
}

}  // namespace

Calculated Expression::value_in(const Situation& situation) const {
    if (operands.empty()) return value_of_leaf(*this, situation);
    Calculated first = operands[0].value_in(situation);
    if (!first) return first;
    if (operands.size() == 1) return apply_to_one(operation, *first);
    if (operation == Operation::choose) return operands[*first != 0 ? 1 : 2].value_in(situation);
    Calculated second = operands[1].value_in(situation);
    if (!second) return second;
    return checked_result(operation, *first, *second);
}

}  // namespace ohhell
