#pragma once

#include "app/ui/page.hpp"
#include "app/ui/parts/headline.hpp"
#include "app/ui/rules/rules_dialog.hpp"
#include "app/ui/rules/rules_summary.hpp"
#include "model/rules/presets.hpp"

namespace ohhell::ui {

/// Lists the presets and the family's own rule sets, and explains the one that is selected.
class RulesPage : public Page {
public:
    RulesPage(wxWindow* parent, Shell& shell);

    /// Saves the rules in the file as a rule set, or returns what is wrong with them. Throws FileError.
    std::optional<Message> import_file(const std::filesystem::path& file);

    [[nodiscard]] Rules rules_in_view() const override { return chosen().rules; }
    void reload() override;
    void take_focus() override { list_->SetFocus(); }

private:
    [[nodiscard]] CommandContext command_context() override;
    void bring_back_deleted();
    [[nodiscard]] const Preset& chosen() const;
    [[nodiscard]] Text cell(std::size_t row, std::size_t column) const;
    void load_and_select(const std::string& name);
    void show_chosen();
    void edit(const Rules& rules, RulesDialog::Purpose purpose);
    void edit_a_copy();
    void delete_chosen();
    void ask_to_import();
    void ask_to_export();

    std::vector<Preset> rule_sets_;
    /// The rule set last deleted, kept for Undo.
    std::optional<Rules> deleted_;
    Table* list_;
    Headline* headline_;
    wxButton* edit_button_ = nullptr;
    wxButton* delete_button_ = nullptr;
    wxButton* undo_button_ = nullptr;
    RulesSummary* summary_ = nullptr;
    RulesPreview* preview_ = nullptr;
};

}  // namespace ohhell::ui
