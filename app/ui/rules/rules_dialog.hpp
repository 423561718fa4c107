#pragma once

#include "app/ui/parts/dialog.hpp"
#include "app/ui/rules/rules_form.hpp"
#include "app/ui/rules/rules_preview.hpp"
#include "db/store/database.hpp"

namespace ohhell::ui {

/// The rules editor: the form, and beside it what the rules come to.
class RulesDialog : public FormDialog {
public:
    enum class Purpose : std::uint8_t { new_set, saved_set, one_game };

    /// `players` is 0 if no table is seated.
    RulesDialog(wxWindow* parent, Database& history, const Rules& rules, Purpose purpose, int players);

    /// As accepted.
    [[nodiscard]] const Rules& rules() const { return rules_; }

private:
    [[nodiscard]] bool saves() const { return keep_ == nullptr || keep_->GetValue(); }
    /// Returns the problems that keep the rules from being accepted.
    std::vector<RulesProblem> review();
    bool accept() override;

    Database& history_;
    Rules rules_;
    std::optional<std::string> saved_as_;
    int seated_;
    RulesForm* form_;
    RulesPreview* preview_;
    wxCheckBox* keep_ = nullptr;
};

}  // namespace ohhell::ui
