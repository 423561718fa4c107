#include "app/ui/game/footer.hpp"

#include <algorithm>

#include "app/ui/parts/card.hpp"

namespace ohhell::ui {

Footer::Footer(Page& page)
    : undo_(new FittedButton(&page, [&page] { page.run(Command::undo); })),
      redo_(new FittedButton(&page, [&page] { page.run(Command::redo); })),
      next_step_(new FittedButton(&page,
                                  [this, &page] {
                                      if (face_.next_step) page.run(*face_.next_step);
                                  })),
      made_it_(new FittedButton(&page, [&page] { page.run(Command::made_it); })),
      hint_(new Label(&page, wxALIGN_RIGHT)) {}

void Footer::place(const wxRect& box) {
    if (box == box_) return;
    box_ = box;
    arrange();
}

void Footer::show(const FooterFace& face) {
    face_ = face;
    undo_->show({plain("↶ " + face.undo, face.can_undo ? ColourRole::text : ColourRole::edge)});
    undo_->Enable(face.can_undo);
    redo_->show(face.redo.empty() ? Text{} : Text{plain("↷ " + face.redo)});
    if (!face.next_step) {
        next_step_->show({});
    } else if (face.next_step_is_foul) {
        next_step_->show({plain(button_label(*face.next_step))});
    } else {
        next_step_->show({bold(button_label(*face.next_step), ColourRole::white)}, Look::primary);
    }
    made_it_->show(face.made_it.empty() ? Text{}
                                        : Text{plain(face.made_it), plain("  " + key_text({Key::Name::enter}),
                                                                          ColourRole::muted)});
    arrange();
}

wxRect Footer::beside_undo() const {
    wxRect rest = box_;
    cut(rest, wxLEFT, (face_.redo.empty() ? undo_ : redo_)->GetRect().GetRight() - box_.x);
    return rest;
}

void Footer::arrange() {
    if (box_.IsEmpty()) return;
    wxRect box = box_;
    const double pixels = std::min(0.42 * box.height, box.width / 47.0);
    const int between = gap / 2;
    // Each button keeps one place and one width, so that clicking again and again never hits another.
    undo_->place(cut(box, wxLEFT, 13.5 * pixels, between), pixels);
    redo_->place(cut(box, wxLEFT, 5.5 * pixels, between), pixels);
    const wxRect with_made_it = box;
    made_it_->place(cut(box, wxRIGHT, 14.5 * pixels, between), pixels);
    hint_->show({plain(face_.hint, ColourRole::muted)},
                face_.made_it.empty() ? with_made_it : wxRect(box).Deflate(between, 0), pixels);
    next_step_->place(cut(box, wxRIGHT, std::min<double>(box.width, 13 * pixels)), pixels);
}

}  // namespace ohhell::ui
