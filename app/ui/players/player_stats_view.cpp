#include "app/ui/players/player_stats_view.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/stats_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/platform.hpp"

namespace ohhell::ui {

PlayerStatsView::PlayerStatsView(wxWindow* parent, std::function<void()> change_player)
    : wxPanel(parent), headline_(new Headline(this)), tiles_(make_scroller(this, ColourRole::page)) {
    set_ground(*this, ColourRole::page);
    headline_->add(make_button(headline_, tr("Change…"), std::move(change_player)));
    while (charts_.size() < player_chart_count) charts_.push_back(new Chart(tiles_));
    opponents_ = new Table(
        tiles_, tr("Head to head"), Table::Kind::sheet, [this](std::size_t row, std::size_t column) {
            const int room = opponents_->GetColumn(0)->GetWidth() - gap - 2;
            return squeezed_to_fit(opponent_rows_.at(row).at(column).front(), room, platform::text_pixels());
        });
    bests_ = new Table(tiles_, tr("Best"), Table::Kind::headless,
                       [this](std::size_t row, std::size_t column) { return best_rows_.at(row).at(column); });
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

void PlayerStatsView::show(const Career& career, const PlayerStats& stats, const Roster& roster) {
    const KnownPlayer player = roster[career.player];
    headline_->set_fill(fill_of(player.colour));
    headline_->show(player.name.text(), career_text(career));
    const auto charts = player_charts(player, stats);
    for (std::size_t i = 0; i < charts.size(); ++i) charts_[i]->show(charts.at(i));

    opponents_->set_rows(0);
    bests_->set_rows(0);
    opponent_rows_.clear();
    for (const HeadToHead& results : stats.opponents) {
        const KnownPlayer other = roster[results.opponent];
        opponent_rows_.push_back(
            {Text{bold(other.name.text(), text_colour_of(other.colour))},
             Text{{std::to_string(results.ahead), ColourRole::text, 1, results.ahead > results.behind}},
             Text{plain(std::to_string(results.level), ColourRole::muted)},
             Text{{std::to_string(results.behind), ColourRole::text, 1, results.behind > results.ahead}}});
    }
    best_rows_.clear();
    const auto add_best = [this](const std::string& title, const std::string& figure, const Best& best) {
        const std::string detail =
            joined({tr_preset(best.rules_name), best.when ? date_text(best.when) : ""}, " · ");
        best_rows_.push_back(
            {Text{bold(title)}, Text{bold(figure), plain("  " + detail, ColourRole::muted)}});
    };
    if (const Best& run = stats.longest_run; run.figure > 0)
        add_best(tr("Longest run"), trn("{} bid made", "{} bids made", run.figure), run);
    for (const Best& best : stats.best_games) add_best(tr("Best game"), points_text(best.figure), best);
    opponents_->set_rows(opponent_rows_.size());
    bests_->set_rows(best_rows_.size());
    arrange();
}

void PlayerStatsView::arrange() {
    wxRect box = GetClientRect();
    if (box.width < 100) return;  // not laid out yet
    headline_->SetSize(cut(box, wxTOP, std::max<double>(headline_->GetMinSize().y, 0.11 * box.height)));
    tiles_->SetSize(box);
    arrange_tiles();
}

void PlayerStatsView::arrange_tiles() {
    const double em = platform::text_pixels();
    const wxSize room = tiles_->GetSize();
    std::vector<wxWindow*> tiles(charts_.begin(), charts_.end());
    tiles.push_back(opponents_);
    const int tiles_across = room.x > 50 * em ? 3 : 2;
    const int tiles_down = (count_of(tiles) + tiles_across - 1) / tiles_across;
    const int row_height = wxRound(1.8 * em);
    const int bests_height = std::clamp(count_of(best_rows_), 1, 3) * row_height + 4;
    const int tile_height = std::max(wxRound(13 * em), (room.y - bests_height) / tiles_down - gap);
    const int height = tiles_down * (tile_height + gap) + bests_height;
    tiles_->GetSizer()->Clear();
    tiles_->GetSizer()->AddSpacer(height);
    tiles_->FitInside();

    wxRect box(tiles_->CalcScrolledPosition(wxPoint()),
               wxSize(room.x - (height > room.y ? margin : 0), height));
    bests_->SetSize(cut(box, wxTOP, bests_height));
    for (int i = 0; i < count_of(tiles); ++i) {
        const int row = i / tiles_across;
        wxWindow* tile = tiles[static_cast<std::size_t>(i)];
        tile->SetSize(cell_of({box.x, box.y + row * (tile_height + gap), box.width, tile_height},
                              i % tiles_across, tiles_across, gap));
    }

    const int title_width =
        std::max(size_of({bold(tr("Longest run"))}, em).x, size_of({bold(tr("Best game"))}, em).x) + 3 * gap;
    bests_->set_shape({.columns = {{{}, title_width}, {{}, bests_->inner_width() - title_width - 2}},
                       .pixels = em,
                       .row_height = row_height,
                       .padding = gap});
    const auto count_column = [em](const std::string& heading) {
        const Text words{plain(heading, ColourRole::muted, 0.85)};
        return TableColumn{words, size_of(words, em).x + gap + 2, wxALIGN_RIGHT};
    };
    std::vector<TableColumn> columns{{{bold(tr("Against"))}, opponents_->inner_width() - 2},
                                     count_column(tr("ahead")),
                                     count_column(tr("level")),
                                     count_column(tr("behind"))};
    for (std::size_t i = 1; i < columns.size(); ++i) columns[0].width -= columns[i].width;
    const auto needs_two_lines = [&](const auto& row) {
        return rough_size_of(row.front(), em).x > columns[0].width - gap - 2;
    };
    const int opponent_height =
        std::ranges::any_of(opponent_rows_, needs_two_lines) ? wxRound(2.8 * em) : row_height;
    opponents_->set_shape(
        {.columns = columns, .pixels = em, .row_height = opponent_height, .padding = gap / 2});
}

}  // namespace ohhell::ui
