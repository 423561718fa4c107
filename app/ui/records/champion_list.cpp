#include "app/ui/records/champion_list.hpp"

#include <algorithm>
#include <utility>
#include "app/ui/platform/text.hpp"

namespace ohhell::ui {
namespace {

std::string title_of(ChampionList::Of contests) {
    return contests == ChampionList::Of::years ? tr("Champion of the year") : tr("Champions of series");
}

}  // namespace

ChampionList::ChampionList(wxWindow* parent, Of contests, OpenGames open)
    : Table(parent, title_of(contests), Kind::choice,
            [this](std::size_t row, std::size_t column) { return cell(row, column); }),
      contests_(contests) {
    on_row_click([this, open = std::move(open)](std::size_t row) {
        if (row < lines_.size()) CallAfter([open, link = lines_[row].link] { open(link); });
    });
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        arrange();
        event.Skip();
    });
}

void ChampionList::show(std::vector<ChampionLine> lines) {
    lines_ = std::move(lines);
    arrange();
    set_rows(lines_.size());
}

double ChampionList::text_size() const {
    const double usual = platform::text_pixels();
    return std::clamp(GetParent()->GetClientSize().y / 46.0, usual, 1.5 * usual);
}

int ChampionList::row_height() const {
    return wxRound((contests_ == Of::years ? 3.5 : 4.6) * text_size());
}

int ChampionList::wanted_height() const {
    return count_of(lines_) * row_height() + wxRound(2.6 * text_size());
}

Text ChampionList::cell(std::size_t row, std::size_t column) const {
    if (row >= lines_.size()) return {};
    const ChampionLine& line = lines_[row];
    const double em = text_size();
    const Text detail{plain('\n' + line.detail, ColourRole::muted)};
    const Run fitted_detail =
        plain(detail.front().text, ColourRole::muted, size_to_fit(detail, room_in(1), 0.9 * em, em / 2) / em);
    if (column == 1) {
        const Run names = bold(line.names, ColourRole::text,
                               size_to_fit({bold(line.names)}, room_in(1), name_scale_ * em, em / 2) / em);
        if (contests_ == Of::years) return {names, fitted_detail};
        return {plain(line.contest + '\n', ColourRole::text,
                      size_to_fit({plain(line.contest)}, room_in(1), em, em / 2) / em),
                names, fitted_detail};
    }
    Text lead{bold(contests_ == Of::years ? line.contest + "  " : "", ColourRole::text, 1.15)};
    const Badge shared{"=", ColourRole::drawn};
    const Badge& own = line.badges.size() == 1 ? line.badges.front() : shared;
    lead.push_back(badge(own.text, own.fill));
    return lead;
}

void ChampionList::arrange() {
    const double em = text_size();
    const int lead = wxRound((contests_ == Of::years ? 6.2 : 2.9) * em) + gap;
    const int rest = std::max(1, inner_width() - lead - 2);
    std::vector<Text> names;
    for (const ChampionLine& line : lines_) {
        if (line.badges.size() == 1) names.push_back({bold(line.names)});
    }
    name_scale_ = size_to_fit_all(names, rest - gap - 2, 1.1 * em, em / 2) / em;
    set_shape({.columns = {{{}, lead}, {{bold(title_of(contests_))}, rest}},
               .pixels = em,
               .row_height = row_height(),
               .padding = gap / 2});
}

}  // namespace ohhell::ui
