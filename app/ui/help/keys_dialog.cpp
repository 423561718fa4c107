#include "app/ui/help/keys_dialog.hpp"

#include "app/present/words/tr.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/fields.hpp"

namespace ohhell::ui {
namespace {

class KeysDialog : public FormDialog {
public:
    explicit KeysDialog(wxWindow* parent) : FormDialog(parent, tr("Keys on the Game page")) {
        const std::vector<std::pair<std::string, std::string>> keys{
            {"0 – 9", tr("The bid, or the tricks, of the chosen seat")},
            {tr("+, then a digit"), tr("10 and up")},
            {tr("Enter"), tr("This player took what they bid")},
            {tr("Space"), tr("The rest took none")},
            {"← →", tr("Choose a seat")},
            {"↑ ↓", tr("During tricks: change the seat’s bid, or its tricks")},
            {"S H D C N", tr("Trump: spades, hearts, diamonds, clubs, none")},
            {"L", tr("Let a miscount, or a refused bid, stand")},
            {"B", tr("Bonus points, where the rules have them")},
            {tr("Backspace, Ctrl+Z"), tr("Undo")},
            {tr("Ctrl+{}", "Y"), tr("Redo")},
            {tr("Ctrl+{}", "E"), tr("Correct a past round")},
            {tr("Ctrl+{}", "L"), tr("Log of the game")},
            {tr("Ctrl+{}", "T"), tr("Trick referee")},
            {"F11", tr("Table view")}};
        auto* grid = make_field_grid();
        for (const auto& [key, meaning] : keys) {
            grid->Add(make_caption(this, {bold(key)}));
            grid->Add(make_caption(this, {plain(meaning)}));
        }
        body().Add(grid);
        finish("");
    }
};

}  // namespace

void show_keys(wxWindow* parent) {
    KeysDialog(parent).run();
}

}  // namespace ohhell::ui
