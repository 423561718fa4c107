#pragma once

#include "app/ui/parts/dialog.hpp"
#include "app/ui/rules/rules_form.hpp"
#include "app/ui/rules/rules_preview.hpp"
#include "db/store/database.hpp"

namespace ohhell::ui {

/// The rules editor: the form, and beside it a preview of the hands and points that the rules give.
class RulesDialog : public FormDialog {
public:
    enum class Purpose : std::uint8_t { new_set, saved_set, one_game };

    /// `players` is the number seated for the next game, or 0 if the rules are not for a particular game.
    RulesDialog(wxWindow* parent, Database& database, const Rules& rules, Purpose purpose, int players);

    /// The rules that the user accepted.
    [[nodiscard]] const Rules& rules() const { return rules_; }

private:
    [[nodiscard]] bool should_save() const { return also_save_ == nullptr || also_save_->GetValue(); }
    /// Reads the form, updates the preview, and returns the problems that prevent accepting the rules.
    std::vector<RulesProblem> check_form();
    bool accept() override;

    Database& database_;
    Rules original_;
    Rules rules_;
    /// The name under which the rules were saved before this edit, if they were.
    std::optional<std::string> saved_as_;
    int seated_players_;
    RulesForm* form_;
    RulesPreview* preview_;
    /// Exists only for Purpose::one_game. For the other purposes the rules are always saved.
    wxCheckBox* also_save_ = nullptr;
};

}  // namespace ohhell::ui
