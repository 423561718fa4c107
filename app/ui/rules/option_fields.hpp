#pragma once

#include <stdexcept>

#include "app/present/words/formula_words.hpp"
#include "app/ui/parts/fields.hpp"
#include "model/rules/options.hpp"
#include "model/rules/rules_problem.hpp"

namespace ohhell::ui {

/// The controls for one option of a rule set.
struct OptionField {
    std::string key;
    /// The first carries the field's name, and any other stands below it.
    std::vector<wxWindow*> controls;
    std::function<void(Rules)> load;
    /// Leaves the rules alone and returns the flaw, if what is typed has one.
    std::function<std::optional<RulesProblemKind>(Rules&)> store;
};

/// Makes the field that suits each kind of option. The option is found by its key in a rules file.
class OptionFields {
public:
    OptionFields(wxWindow* parent, Changed changed) : parent_(parent), changed_(std::move(changed)) {}

    [[nodiscard]] OptionField words(const char* key, const std::string& name) const;
    [[nodiscard]] OptionField yes_or_no(const char* key, const std::string& name) const;
    [[nodiscard]] OptionField number(const char* key, const std::string& name) const;
    [[nodiscard]] OptionField optional_number(const char* key, const std::string& name,
                                              const std::string& hint) const;
    /// `otherwise` names leaving the formula out, for one that is optional.
    [[nodiscard]] OptionField formula(const char* key, const std::string& name, Outcome outcome,
                                      const std::string& otherwise = {}) const;
    [[nodiscard]] OptionField deck(const std::string& name) const;
    /// The pattern, or an exact list in its place.
    [[nodiscard]] OptionField pattern(const std::string& name) const;
    [[nodiscard]] OptionField hand_list(const std::string& name) const;
    [[nodiscard]] OptionField suits(const std::string& name) const;
    [[nodiscard]] OptionField fixed_trump(const std::string& name) const;
    [[nodiscard]] OptionField trump_cycle(const std::string& name) const;

    /// `choices` are in the order of the enumerators.
    template <Choice Enum>
    [[nodiscard]] OptionField choice(const char* key, const std::string& name,
                                     const std::vector<std::string>& choices) const {
        wxChoice* list = make_choice(parent_, name, choices, changed_);
        return {key,
                {list},
                [=](Rules rules) { list->SetSelection(static_cast<int>(*option_in<Enum>(rules, key))); },
                [=](Rules& rules) {
                    *option_in<Enum>(rules, key) = static_cast<Enum>(chosen_in(*list));
                    return std::optional<RulesProblemKind>();
                }};
    }

    /// Null if the option is not of this type.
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
    using Show = std::function<std::string(Rules&)>;
    using Read = std::function<std::optional<RulesProblemKind>(Rules&, const std::string&)>;

    [[nodiscard]] OptionField typed(const char* key, const std::string& name, const std::string& hint,
                                    Show show, Read read) const;

    wxWindow* parent_;
    Changed changed_;
};

}  // namespace ohhell::ui
