#include "app/ui/game/footer.hpp"

#include "app/ui/parts/card.hpp"

namespace ohhell::ui {

Footer::Footer(Page& page)
    : undo_(new FittedButton(&page, [&page] { page.run(Command::undo); })),
      redo_(new FittedButton(&page, [&page] { page.run(Command::redo); })),
      next_step_(new FittedButton(&page,
                                  [this, &page] {
                                      if (next_command_) page.run(*next_command_);
                                  })),
      hint_(new Label(&page, wxALIGN_RIGHT)) {}

void Footer::place(const wxRect& box) {
    box_ = box;
    arrange();
}

void Footer::show(const FooterFace& face) {
    undo_->show({plain("↶ " + face.undo, face.can_undo ? ColourRole::text : ColourRole::edge)});
    undo_->Enable(face.can_undo);
    redo_->show(face.redo.empty() ? Text{} : Text{plain("↷ " + face.redo)});
    next_command_ = face.next_step;
    next_step_->show(next_command_ ? Text{bold(button_label(*next_command_), ColourRole::white)} : Text{},
                     Look::primary);
    hint_->show({plain(face.hint, ColourRole::muted)});
}

void Footer::arrange() {
    wxRect box = box_;
    const double pixels = 0.42 * box.height;
    // Undo keeps one width, so that clicking it again and again never misses.
    undo_->place(cut(box, wxLEFT, 13.5 * pixels), pixels);
    redo_->place(cut(box, wxLEFT, 5.5 * pixels), pixels);
    hint_->place(box, pixels);
    next_step_->place(cut(box, wxRIGHT, std::min<double>(box.width, 13 * pixels)), pixels);
}

}  // namespace ohhell::ui
