#include "app/ui/help/keys_dialog.hpp"

#include "app/present/commands.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/fields.hpp"

namespace ohhell::ui {
namespace {

class KeysDialog : public FormDialog {
public:
    KeysDialog(wxWindow* parent, const Rules& rules) : FormDialog(parent, tr("Keys on the Game page")) {
        auto* grid = make_field_grid();
        for (const auto& [key, meaning] : key_list(rules)) {
            grid->Add(make_caption(this, {bold(key)}));
            grid->Add(make_caption(this, {plain(meaning)}));
        }
        body().Add(grid);
        finish("");
    }
};

}  // namespace

void show_keys(wxWindow* parent, const Rules& rules) {
    KeysDialog(parent, rules).run();
}

}  // namespace ohhell::ui
