#include "model/rules/common_formulas.hpp"

#include <initializer_list>

namespace ohhell {

const std::vector<Formula>& common_formulas(Outcome outcome) {
    const auto parsed = [](std::initializer_list<const char*> texts) {
        return std::vector<Formula>(texts.begin(), texts.end());
    };
    static const auto made = parsed({"10 + bid", "5 + bid", "10", "10*bid", "10 + 2*bid", "10 + 3*bid",
                                     "10 + 5*bid", "10 + bid^2", "20 + 10*bid", "20*bid"});
    static const auto made_zero = parsed({"5", "5 + cards", "10", "10 + cards", "10*cards"});
    static const auto missed = parsed({"0", "tricks", "-off", "-2*off", "-3*off", "-5*off", "-10*off",
                                       "-off^2", "-off*(off + 1)/2", "-bid", "-10", "-10*cards"});
    switch (outcome) {
        case Outcome::made: return made;
        case Outcome::made_zero: return made_zero;
        case Outcome::missed: break;
    }
    return missed;
}

}  // namespace ohhell
