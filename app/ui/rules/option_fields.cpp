#include "app/ui/rules/option_fields.hpp"

#include "app/present/words/tr.hpp"
#include "app/ui/parts/label.hpp"
#include "app/ui/parts/strings.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

using MaybeProblem = std::optional<RulesProblemKind>;

Range range_of(std::string_view key) {
    Range range;
    const Rules rules;
    for_each_option(rules, [&](const Option& option, const auto& /*member*/) {
        if (option.key == key) range = option.range;
    });
    return range;
}

MaybeProblem read_number(const std::string& typed, Range range, int& value) {
    const auto number = text::whole_number(typed);
    if (!number) return rules_problem::Expected::number;
    if (!range.holds(*number)) return rules_problem::OutOfRange{*number, range};
    value = *number;
    return std::nullopt;
}

std::vector<std::string> split_at_commas(const std::string& list) {
    std::vector<std::string> items;
    for (const std::string& part : text::split(list, ',')) {
        if (!text::tidy(part).empty()) items.push_back(text::tidy(part));
    }
    return items;
}

/// Reads a formula option, whether its type is Formula or std::optional<Formula>.
std::optional<Formula> formula_in(Rules rules, const char* key) {
    const auto* required = OptionFields::option_in<Formula>(rules, key);
    return required != nullptr ? *required : *OptionFields::option_in<std::optional<Formula>>(rules, key);
}

void set_formula(Rules& rules, const char* key, const std::optional<Formula>& formula) {
    if (auto* optional = OptionFields::option_in<std::optional<Formula>>(rules, key)) {
        *optional = formula;
    } else if (formula) {
        *OptionFields::option_in<Formula>(rules, key) = *formula;
    }
}

MaybeProblem read_formula(const std::string& typed, Rules& rules, const char* key) {
    const auto formula = Formula::parse(typed);
    if (!formula) return formula.error();
    set_formula(rules, key, *formula);
    return std::nullopt;
}

}  // namespace

OptionField OptionFields::text_field(const char* key, const std::string& name, const std::string& hint,
                                     ToText to_text, FromText from_text) const {
    wxTextCtrl* field = make_text_field(parent_, name, 6, changed_);
    field->SetHint(to_wx(hint));
    return {key,
            {field},
            [field, to_text = std::move(to_text)](Rules rules) { field->ChangeValue(to_wx(to_text(rules))); },
            [field, from_text = std::move(from_text)](Rules& rules) {
                return from_text(rules, text::tidy(from_wx(field->GetValue())));
            }};
}

OptionField OptionFields::free_text(const char* key, const std::string& name) const {
    return text_field(
        key, name, "", [key](Rules& rules) { return *option_in<std::string>(rules, key); },
        [key](Rules& rules, const std::string& typed) {
            *option_in<std::string>(rules, key) = typed;
            return MaybeProblem();
        });
}

OptionField OptionFields::yes_or_no(const char* key, const std::string& name) const {
    wxCheckBox* box = make_check_box(parent_, name, changed_);
    return {key,
            {box},
            [=](Rules rules) { box->SetValue(*option_in<bool>(rules, key)); },
            [=](Rules& rules) {
                *option_in<bool>(rules, key) = box->GetValue();
                return MaybeProblem();
            }};
}

OptionField OptionFields::number(const char* key, const std::string& name) const {
    return text_field(
        key, name, "", [key](Rules& rules) { return std::to_string(*option_in<int>(rules, key)); },
        [key, range = range_of(key)](Rules& rules, const std::string& typed) {
            return read_number(typed, range, *option_in<int>(rules, key));
        });
}

OptionField OptionFields::optional_number(const char* key, const std::string& name,
                                          const std::string& hint) const {
    using Number = std::optional<int>;
    return text_field(
        key, name, hint,
        [key](Rules& rules) {
            const Number number = *option_in<Number>(rules, key);
            return number ? std::to_string(*number) : "";
        },
        [key, range = range_of(key)](Rules& rules, const std::string& typed) {
            if (typed.empty()) {
                option_in<Number>(rules, key)->reset();
                return MaybeProblem();
            }
            int number = 0;
            MaybeProblem problem = read_number(typed, range, number);
            if (!problem) *option_in<Number>(rules, key) = number;
            return problem;
        });
}

OptionField OptionFields::formula(const char* key, const std::string& name, Outcome outcome,
                                  const std::string& left_out_label) const {
    std::vector<std::optional<Formula>> formulas;
    std::vector<std::string> names;
    if (!left_out_label.empty()) {
        formulas.emplace_back();
        names.push_back(left_out_label);
    }
    for (const NamedFormula& named : named_formulas(outcome)) {
        formulas.emplace_back(named.formula);
        names.push_back(named.words);
    }
    names.push_back(tr("a formula that I type…"));

    wxChoice* list = make_choice(parent_, name, names);
    wxTextCtrl* field = make_text_field(parent_, tr("{}: formula", name), 6, changed_);
    auto* help = new Paragraph(parent_, {plain(tr("Use bid, tricks, off, cards, round and players, with + − "
                                                  "× / ^, abs, min, max and a ? b : c."),
                                               ColourRole::muted, 0.9)});
    const auto wants_own_formula = [list, count = formulas.size()] { return chosen_in(*list) == count; };
    // The text field always holds the formula last picked, so that the user has something to edit.
    const auto update_text_field = [=] {
        for (wxWindow* control : std::array<wxWindow*, 2>{field, help}) control->Show(wants_own_formula());
        if (wants_own_formula()) return;
        if (const auto& picked = formulas[chosen_in(*list)]) field->ChangeValue(to_wx(picked->typeset()));
    };
    list->Bind(wxEVT_CHOICE, [=, changed = changed_](wxCommandEvent& /*event*/) {
        update_text_field();
        changed();
        // Wait until the list has closed, since it keeps the keyboard while it is open.
        if (wants_own_formula())
            field->CallAfter([field] {
                field->SetFocus();
                field->SelectAll();
            });
    });
    return {key,
            {list, field, help},
            [=](Rules rules) {
                const std::optional<Formula> formula = formula_in(std::move(rules), key);
                // A formula that is not listed selects the last line, "a formula that I type".
                list->SetSelection(static_cast<int>(std::ranges::find(formulas, formula) - formulas.begin()));
                field->ChangeValue(to_wx(formula ? formula->text() : ""));
                update_text_field();
            },
            [=](Rules& rules) {
                if (wants_own_formula()) return read_formula(from_wx(field->GetValue()), rules, key);
                set_formula(rules, key, formulas[chosen_in(*list)]);
                return MaybeProblem();
            }};
}

OptionField OptionFields::deck(const std::string& name) const {
    return text_field(
        "table.deck", name, tr("52, or 8 × players"), [](Rules& rules) { return rules.table.deck.text(); },
        [](Rules& rules, const std::string& typed) { return read_formula(typed, rules, "table.deck"); });
}

OptionField OptionFields::pattern(const std::string& name) const {
    // No pattern means an exact list of hand sizes.
    const ValueChoice<std::optional<Pattern>> list(parent_, name,
                                                   {{Pattern::up, tr("up")},
                                                    {Pattern::down, tr("down")},
                                                    {Pattern::up_down, tr("up and down")},
                                                    {Pattern::down_up, tr("down and up")},
                                                    {std::nullopt, tr("exactly as I list them…")}},
                                                   changed_);
    return {"hands.pattern",
            {list.control()},
            [=](const Rules& rules) {
                list.select(rules.hands.list.empty() ? std::optional(rules.hands.pattern) : std::nullopt);
            },
            [=](Rules& rules) {
                if (const auto pattern = list.value()) {
                    rules.hands.pattern = *pattern;
                    rules.hands.list.clear();
                } else if (rules.hands.list.empty()) {
                    // Any list makes the "Hand sizes" field appear, and that field then stores the real
                    // sizes.
                    rules.hands.list = {1};
                }
                return MaybeProblem();
            }};
}

OptionField OptionFields::hand_list(const std::string& name) const {
    return text_field(
        "hands.list", name, "1, 3, 5, 3, 1",
        [](Rules& rules) {
            return number_list(rules.hands.list.empty() ? std::vector{1, 3, 5, 3, 1} : rules.hands.list);
        },
        [range = range_of("hands.list")](Rules& rules, std::string typed) -> MaybeProblem {
            std::ranges::replace(typed, ' ', ',');
            std::vector<int> sizes;
            for (const std::string& item : split_at_commas(typed)) {
                int size = 0;
                if (MaybeProblem problem = read_number(item, range, size)) return problem;
                sizes.push_back(size);
            }
            if (sizes.empty()) return rules_problem::Expected::list_of_numbers;
            rules.hands.list = sizes;
            return std::nullopt;
        });
}

OptionField OptionFields::suits(const std::string& name) const {
    return text_field(
        "table.suits", name, "", [](Rules& rules) { return joined(rules.table.suits, ", "); },
        [](Rules& rules, const std::string& typed) {
            rules.table.suits = split_at_commas(typed);
            return MaybeProblem();
        });
}

OptionField OptionFields::fixed_trump(const std::string& name) const {
    return text_field(
        "trump.suit", name, "",
        [](Rules& rules) { return rules.trump.suit ? rules.trump.suit->name : rules.table.suits.front(); },
        [](Rules& rules, const std::string& typed) {
            rules.trump.suit = typed.empty() ? std::nullopt : std::optional(Trump{typed});
            return MaybeProblem();
        });
}

OptionField OptionFields::trump_cycle(const std::string& name) const {
    return text_field(
        "trump.cycle", name, tr("spades, hearts, none"),
        [](Rules& rules) {
            std::vector<std::string> turns;
            for (const Trump& turn : rules.trump.cycle) turns.push_back(turn.name);
            return joined(turns.empty() ? rules.table.suits : turns, ", ");
        },
        [](Rules& rules, const std::string& typed) {
            rules.trump.cycle.clear();
            for (const std::string& item : split_at_commas(typed)) rules.trump.cycle.push_back({item});
            return MaybeProblem();
        });
}

}  // namespace ohhell::ui
