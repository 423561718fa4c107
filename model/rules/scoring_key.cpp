#include "model/rules/scoring_key.hpp"

#include <cctype>

namespace ohhell {
namespace {

constexpr std::string_view lowest_wins_field = "lowest";
constexpr std::string_view highest_wins_field = "highest";

/// Release 1.0.0 stored formulas in this spelling, so it is fixed. It is kept apart from Formula::typeset()
/// on purpose: how a formula is shown is free to change.
std::string stored_spelling(const Formula& formula) {
    std::string spelling;
    bool after_value = false;
    for (std::string token : formula.tokens()) {
        const bool ends_value = std::isalnum(token.front()) != 0 || token.front() == '.' || token == ")";
        const bool between_values = after_value && !ends_value && token != "(" && token != "^";
        after_value = ends_value;
        if (token == "-") token = "−";
        if (token == "*") token = "×";
        if (token == "2" && spelling.ends_with('^')) {
            spelling.pop_back();
            spelling += "²";
        } else if (token == ",") {
            spelling += ", ";
        } else {
            spelling += between_values ? ' ' + token + ' ' : token;
        }
    }
    return spelling;
}

const char* stored_spelling(BonusRule bonus) {
    switch (bonus) {
        case BonusRule::always: return "1";
        case BonusRule::when_made: return "2";
        case BonusRule::none: break;
    }
    return "0";
}

}  // namespace

std::string ScoringKey::stored() const {
    return std::string(lowest_wins ? lowest_wins_field : highest_wins_field) + ';' + points;
}

ScoringKey ScoringKey::from_stored(std::string_view text) {
    const std::size_t separator = text.find(';');
    ScoringKey key{.lowest_wins = text.substr(0, separator) == lowest_wins_field};
    if (separator != std::string_view::npos) key.points = text.substr(separator + 1);
    return key;
}

ScoringKey scoring_key(const ScoringRules& scoring) {
    const Formula too_many = scoring.too_many.value_or(scoring.missed);
    std::string points;
    for (const Formula& formula :
         {scoring.made, scoring.made_zero.value_or(scoring.made), too_many,
          scoring.too_few.value_or(scoring.missed), scoring.missed_zero.value_or(too_many)}) {
        points += stored_spelling(formula) + ';';
    }
    points += stored_spelling(scoring.bonus);
    if (scoring.streak != 0) {
        for (const int number :
             {scoring.streak, scoring.streak_made, scoring.streak_missed, scoring.streak_from})
            points += ';' + std::to_string(number);
    }
    return {scoring.lowest_wins, points};
}

}  // namespace ohhell
