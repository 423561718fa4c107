#include "app/ui/game/big_standings.hpp"

#include "app/present/words/tr.hpp"

namespace ohhell::ui {

BigStandings::BigStandings(wxWindow* parent, const Standings& standings)
    : Table(parent, tr("Standings"), Kind::headless,
            [this](std::size_t row, std::size_t column) { return cell(row, column); }),
      standings_(standings) {}

void BigStandings::place(const wxRect& box) {
    const std::vector<StandingLine>& ranking = standings_.lines;
    SetSize(box);
    const int row = (box.height - 4) / count_of(ranking);
    pixels_ = std::floor(std::min(0.6 * row, box.width / 7.2));
    const int padding = wxRound(0.2 * pixels_);
    int total = 0;
    for (const StandingLine& line : ranking) total = std::max(total, size_of({bold(line.total)}, pixels_).x);
    const int rank = wxRound(0.85 * pixels_) + 2 * padding;
    total = std::max(total, wxRound(1.2 * pixels_)) + 2 * padding + 2;
    name_width_ = inner_width() - rank - total - 2 * padding - 4;
    set_shape({.columns = {{{}, rank, wxALIGN_RIGHT},
                           {{}, name_width_ + 2 * padding + 2},
                           {{}, total, wxALIGN_RIGHT}},
               .pixels = pixels_,
               .row_height = row,
               .padding = padding});

    set_rows(ranking.size(), standings_.has_sole_leader ? std::optional<std::size_t>(0) : std::nullopt);
}

Text BigStandings::cell(std::size_t row, std::size_t column) const {
    if (row >= standings_.lines.size()) return {};
    const StandingLine& line = standings_.lines[row];
    if (column == 0) return {plain(std::to_string(line.rank), ColourRole::muted, 0.65)};
    if (column == 2) return {bold(line.total)};
    Run name = bold(line.name, line.colour);
    name.scale = size_to_fit({name}, name_width_, pixels_, 0.55 * pixels_) / pixels_;
    name.struck = line.left_early;
    return {name};
}

}  // namespace ohhell::ui
