#include "app/ui/players/player_stats_view.hpp"

#include <algorithm>
#include <utility>
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/chart.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/platform.hpp"

namespace ohhell::ui {

class PlayerStatsView::LinkedChartView : public Chart {
public:
    LinkedChartView(wxWindow* parent, OpenGames open)
        : Chart(parent), link_(*this, std::move(open), [this](wxPoint point) -> const GameLink* {
              const auto bar = bar_at(point);
              return bar ? &bar_links_.at(*bar) : nullptr;
          }) {}

    void show_linked(const LinkedChart& chart) {
        show(chart.data);
        link_.set(chart.link);
        bar_links_ = chart.bar_links;
    }

private:
    CardLink link_;
    std::vector<GameLink> bar_links_;
};

PlayerStatsView::PlayerStatsView(wxWindow* parent, OpenGames open, std::function<void()> change_player)
    : wxPanel(parent),
      open_(std::move(open)),
      headline_(new Headline(this)),
      nothing_yet_(new Label(this)),
      tiles_(make_scroller(this, ColourRole::page)),
      figures_(*tiles_, open_),
      opponents_(
          new Table(tiles_, tr("Head to head"), Table::Kind::choice,
                    [this](std::size_t row, std::size_t column) { return opponent_cell(row, column); })) {
    set_ground(*this, ColourRole::page);
    headline_->add(make_button(headline_, tr("Change…"), std::move(change_player)));
    nothing_yet_->show(
        {plain(tr("Wins, form and best games will show here after their first game."), ColourRole::muted)});
    opponents_->on_row_click([this](std::size_t row) {
        if (row < face_.opponents.size())
            CallAfter([this, link = face_.opponents[row].link] { open_(link); });
    });
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

void PlayerStatsView::show(PlayerFace face) {
    face_ = std::move(face);
    headline_->set_fill(face_.person.fill);
    headline_->show(face_.person.name.whole, face_.summary);
    nothing_yet_->Show(face_.figures.empty());
    tiles_->Show(!face_.figures.empty());
    figures_.show(face_.figures);
    figures_.come_before(*opponents_);
    while (charts_.size() < face_.charts.size()) charts_.push_back(new LinkedChartView(tiles_, open_));
    for (std::size_t i = 0; i < charts_.size(); ++i) {
        charts_[i]->Show(i < face_.charts.size());
        if (i < face_.charts.size()) charts_[i]->show_linked(face_.charts[i]);
    }
    arrange();
    // By way of no rows, so that none stays selected.
    opponents_->set_rows(0);
    opponents_->set_rows(face_.opponents.size());
}

Text PlayerStatsView::opponent_cell(std::size_t row, std::size_t column) const {
    if (row >= face_.opponents.size()) return {};
    const HeadToHead& results = face_.opponents[row].results;
    switch (column) {
        case 0: return opponent_names_.cell(row);
        case 1: return {{std::to_string(results.ahead), ColourRole::text, 1, results.ahead > results.behind}};
        case 2: return {plain(std::to_string(results.level), ColourRole::muted)};
        default:
            return {{std::to_string(results.behind), ColourRole::text, 1, results.behind > results.ahead}};
    }
}

void PlayerStatsView::arrange() {
    wxRect box = GetClientRect();
    if (box.width < 100) return;  // not laid out yet
    headline_->SetSize(cut(box, wxTOP, std::max<double>(headline_->GetMinSize().y, 0.11 * box.height)));
    nothing_yet_->place(part_of(box, 0, 0, 1, 0.5), 1.1 * platform::text_pixels());
    tiles_->SetSize(box);
    if (!face_.figures.empty()) arrange_tiles();
}

void PlayerStatsView::arrange_tiles() {
    const double em = platform::text_pixels();
    const wxSize room = tiles_->GetSize();
    std::vector<wxWindow*> tiles(charts_.begin(), charts_.begin() + count_of(face_.charts));
    tiles.insert(tiles.begin() + 1, opponents_);

    // As few rows as will do, filled as evenly as can be.
    const int figure_rows = figures_.rows(std::max(2, static_cast<int>(room.x / (12.5 * em))));
    const int figures_across = (count_of(face_.figures) + figure_rows - 1) / figure_rows;
    const int figures_height = figure_rows * (wxRound(7.4 * em) + gap) - gap;
    const int tiles_across = room.x > 70 * em ? 3 : 2;
    const int tiles_down = (count_of(tiles) + tiles_across - 1) / tiles_across;
    const int tile_height = std::max(wxRound(15 * em), (room.y - figures_height) / tiles_down - gap);
    const int height = tiles_down * (tile_height + gap) + figures_height;

    tiles_->GetSizer()->Clear();
    tiles_->GetSizer()->AddSpacer(height);
    tiles_->FitInside();
    wxRect box(tiles_->CalcScrolledPosition(wxPoint()),
               wxSize(room.x - (height > room.y ? margin : 0), height));
    figures_.place(cut(box, wxTOP, figures_height), figures_across);
    for (int i = 0; i < count_of(tiles); ++i) {
        const int row = i / tiles_across;
        wxWindow* tile = tiles[static_cast<std::size_t>(i)];
        tile->SetSize(cell_of({box.x, box.y + row * (tile_height + gap), box.width, tile_height},
                              i % tiles_across, tiles_across, gap));
    }
    arrange_opponents();
}

void PlayerStatsView::arrange_opponents() {
    const double em = platform::text_pixels();
    const auto count_column = [em](const std::string& heading) {
        const Text words{plain(heading, ColourRole::muted, 0.85)};
        return TableColumn{words, size_of(words, em).x + gap + 2, wxALIGN_RIGHT};
    };
    std::vector<TableColumn> columns{{{bold(tr("Against"))}, opponents_->inner_width() - 2},
                                     count_column(tr("ahead")),
                                     count_column(tr("level")),
                                     count_column(tr("behind"))};
    for (std::size_t i = 1; i < columns.size(); ++i) columns[0].width -= columns[i].width;

    std::vector<Person> people;
    for (const OpponentLine& line : face_.opponents) people.push_back(line.person);
    opponent_names_ = NameColumn(people, columns[0].width - gap - 2);
    const int row_height = wxRound((opponent_names_.has_two_lines() ? 2.8 : 1.8) * em);
    opponents_->set_shape({.columns = columns, .pixels = em, .row_height = row_height, .padding = gap / 2});
}

}  // namespace ohhell::ui
