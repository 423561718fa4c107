#include "app/ui/settings_dialog.hpp"

#include "app/ui/main_frame.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/words/tr.hpp"

namespace ohhell::ui {
namespace {

class SettingsDialog : public FormDialog {
public:
    explicit SettingsDialog(MainFrame& frame)
        : FormDialog(&frame, tr("Settings")),
          frame_(frame),
          name_(make_text_field(this, tr("We call the game"), 24)) {
        const Settings& settings = frame.settings();
        name_->ChangeValue(to_wx(settings.game_name));
        name_->SetHint(to_wx(Settings().game_name));
        auto* grid = make_field_grid();
        add_field(*grid, name_);
        body().Add(grid, wxSizerFlags().Expand());
        finish(tr("Save"));
    }

private:
    bool accept() override {
        Settings settings = frame_.settings();
        const auto name = Name::parse(from_wx(name_->GetValue()));
        if (!name && name.error() != NameProblem::empty) {
            complain(complaint(name.error()).text());
            return false;
        }
        settings.game_name = name ? name->text() : Settings().game_name;
        frame_.change_settings(settings);
        return true;
    }

    MainFrame& frame_;
    wxTextCtrl* name_;
};

}  // namespace

void edit_settings(MainFrame& frame) {
    SettingsDialog(frame).run();
}

}  // namespace ohhell::ui
