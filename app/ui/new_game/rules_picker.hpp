#pragma once

#include "app/ui/parts/card.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/rules/rules_summary.hpp"
#include "app/ui/rules/staircase.hpp"
#include "db/store/database.hpp"
#include "model/rules/presets.hpp"

namespace ohhell::ui {

/// The rules for the next game: a rule set, and the changes that this table makes to it.
class RulesPicker : public Card {
public:
    /// `picked` is called when the user changes the rules.
    RulesPicker(wxWindow* parent, Database& history, Changed picked);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    /// A rule set that has been edited since these were copied from it counts as it is now.
    void choose(const Rules& rules);
    void set_players(int players);
    void reload();

private:
    [[nodiscard]] const Rules* on_shelf(const std::string& name) const;
    [[nodiscard]] const Rules& base() const;
    void change(const std::function<void(Rules&)>& edit);
    void set_zero(const wxCheckBox& box, const char* formula);
    void edit_all();
    void show();

    Database& history_;
    Changed picked_;
    std::vector<Preset> shelf_;
    Rules rules_ = default_preset().rules;
    int players_ = 0;
    wxChoice* choice_;
    wxCheckBox* zero_five_;
    wxCheckBox* zero_five_and_cards_;
    wxCheckBox* penalty_;
    wxCheckBox* hook_;
    wxScrolledWindow* about_;
    Staircase* staircase_;
    RulesSummary* summary_;
};

}  // namespace ohhell::ui
