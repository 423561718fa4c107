#pragma once

#include <cstdint>
#include <string>

namespace ohhell {

/// Why a text is not a formula, or not one that can stand where it does.
struct FormulaProblem {
    enum class Kind : std::uint8_t {
        empty,
        too_long,
        unknown_word,
        /// The name exists, but has no value at the moment when this formula is worked out.
        not_known_here,
        unknown_suit,
        trump_not_compared,
        unknown_sign,
        assigns,
        stray_comma,
        chained_comparison,
        unbalanced_brackets,
        unfinished,
        misplaced,
    };
    Kind kind{};
    std::string found{};
    /// Empty if nothing is near.
    std::string nearest{};
};

/// Why a formula has no usable value in some situation.
enum class Miscalculation : std::uint8_t {
    divides_by_zero,
    fraction,
    too_large,
    /// It needs something that the situation does not know.
    not_known,
};

}  // namespace ohhell
