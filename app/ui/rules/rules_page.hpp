#pragma once

#include "app/ui/page.hpp"
#include "app/ui/parts/headline.hpp"
#include "app/ui/rules/rules_dialog.hpp"
#include "app/ui/rules/rules_summary.hpp"
#include "model/rules/presets.hpp"

namespace ohhell::ui {

/// The presets and the family's own rule sets, each explained.
class RulesPage : public Page {
public:
    RulesPage(wxWindow* parent, Shell& shell);

    /// Throws FileError. Returns what is wrong with the file, or nothing once its rules are saved.
    std::optional<Message> import_file(const std::filesystem::path& file);

    [[nodiscard]] Rules rules_in_view() const override { return chosen().rules; }
    void reload() override;
    void take_focus() override { list_->SetFocus(); }
    [[nodiscard]] bool can(Command command) const override { return command == Command::undo && deleted_; }
    void run(Command command) override;

private:
    [[nodiscard]] const Preset& chosen() const;
    [[nodiscard]] Text cell(std::size_t row, std::size_t column) const;
    void load_and_select(const std::string& name);
    void show_chosen();
    void edit(const Rules& rules, RulesDialog::Purpose purpose);
    void copy();
    void remove();
    void ask_to_import();
    void ask_to_export();

    std::vector<Preset> shelf_;
    std::optional<Rules> deleted_;
    Table* list_;
    Headline* headline_;
    wxButton* edit_ = nullptr;
    wxButton* delete_ = nullptr;
    wxButton* undo_ = nullptr;
    RulesSummary* summary_ = nullptr;
    RulesPreview* preview_ = nullptr;
};

}  // namespace ohhell::ui
