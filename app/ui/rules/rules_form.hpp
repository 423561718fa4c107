#pragma once

#include "app/ui/parts/card.hpp"
#include "app/ui/parts/label.hpp"
#include "app/ui/rules/option_fields.hpp"
#include "app/ui/rules/twist_boxes.hpp"

namespace ohhell::ui {

/// A form with every option of a rule set. The common options come first, and the More button shows the rest.
class RulesForm : public Card {
public:
    /// The rules with every valid field applied, and a problem for each field that is not valid.
    struct Reading {
        Rules rules;
        std::vector<RulesProblem> problems;
    };

    RulesForm(wxWindow* parent, Rules rules, Changed changed);

    /// Reads the form. It also shows the fields that apply to the rules just read, and hides the others.
    Reading read();
    /// Shows each problem under its field, and clears the problems shown before.
    void show_problems(const std::vector<RulesProblem>& problems);
    void focus_field(std::string_view key);
    [[nodiscard]] bool has_field(std::string_view key) const;

private:
    using Applies = std::function<bool(const Rules&)>;
    struct Row {
        OptionField field;
        /// Empty for a field that always applies.
        Applies applies;
        wxWindow* panel;
        Paragraph* problem;
    };

    /// Adds a row. `make` creates the field inside the row's panel.
    void add_row(const std::function<OptionField(const OptionFields&)>& make, Applies applies = {});
    void add_heading(const std::string& title);
    void add_common_options();
    void add_twists();
    void add_hand_options();
    void add_scoring_options();
    void add_bidding_and_trump_options();
    void add_table_options();
    void show_more();

    Rules initial_rules_;
    Rules untwisted_rules_;
    Changed changed_;
    wxScrolledWindow* scroller_;
    /// The window to which the next row is added: the top of the form, or the part behind More.
    wxWindow* section_;
    TwistBoxes* twists_ = nullptr;
    /// For a problem with a twist or a hand-written rule.
    Paragraph* twist_problem_ = nullptr;
    wxPanel* more_panel_ = nullptr;
    wxButton* more_button_ = nullptr;
    std::vector<Row> rows_;
};

}  // namespace ohhell::ui
