#include "model/rules/scoring_key.hpp"

#include <algorithm>
#include <cctype>

#include "model/rules/parts.hpp"

namespace ohhell {
namespace {

constexpr std::string_view lowest_wins_field = "lowest";
constexpr std::string_view highest_wins_field = "highest";
constexpr const char* out_field = ";out ";
constexpr const char* rank_field = ";rank ";

/// Release 1.0.0 stored formulas in this spelling, so it is fixed. It is kept apart from Formula::typeset()
/// on purpose: how a formula is shown is free to change.
std::string stored_spelling(const Formula& formula) {
    std::string spelling;
    bool after_value = false;
    for (std::string token : formula.tokens()) {
        const bool ends_value = std::isalnum(static_cast<unsigned char>(token.front())) != 0 ||
                                token.front() == '.' || token == ")";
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
        case BonusRule::in_formula: return "3";
        case BonusRule::none: break;
    }
    return "0";
}

/// A line that waits for a call is left out. Like a bonus, it scores something that happens at the table, and
/// so Skull King is one scoring whether its wager is called or typed as a bonus.
std::string then_lines_key(const Rules& rules, const std::vector<ThenLine>& lines) {
    std::string key;
    for (const ThenLine& line : lines) {
        const auto is_awaited = [&](const CallRule& call) { return line.when && line.when->uses(call.name); };
        if (std::ranges::any_of(rules.calls, is_awaited)) continue;
        key += ';' + (line.when ? stored_spelling(*line.when) : "") + '>' + stored_spelling(line.points);
    }
    return key;
}

std::string points_key(const Rules& rules, const ScoringRules& scoring) {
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
    return points + then_lines_key(rules, scoring.then);
}

}  // namespace

std::string ScoringKey::stored() const {
    return std::string(lowest_wins ? lowest_wins_field : highest_wins_field) + ';' + points;
}

bool ScoringKey::ranks_by_more_than_totals() const {
    return points.find(out_field) != std::string::npos || points.find(rank_field) != std::string::npos;
}

ScoringKey ScoringKey::from_stored(std::string_view text) {
    const std::size_t separator = text.find(';');
    ScoringKey key{.lowest_wins = text.substr(0, separator) == lowest_wins_field};
    if (separator != std::string_view::npos) key.points = text.substr(separator + 1);
    return key;
}

ScoringKey scoring_key(const Rules& rules) {
    std::string points = points_key(rules, rules.scoring);
    const std::string ordinary = points;
    for (std::size_t i = 0; i < rules.parts.size(); ++i) {
        const std::string own = points_key(rules, rules_in_part(rules, part_at(i)).scoring);
        if (own != ordinary) points += ";part " + own;
    }
    if (rules.end.start != 0) points += ";start " + std::to_string(rules.end.start);
    if (rules.end.out) points += out_field + stored_spelling(*rules.end.out);
    for (const Formula& formula : rules.end.rank) points += rank_field + stored_spelling(formula);
    return {rules.scoring.lowest_wins, points};
}

}  // namespace ohhell
