#include "app/ui/rules/option_fields.hpp"

#include "app/present/words/tr.hpp"
#include "app/ui/parts/label.hpp"
#include "app/ui/parts/strings.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

using Verdict = std::optional<RulesProblemKind>;

Range range_of(std::string_view key) {
    Range range;
    const Rules rules;
    for_each_option(rules, [&](const Option& option, const auto& /*member*/) {
        if (option.key == key) range = option.range;
    });
    return range;
}

Verdict read_number(const std::string& words, Range range, int& value) {
    const auto number = text::whole_number(words);
    if (!number) return rules_problem::Expected::number;
    if (!range.holds(*number)) return rules_problem::OutOfRange{*number, range};
    value = *number;
    return std::nullopt;
}

std::vector<std::string> items_in(const std::string& list) {
    std::vector<std::string> items;
    for (const std::string& part : text::split(list, ',')) {
        if (!text::tidy(part).empty()) items.push_back(text::tidy(part));
    }
    return items;
}

/// A formula that may be left out and one that may not, handled alike.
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

Verdict read_formula(const std::string& words, Rules& rules, const char* key) {
    const auto formula = Formula::parse(words);
    if (!formula) return formula.error();
    set_formula(rules, key, *formula);
    return std::nullopt;
}

}  // namespace

OptionField OptionFields::typed(const char* key, const std::string& name, const std::string& hint, Show show,
                                Read read) const {
    wxTextCtrl* field = make_text_field(parent_, name, 6, changed_);
    field->SetHint(to_wx(hint));
    return {key,
            {field},
            [field, show = std::move(show)](Rules rules) { field->ChangeValue(to_wx(show(rules))); },
            [field, read = std::move(read)](Rules& rules) {
                return read(rules, text::tidy(from_wx(field->GetValue())));
            }};
}

OptionField OptionFields::words(const char* key, const std::string& name) const {
    return typed(
        key, name, "", [key](Rules& rules) { return *option_in<std::string>(rules, key); },
        [key](Rules& rules, const std::string& words) {
            *option_in<std::string>(rules, key) = words;
            return Verdict();
        });
}

OptionField OptionFields::yes_or_no(const char* key, const std::string& name) const {
    wxCheckBox* box = make_check_box(parent_, name, changed_);
    return {key,
            {box},
            [=](Rules rules) { box->SetValue(*option_in<bool>(rules, key)); },
            [=](Rules& rules) {
                *option_in<bool>(rules, key) = box->GetValue();
                return Verdict();
            }};
}

OptionField OptionFields::number(const char* key, const std::string& name) const {
    return typed(
        key, name, "", [key](Rules& rules) { return std::to_string(*option_in<int>(rules, key)); },
        [key, range = range_of(key)](Rules& rules, const std::string& words) {
            return read_number(words, range, *option_in<int>(rules, key));
        });
}

OptionField OptionFields::optional_number(const char* key, const std::string& name,
                                          const std::string& hint) const {
    using Number = std::optional<int>;
    return typed(
        key, name, hint,
        [key](Rules& rules) {
            const Number number = *option_in<Number>(rules, key);
            return number ? std::to_string(*number) : "";
        },
        [key, range = range_of(key)](Rules& rules, const std::string& words) {
            int number = 0;
            const Verdict kind = words.empty() ? std::nullopt : read_number(words, range, number);
            if (!kind) *option_in<Number>(rules, key) = words.empty() ? Number() : number;
            return kind;
        });
}

OptionField OptionFields::formula(const char* key, const std::string& name, Outcome outcome,
                                  const std::string& otherwise) const {
    std::vector<std::optional<Formula>> formulas;
    std::vector<std::string> names;
    if (!otherwise.empty()) {
        formulas.emplace_back();
        names.push_back(otherwise);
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
    const auto is_typed = [list, count = formulas.size()] { return chosen_in(*list) == count; };
    // The field holds the formula last picked, for the user to start from.
    const auto follow_list = [=] {
        for (wxWindow* control : std::array<wxWindow*, 2>{field, help}) control->Show(is_typed());
        if (is_typed()) return;
        if (const auto& picked = formulas[chosen_in(*list)]) field->ChangeValue(to_wx(picked->typeset()));
    };
    list->Bind(wxEVT_CHOICE, [=, changed = changed_](wxCommandEvent& /*event*/) {
        follow_list();
        changed();
        // Later, when the list has closed and let go of the keyboard.
        if (is_typed())
            field->CallAfter([field] {
                field->SetFocus();
                field->SelectAll();
            });
    });
    return {key,
            {list, field, help},
            [=](Rules rules) {
                const std::optional<Formula> formula = formula_in(std::move(rules), key);
                list->SetSelection(static_cast<int>(std::ranges::find(formulas, formula) - formulas.begin()));
                field->ChangeValue(to_wx(formula ? formula->text() : ""));
                follow_list();
            },
            [=](Rules& rules) {
                if (is_typed()) return read_formula(from_wx(field->GetValue()), rules, key);
                set_formula(rules, key, formulas[chosen_in(*list)]);
                return Verdict();
            }};
}

OptionField OptionFields::deck(const std::string& name) const {
    return typed(
        "table.deck", name, tr("52, or 8 × players"), [](Rules& rules) { return rules.table.deck.text(); },
        [](Rules& rules, const std::string& words) { return read_formula(words, rules, "table.deck"); });
}

OptionField OptionFields::pattern(const std::string& name) const {
    constexpr auto listed = static_cast<int>(spellings(Pattern{}).size());
    wxChoice* list = make_choice(
        parent_, name,
        {tr("up"), tr("down"), tr("up and down"), tr("down and up"), tr("exactly as I list them…")},
        changed_);
    return {"hands.pattern",
            {list},
            [=](const Rules& rules) {
                list->SetSelection(rules.hands.list.empty() ? static_cast<int>(rules.hands.pattern) : listed);
            },
            [=](Rules& rules) {
                if (list->GetSelection() != listed) {
                    rules.hands.pattern = static_cast<Pattern>(list->GetSelection());
                    rules.hands.list.clear();
                } else if (rules.hands.list.empty()) {
                    rules.hands.list = {1};  // makes the list's own field apply, which fills it in
                }
                return Verdict();
            }};
}

OptionField OptionFields::hand_list(const std::string& name) const {
    return typed(
        "hands.list", name, "1, 3, 5, 3, 1",
        [](Rules& rules) {
            return number_list(rules.hands.list.empty() ? std::vector{1, 3, 5, 3, 1} : rules.hands.list);
        },
        [range = range_of("hands.list")](Rules& rules, std::string words) -> Verdict {
            std::ranges::replace(words, ' ', ',');
            std::vector<int> sizes;
            for (const std::string& item : items_in(words)) {
                if (Verdict kind = read_number(item, range, sizes.emplace_back())) return kind;
            }
            if (sizes.empty()) return rules_problem::Expected::list_of_numbers;
            rules.hands.list = sizes;
            return std::nullopt;
        });
}

OptionField OptionFields::suits(const std::string& name) const {
    return typed(
        "table.suits", name, "", [](Rules& rules) { return joined(rules.table.suits, ", "); },
        [](Rules& rules, const std::string& words) {
            rules.table.suits = items_in(words);
            return Verdict();
        });
}

OptionField OptionFields::fixed_trump(const std::string& name) const {
    return typed(
        "trump.suit", name, "",
        [](Rules& rules) { return rules.trump.suit ? rules.trump.suit->name : rules.table.suits.front(); },
        [](Rules& rules, const std::string& words) {
            rules.trump.suit = words.empty() ? std::nullopt : std::optional(Trump{words});
            return Verdict();
        });
}

OptionField OptionFields::trump_cycle(const std::string& name) const {
    return typed(
        "trump.cycle", name, tr("spades, hearts, none"),
        [](Rules& rules) {
            std::vector<std::string> turns;
            for (const Trump& turn : rules.trump.cycle) turns.push_back(turn.name);
            return joined(turns.empty() ? rules.table.suits : turns, ", ");
        },
        [](Rules& rules, const std::string& words) {
            rules.trump.cycle.clear();
            for (const std::string& item : items_in(words)) rules.trump.cycle.push_back({item});
            return Verdict();
        });
}

}  // namespace ohhell::ui
