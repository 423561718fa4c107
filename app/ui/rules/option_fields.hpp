#pragma once

#include <functional>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "app/present/words/formula_words.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/value_choice.hpp"
#include "model/rules/options.hpp"
#include "model/rules/rules_problem.hpp"

namespace ohhell::ui {

/// The controls for one option of a rule set.
struct OptionField {
    /// The option's key in a rules file, such as "hands.max".
    std::string key;
    /// The first control carries the field's name. Any others are placed below it.
    std::vector<wxWindow*> controls;
    /// Shows the option's value in the controls.
    std::function<void(Rules)> load;
    /// Copies the controls' value into the rules. If it is not valid, changes nothing and returns the
    /// problem.
    std::function<std::optional<RulesProblemKind>(Rules&)> store;
};

/// Makes the right kind of field for each option. `key` is the option's key in a rules file, and `name` is
/// the caption that the user sees.
class OptionFields {
public:
    OptionFields(wxWindow* parent, Changed changed) : parent_(parent), changed_(std::move(changed)) {}

    [[nodiscard]] OptionField free_text(const char* key, const std::string& name) const;
    [[nodiscard]] OptionField yes_or_no(const char* key, const std::string& name) const;
    [[nodiscard]] OptionField number(const char* key, const std::string& name) const;
    [[nodiscard]] OptionField optional_number(const char* key, const std::string& name,
                                              const std::string& hint) const;
    /// A list of common formulas, with a text field for any other. If the formula may be left out,
    /// `left_out_label` is the line of the list that does so.
    [[nodiscard]] OptionField formula(const char* key, const std::string& name, Outcome outcome,
                                      const std::string& left_out_label = {}) const;
    [[nodiscard]] OptionField deck(const std::string& name) const;
    /// A list of the patterns of hand sizes, with a last line for typing the exact sizes instead.
    [[nodiscard]] OptionField pattern(const std::string& name) const;
    [[nodiscard]] OptionField hand_list(const std::string& name) const;
    [[nodiscard]] OptionField suits(const std::string& name) const;
    [[nodiscard]] OptionField fixed_trump(const std::string& name) const;
    [[nodiscard]] OptionField trump_cycle(const std::string& name) const;

    template <Choice Enum>
    [[nodiscard]] OptionField choice(const char* key, const std::string& name,
                                     std::vector<LabelledValue<Enum>> lines) const {
        const ValueChoice<Enum> list(parent_, name, std::move(lines), changed_);
        return {key,
                {list.control()},
                [=](Rules rules) { list.select(*option_in<Enum>(rules, key)); },
                [=](Rules& rules) {
                    *option_in<Enum>(rules, key) = list.value();
                    return std::optional<RulesProblemKind>();
                }};
    }

    /// The member of `rules` that has this key, or null if that member is not of type `Value`.
    template <class Value>
    static Value* option_in(Rules& rules, std::string_view key) {
        Value* found = nullptr;
        for_each_option(rules, [&]<class Member>(const Option& option, Member& member) {
            if constexpr (std::is_same_v<Member, Value>) {
                if (option.key == key) found = &member;
            }
        });
        return found;
    }

private:
    using ToText = std::function<std::string(Rules&)>;
    using FromText = std::function<std::optional<RulesProblemKind>(Rules&, const std::string&)>;

    [[nodiscard]] OptionField text_field(const char* key, const std::string& name, const std::string& hint,
                                         ToText to_text, FromText from_text) const;

    wxWindow* parent_;
    Changed changed_;
};

}  // namespace ohhell::ui
