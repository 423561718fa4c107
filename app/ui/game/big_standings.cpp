#include "app/ui/game/big_standings.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"

namespace ohhell::ui {

BigStandings::BigStandings(wxWindow* parent, const Scorer& scorer)
    : Table(parent, tr("Standings"), Kind::headless,
            [this](std::size_t row, std::size_t column) { return cell(row, column); }),
      scorer_(scorer) {}

void BigStandings::place(const wxRect& box) {
    const std::vector<Standing> ranking = scorer_.board().ranking();
    SetSize(box);
    const int row = (box.height - 4) / count_of(ranking);
    pixels_ = std::floor(std::min(0.6 * row, box.width / 7.2));
    const int padding = wxRound(0.2 * pixels_);
    int total = 0;
    for (const Standing& standing : ranking)
        total = std::max(total, size_of({bold(points_text(standing.total))}, pixels_).x);
    const int rank = wxRound(0.85 * pixels_) + 2 * padding;
    total = std::max(total, wxRound(1.2 * pixels_)) + 2 * padding + 2;
    name_width_ = inner_width() - rank - total - 2 * padding - 4;
    set_shape({.columns = {{{}, rank, wxALIGN_RIGHT},
                           {{}, name_width_ + 2 * padding + 2},
                           {{}, total, wxALIGN_RIGHT}},
               .pixels = pixels_,
               .row_height = row,
               .padding = padding});
    const bool one_leader = scorer_.board().leaders().size() == 1;
    set_rows(ranking.size(), one_leader ? std::optional<std::size_t>(0) : std::nullopt);
}

Text BigStandings::cell(std::size_t row, std::size_t column) const {
    if (row >= scorer_.game().players.size()) return {};
    const Standing standing = scorer_.board().ranking()[row];
    if (column == 0) return {plain(std::to_string(standing.rank), ColourRole::muted, 0.65)};
    if (column == 2) return {bold(points_text(standing.total))};
    Run name = bold(scorer_.game().name_of(standing.who), text_colour_of(scorer_.colour_of(standing.who)));
    name.scale = size_to_fit({name}, name_width_, pixels_, 0.55 * pixels_) / pixels_;
    name.struck = !scorer_.game().is_seated(standing.who);
    return {name};
}

}  // namespace ohhell::ui
