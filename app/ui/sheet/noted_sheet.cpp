#include "app/ui/sheet/noted_sheet.hpp"

#include "app/present/words/tr.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/platform.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

constexpr double notes_scale = 0.92;

/// With spaces at which no line is broken.
std::string unbroken(const std::string& words) {
    return fmt::format("{}", fmt::join(text::split(words, ' '), "\u00A0"));
}

}  // namespace

NotedSheet::NotedSheet(wxWindow* parent, SheetView::Dealers dealers, std::function<void(SheetPlace)> clicked)
    : wxPanel(parent),
      sheet_(new SheetView(this, dealers, std::move(clicked))),
      legend_(new Paragraph(this)) {
    set_ground(*this, ColourRole::page);
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

void NotedSheet::show(const Game& game, const Standings& standings) {
    const ScoreSheet sheet = score_sheet_of(game, standings);
    sheet_->show(sheet);
    show_legend(sheet);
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

void NotedSheet::show_legend(const ScoreSheet& sheet) {
    Text legend;
    for (const LegendEntry& entry : legend_of(sheet)) {
        legend.push_back(entry.mark);
        // A line could still be broken after a dash, were it not for the word joiner.
        legend.back().text = unbroken(entry.mark.text + (entry.mark.text == "–" ? "\u2060 " : " "));
        legend.push_back(plain(unbroken("= " + entry.meaning) + "    ", ColourRole::muted));
    }
    legend.push_back(plain(unbroken(tr("Click a round to correct it.")), ColourRole::muted));
    if (legend == legend_text_) return;
    legend_text_ = legend;
    legend_size_ = {};
    arrange();
}

Text NotedSheet::legend_at(int width) const {
    // It grows with the sheet.
    const double scale = std::max(0.84, width / 40.0 / platform::text_pixels());
    Text legend = legend_text_;
    for (Run& run : legend) run.scale = scale;
    return legend;
}

int NotedSheet::legend_height(int width) const {
    if (width != legend_size_.x)
        legend_size_ = {width, size_of(legend_at(width), platform::text_pixels(), std::max(width, 100)).y};
    return gap / 2 + legend_size_.y;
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
    legend_->show(legend_at(box.width));
    legend_->SetSize(cut(box, wxBOTTOM, legend_height(box.width) - gap / 2.0, gap / 2));
    sheet_->SetSize(box);
}

}  // namespace ohhell::ui
