#include "model/rules/rule_formulas.hpp"

#include <algorithm>

#include "model/overloaded.hpp"
#include "model/rules/options.hpp"
#include "model/rules/parts.hpp"

namespace ohhell {
namespace {

Moment moment_of_option(std::string_view key) {
    if (key == "table.deck") return Moment::seating;
    if (key == "bidding.asked") return Moment::deal;
    if (key == "end.out") return Moment::points;
    return key == "end.rank" ? Moment::ranking : Moment::tricks;
}

Moment moment_of_entry(const ThenLine& /*line*/) {
    return Moment::points;
}
Moment moment_of_entry(const TallyRule& /*tally*/) {
    return Moment::points;
}
Moment moment_of_entry(const ForbidLine& /*line*/) {
    return Moment::bid;
}
Moment moment_of_entry(const CallRule& call) {
    return call.after ? Moment::tricks : Moment::bid;
}
Moment moment_of_entry(const Part& /*part*/) {
    return Moment::planning;
}

/// Calls `visit` for each formula that an option's value holds.
void formulas_in(const auto& value, const auto& visit) {
    Overloaded{[&](const Formula& formula) { visit(formula); },
               [&](const std::optional<Formula>& formula) {
                   if (formula) visit(*formula);
               },
               [&](const std::vector<Formula>& formulas) { std::ranges::for_each(formulas, visit); },
               [&](const CardRun& run) {
                   visit(run.from);
                   if (run.to) visit(*run.to);
               },
               [](const auto& /*no_formula*/) {}}(value);
}

struct FormulaWalk {
    const VisitFormula& visit;
    std::string prefix{};

    void operator()(Option option, const auto& value) const {
        formulas_in(value, [&](const Formula& formula) {
            visit({formula, moment_of_option(option.key), prefix + std::string(option.key)});
        });
    }

    template <class Entry>
    void operator()(const char* list, const std::vector<Entry>& entries) const {
        for (std::size_t i = 0; i < entries.size(); ++i) {
            const FormulaWalk inside{visit, prefix + entry_key(list, i)};
            for_each_field(entries[i], [&](Option option, const auto& value) {
                formulas_in(value, [&](const Formula& formula) {
                    visit({formula, moment_of_entry(entries[i]), inside.prefix + std::string(option.key)});
                });
            });
            if constexpr (std::is_same_v<Entry, Part>) {
                for_each_round_option(inside, entries[i].own);
                for_each_round_list(entries[i].own, inside);
            }
        }
    }
};

bool uses_any(const auto& value, FormulaNames names) {
    bool found = false;
    formulas_in(value, [&](const Formula& formula) {
        found = found || std::ranges::find_first_of(formula.names(), names) != formula.names().end();
    });
    return found;
}

bool calls_use(const Rules& rules, bool after, FormulaNames names) {
    return std::ranges::any_of(rules.calls, [&](const CallRule& call) {
        return call.after == after && uses_any(call.allowed, names);
    });
}

}  // namespace

void for_each_formula(const Rules& rules, const VisitFormula& visit) {
    for_each_option(rules, FormulaWalk{visit});
    for_each_list(rules, FormulaWalk{visit});
}

bool uses_name(const Rules& rules, std::string_view name) {
    bool found = false;
    for_each_formula(rules, [&](const PlacedFormula& placed) { found = found || placed.formula.uses(name); });
    return found;
}

bool bidding_uses(const Rules& rules, const RoundRules& in_force, FormulaNames names) {
    return uses_any(in_force.bidding.asked, names) || calls_use(rules, false, names) ||
           std::ranges::any_of(in_force.bidding.forbid,
                               [&](const ForbidLine& line) { return uses_any(line.when, names); });
}

bool scoring_uses(const Rules& rules, const RoundRules& in_force, FormulaNames names) {
    const ScoringRules& scoring = in_force.scoring;
    const auto any_uses = [&](const auto&... formulas) { return (uses_any(formulas, names) || ...); };
    return any_uses(scoring.made, scoring.made_zero, scoring.missed, scoring.too_many, scoring.too_few,
                    scoring.missed_zero, rules.end.out) ||
           calls_use(rules, true, names) ||
           std::ranges::any_of(scoring.then,
                               [&](const ThenLine& line) { return any_uses(line.when, line.points); }) ||
           std::ranges::any_of(rules.tallies, [&](const TallyRule& tally) { return any_uses(tally.next); });
}

bool depends_on_seats(const Rules& rules) {
    return std::ranges::any_of(every_kind_of_round(rules), [&](const RoundRules& kind) {
        return kind.bidding.first != FirstBidder::next || kind.bidding.asked ||
               bidding_uses(rules, kind, {"first", "last", "bids", "high_bid"}) ||
               scoring_uses(rules, kind, {"first", "last"});
    });
}

bool marks_ends_of_parts(const Rules& rules) {
    return is_planned_in_parts(rules) || uses_name(rules, "part_ends") ||
           std::ranges::count(rules.tallies, TallyRule::Span::part, &TallyRule::per) > 0;
}

}  // namespace ohhell
