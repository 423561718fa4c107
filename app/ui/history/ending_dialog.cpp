#include "app/ui/history/ending_dialog.hpp"

#include <algorithm>
#include "app/present/words/game_words.hpp"
#include "app/ui/files/picture_sharing.hpp"
#include "app/ui/game/end_view.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/notice.hpp"
#include "app/ui/parts/theme.hpp"

namespace ohhell::ui {
namespace {

class EndingDialog : public FormDialog {
public:
    EndingDialog(wxWindow* parent, Shell& shell, const SavedGame& saved)
        : FormDialog(parent, date_text(saved.started)),
          cards_(new wxPanel(this)),
          view_(*cards_, shell.session(), [this] { arrange(); }),
          turn_over_(make_button(this, " ", [this] { view_.turn_over(); })) {
        set_ground(*cards_, ColourRole::page);
        const wxSize window = parent->GetClientSize();
        cards_->SetMinSize({wxRound(0.9 * window.x), wxRound(0.78 * window.y)});
        cards_->Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
        body().Add(cards_, wxSizerFlags(1).Expand());

        view_.show(saved);
        turn_over_->Show(!view_.turning_label().empty());
        const auto copy = [this, &shell, saved] {
            if (const auto ending = ending_to_share(this, shell, saved, view_.complete_ending()))
                tell(copy_picture(shell, *ending));
        };
        const auto save = [this, &shell, saved] {
            if (const auto ending = ending_to_share(this, shell, saved, view_.complete_ending()))
                tell(save_picture(this, shell, *ending, saved));
        };
        finish("", {turn_over_, make_button(this, button_label(Command::copy_picture), copy),
                    make_button(this, button_label(Command::save_picture), save)});
        arrange();
    }

private:
    void tell(const std::string& words) {
        if (words.empty()) return;
        if (notice_ == nullptr) notice_ = new Notice(cards_);
        notice_->show(words);
    }

    void arrange() {
        if (turn_over_->IsShown()) {
            relabel(*turn_over_, view_.turning_label());
            if (turn_over_->GetMinSize().x != turn_over_->GetSize().x) CallAfter([this] { Layout(); });
        }
        wxRect box = cards_->GetClientRect();
        const bool upright = is_upright(*cards_);
        const wxSize sketch = upright ? wxSize(800, 1000) : wxSize(1250, 580);
        const double scale = std::min(1.0 * box.width / sketch.x, 1.0 * box.height / sketch.y);
        const wxRect left = upright ? cut(box, wxTOP, 0.5 * box.height) : cut(box, wxLEFT, 0.54 * box.width);
        view_.place(left, box, scale);
    }

    wxPanel* cards_;
    EndView view_;
    wxButton* turn_over_;
    Notice* notice_ = nullptr;
};

}  // namespace

void show_ending(wxWindow* parent, Shell& shell, const SavedGame& saved) {
    EndingDialog(parent, shell, saved).run();
}

}  // namespace ohhell::ui
