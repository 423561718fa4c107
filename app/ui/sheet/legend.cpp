#include "app/ui/sheet/legend.hpp"

#include <algorithm>
#include <utility>

#include "app/present/words/tr.hpp"
#include "app/ui/platform/text.hpp"

namespace ohhell::ui {
namespace {

/// It grows with the sheet.
double text_size_at(int width) {
    return std::max(0.84 * platform::text_pixels(), width / 40.0);
}

int line_height_at(int width) {
    return rough_size_of({plain("A")}, text_size_at(width)).y;
}

}  // namespace

bool Legend::explain(const ScoreSheet& sheet) {
    std::vector<Text> entries;
    for (const LegendEntry& entry : legend_of(sheet))
        entries.push_back({entry.mark, plain(" = " + entry.meaning, ColourRole::muted)});
    entries.push_back({plain(tr("Click a hand to see how it scored, or to correct it."), ColourRole::muted)});
    return std::exchange(entries_, entries) != entries;
}

std::vector<Text> Legend::lines_at(int width) const {
    std::vector<Text> lines;
    for (const Text& entry : entries_) {
        Text longer = lines.empty() ? Text{} : lines.back();
        longer.push_back(plain("    "));
        longer.insert(longer.end(), entry.begin(), entry.end());
        if (!lines.empty() && rough_size_of(longer, text_size_at(width)).x <= width) {
            lines.back() = longer;
        } else {
            lines.push_back(entry);
        }
    }
    return lines;
}

int Legend::height_at(int width) const {
    return count_of(lines_at(width)) * line_height_at(width);
}

void Legend::place(const wxRect& box) {
    std::vector<Text> lines = lines_at(box.width);
    while (labels_.size() < lines.size()) labels_.push_back(new Label(panel_, wxALIGN_LEFT));
    wxRect line(box.x, box.y, box.width, line_height_at(box.width));
    for (std::size_t i = 0; i < labels_.size(); ++i, line.y += line.height) {
        labels_[i]->Show(i < lines.size());
        if (i < lines.size()) labels_[i]->show(lines[i], line, text_size_at(box.width));
    }
}

}  // namespace ohhell::ui
