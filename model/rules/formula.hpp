#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

namespace ohhell {

/// What a formula may know about one player's hand.
struct Situation {
    int bid = 0;
    int tricks = 0;
    int cards = 0;
    int round = 0;
    int players = 0;

    bool operator==(const Situation&) const = default;
};

/// Why a text is not a formula.
struct FormulaProblem {
    enum class Kind : std::uint8_t {
        empty,
        too_long,
        unknown_word,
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
    std::string nearest{};
};

/// Why a formula has no usable value in some situation.
enum class Miscalculation : std::uint8_t { divides_by_zero, fraction, too_large };

/// Arithmetic typed by a user, such as "10 + bid". Cheap to copy, and safe to share between threads.
class Formula {
public:
    [[nodiscard]] static tl::expected<Formula, FormulaProblem> parse(std::string_view typed);

    /// For formulas written in the program itself: throws std::logic_error if it is not valid.
    explicit Formula(std::string_view literal);

    [[nodiscard]] const std::string& text() const;
    /// Its numbers, words and signs, in plain ASCII.
    [[nodiscard]] const std::vector<std::string>& tokens() const;
    /// Evenly spaced, with the signs of a printed rule book: "−2 × off²".
    [[nodiscard]] std::string typeset() const;
    [[nodiscard]] bool uses(std::string_view variable) const;
    [[nodiscard]] tl::expected<int, Miscalculation> evaluate(const Situation& situation) const;

    /// Spacing, letter case and the choice of × or * make no difference.
    bool operator==(const Formula& other) const;

private:
    struct Compiled;
    explicit Formula(std::shared_ptr<Compiled> compiled);

    std::shared_ptr<Compiled> compiled_;
};

}  // namespace ohhell
