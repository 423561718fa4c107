#include "app/ui/sheet/noted_sheet.hpp"

#include "app/present/words/tr.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/platform.hpp"

namespace ohhell::ui {
namespace {

constexpr double notes_scale = 0.92;

}  // namespace

NotedSheet::NotedSheet(wxWindow* parent, SheetView::Dealers dealers, std::function<void(SheetPlace)> clicked)
    : wxPanel(parent), sheet_(new SheetView(this, dealers, std::move(clicked))), legend_(this) {
    set_ground(*this, ColourRole::page);
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

void NotedSheet::show(const LiveGame& game, const Standings& standings) {
    const ScoreSheet sheet = score_sheet_of(game, standings);
    sheet_->show(sheet);
    if (legend_.explain(sheet)) arrange();
    std::vector<std::string> lines;
    // Newest first, since the first lines are the ones in view.
    for (const Footnote& note : sheet.notes) lines.insert(lines.begin(), note.mark + ' ' + note.text);
    std::string words = joined(lines, "\n");
    if (words == words_) return;
    words_ = std::move(words);
    if (margin_ == nullptr) {
        margin_ = make_scroller(this, ColourRole::page);
        notes_ = new Paragraph(margin_);
        margin_->GetSizer()->Add(notes_, wxSizerFlags().Expand());
    }
    notes_->show({plain(words_, ColourRole::text, notes_scale)});
    margin_->Show(!words_.empty());
    arrange();
}

int NotedSheet::notes_height() const {
    if (words_.empty()) return 0;
    constexpr double most_lines = 4;
    const double pixels = notes_scale * platform::text_pixels();
    const int all = size_of({plain(words_)}, pixels, std::max(GetClientSize().x - margin, 100)).y;
    return gap / 2 + std::min(all, wxRound(most_lines * size_of({plain("A")}, pixels).y));
}

void NotedSheet::arrange() {
    wxRect box = GetClientRect();
    if (box.width < 100 || box.height <= legend_height(box.width) + notes_height()) return;
    if (!words_.empty()) {
        margin_->SetSize(cut(box, wxBOTTOM, notes_height() - gap / 2.0 + 1, gap / 2));
        margin_->FitInside();
    }
    legend_.place(cut(box, wxBOTTOM, legend_.height_at(box.width), gap / 2));
    sheet_->SetSize(box);
}

}  // namespace ohhell::ui
