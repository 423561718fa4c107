#pragma once

#include <wx/panel.h>
#include <optional>
#include <string>
#include <vector>

#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/label.hpp"
#include "model/rules/rules_problem.hpp"
#include "model/rules/twists.hpp"

namespace ohhell::ui {

/// A tick box for each twist, and under them the settings of those that are ticked.
class TwistBoxes : public wxPanel {
public:
    /// The key under which a bad number is reported.
    static constexpr const char* behind_key = "blind.allowed";

    TwistBoxes(wxWindow* parent, const Rules& rules, const Changed& changed);

    /// Offers what suits the rest of the form's rules, and then puts the ticked twists into them.
    std::optional<RulesProblem> store(Rules& rules);
    /// As of the last store().
    [[nodiscard]] const Twists& ticked() const { return ticked_; }

private:
    void add_setting(wxWindow* field);
    void offer_suits(const std::vector<std::string>& suits);
    void show_labels_and_settings();

    Twists ticked_;
    wxCheckBox* turn_twice_;
    wxCheckBox* no_trump_;
    wxCheckBox* doubling_;
    wxCheckBox* blind_;
    wxCheckBox* stakes_;
    wxCheckBox* zeros_;
    wxCheckBox* dealer_first_;
    wxCheckBox* canadian_;
    wxChoice* suit_;
    /// In the order of that list.
    std::vector<std::string> suits_;
    wxTextCtrl* behind_;
    wxChoice* most_zeros_;
    wxBoxSizer* settings_;
    /// What the ticked twists do.
    Paragraph* meanings_;
};

}  // namespace ohhell::ui
