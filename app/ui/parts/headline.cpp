#include "app/ui/parts/headline.hpp"

#include <algorithm>

#include "app/ui/platform/text.hpp"

namespace ohhell::ui {

Headline::Headline(wxWindow* parent)
    : Card(parent, ColourRole::felt),
      title_(new Label(this, wxALIGN_LEFT)),
      detail_(new Label(this, wxALIGN_LEFT)) {
    SetMinSize({1, wxRound(5.2 * platform::text_pixels())});
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

void Headline::show(const std::string& title, const std::string& detail) {
    title_text_ = {bold(title, ColourRole::white)};
    detail_text_ = {plain(detail, ColourRole::white)};
    arrange();
}

void Headline::arrange() {
    wxRect box = GetClientRect().Deflate(margin + 4, 0);
    for (wxWindow* button : buttons_) {
        if (!button->IsShown()) continue;
        const wxSize size = button->GetEffectiveMinSize();
        button->SetSize(wxRect(size).CentreIn(cut(box, wxRIGHT, size.x)));
    }
    const double two_line_size = 0.22 * box.height;
    const Text title = broken_to_fit(title_text_, box.width, two_line_size);
    const double small = 0.8 * platform::text_pixels();
    const Text detail = title == title_text_ ? broken_to_fit(detail_text_, box.width, small) : detail_text_;
    if (detail != detail_text_) {
        title_->show(title, part_of(box, 0, 0.04, 1, 0.5), 0.32 * box.height);
        detail_->show(detail, part_of(box, 0, 0.5, 1, 0.96), small);
        return;
    }
    title_->show(title, part_of(box, 0, 0.08, 1, 0.64),
                 title == title_text_ ? 0.4 * box.height : two_line_size);
    detail_->show(detail, part_of(box, 0, 0.63, 1, 0.89),
                  std::max(platform::text_pixels(), 0.16 * box.height));
}

}  // namespace ohhell::ui
