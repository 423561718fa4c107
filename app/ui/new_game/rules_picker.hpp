#pragma once

#include "app/ui/parts/card.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/rules/rules_summary.hpp"
#include "app/ui/rules/staircase.hpp"
#include "db/store/database.hpp"
#include "model/rules/presets.hpp"

namespace ohhell::ui {

/// The rules for a game: a rule set, and the changes that this table makes to it.
class RulesPicker : public Card {
public:
    /// `picked` is called when the user changes the rules.
    RulesPicker(wxWindow* parent, Database& database, Changed picked);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    /// If `rules` has the name of one of the family's saved rule sets, the latest version of that set is
    /// used.
    void choose(const Rules& rules);
    /// Shows exactly these rules.
    void start_from(const Rules& rules);
    void set_players(int players);
    void reload();

private:
    /// The preset or saved rule set of this name, or null.
    [[nodiscard]] const Rules* find_rule_set(const std::string& name) const;
    /// The rule set that the current rules were made from.
    [[nodiscard]] const Rules& base() const;
    void change(const std::function<void(Rules&)>& edit);
    void set_points_for_zero(const wxCheckBox& box, const char* formula);
    void open_rules_editor();
    void show();

    Database& database_;
    Changed picked_;
    std::vector<Preset> rule_sets_;
    Rules rules_ = default_preset().rules;
    int players_ = 0;
    wxChoice* choice_;
    wxCheckBox* zero_pays_five_;
    wxCheckBox* zero_pays_five_plus_cards_;
    wxCheckBox* penalty_;
    wxCheckBox* hook_;
    wxScrolledWindow* explanation_;
    Staircase* staircase_;
    RulesSummary* summary_;
};

}  // namespace ohhell::ui
