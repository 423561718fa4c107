#include "model/rules/common_formulas.hpp"

#include <array>

namespace ohhell {

const std::vector<Formula>& common_formulas(Outcome outcome) {
    const auto parsed = [](std::initializer_list<const char*> texts) {
        return std::vector<Formula>(texts.begin(), texts.end());
    };
    static const std::array all{parsed({"10 + bid", "5 + bid", "10", "10*bid", "10 + 2*bid", "10 + 3*bid",
                                        "10 + 5*bid", "10 + bid^2", "20 + 10*bid", "20*bid"}),
                                parsed({"5", "5 + cards", "10", "10 + cards", "10*cards"}),
                                parsed({"0", "tricks", "-off", "-2*off", "-3*off", "-5*off", "-10*off",
                                        "-off^2", "-off*(off + 1)/2", "-bid", "-10", "-10*cards"})};
    return all.at(static_cast<std::size_t>(outcome));
}

}  // namespace ohhell
