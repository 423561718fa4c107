#pragma once

#include "app/ui/parts/card.hpp"
#include "app/ui/parts/label.hpp"
#include "app/ui/rules/option_fields.hpp"

namespace ohhell::ui {

/// Every option of a rule set: the common ones first, and the rest behind More.
class RulesForm : public Card {
public:
    /// The rules as far as they can be read, and what is wrong with the rest.
    struct Reading {
        Rules rules;
        std::vector<RulesProblem> problems;
    };

    RulesForm(wxWindow* parent, Rules rules, Changed changed);

    /// Also shows the fields that apply to these rules, and hides the others.
    Reading read();
    /// Puts each problem under its field.
    void mark(const std::vector<RulesProblem>& problems);
    void go_to(const RulesProblem& problem);
    [[nodiscard]] bool has_field(std::string_view key) const;

private:
    using Applies = std::function<bool(const Rules&)>;
    struct Row {
        OptionField field;
        Applies applies;
        wxWindow* panel;
        Paragraph* problem;
    };

    void add(const std::function<OptionField(const OptionFields&)>& make, Applies applies = {});
    void add_heading(const std::string& title);
    void add_common();
    void add_more_of_hands();
    void add_more_of_scoring();
    void add_more_of_play();
    void add_more_of_table();
    void show_more();

    Rules start_;
    Changed changed_;
    wxScrolledWindow* scroller_;
    /// Where the next row goes.
    wxWindow* section_;
    wxPanel* more_ = nullptr;
    wxButton* more_button_ = nullptr;
    std::vector<Row> rows_;
};

}  // namespace ohhell::ui
