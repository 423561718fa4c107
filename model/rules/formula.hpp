#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

#include "model/limits.hpp"
#include "model/rules/formula_problem.hpp"
#include "model/rules/situation.hpp"

namespace ohhell {

/// Arithmetic typed by a user, such as "10 + bid". Cheap to copy, and safe to share between threads.
class Formula {
public:
    /// Any word that is not built in is taken for a call or a tally. make_consistent() checks those.
    [[nodiscard]] static tl::expected<Formula, FormulaProblem> parse(std::string_view typed);

    /// For formulas written in the program itself: throws std::logic_error if it is not valid.
    explicit Formula(std::string_view literal);
    /// The formula "0".
    Formula();

    [[nodiscard]] const std::string& text() const;
    /// Its numbers, words and signs, in their plain spelling.
    [[nodiscard]] const std::vector<std::string>& tokens() const;
    /// The names whose values it reads, `trump` among them.
    [[nodiscard]] const std::vector<std::string>& names() const;
    /// The suits that it compares `trump` with.
    [[nodiscard]] const std::vector<std::string>& suits() const;
    /// Evenly spaced, with the signs of a printed rule book: "−2 × off²".
    [[nodiscard]] std::string typeset() const;
    [[nodiscard]] bool uses(std::string_view name) const;
    /// The result must be a whole number within ±`limit`.
    [[nodiscard]] tl::expected<int, Miscalculation> evaluate(const Situation& situation,
                                                             int limit = limits::max_points) const;
    /// Whether it gives anything but 0.
    [[nodiscard]] tl::expected<bool, Miscalculation> holds(const Situation& situation) const;

    /// Spacing, letter case and the choice of × or * make no difference.
    bool operator==(const Formula& other) const;

private:
    struct Compiled;
    explicit Formula(std::shared_ptr<const Compiled> compiled);

    std::shared_ptr<const Compiled> compiled_;
};

}  // namespace ohhell
