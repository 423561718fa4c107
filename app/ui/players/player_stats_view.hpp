#pragma once

#include <wx/scrolwin.h>

#include "app/ui/parts/headline.hpp"
#include "app/ui/parts/table.hpp"
#include "app/ui/players/player_charts.hpp"
#include "model/stats/leaderboard.hpp"

namespace ohhell::ui {

/// The statistics of one player: their totals, their charts, their best results and how they do against each
/// opponent.
class PlayerStatsView : public wxPanel {
public:
    PlayerStatsView(wxWindow* parent, std::function<void()> change_player);

    void show(const Career& career, const PlayerStats& stats, const Roster& roster);
    [[nodiscard]] bool AcceptsFocus() const override { return false; }

private:
    void arrange();
    void arrange_tiles();

    Headline* headline_;
    /// Holds the charts and the two tables, which are placed by arrange_tiles().
    wxScrolledWindow* tiles_;
    std::vector<Chart*> charts_;
    Table* opponents_;
    Table* bests_;
    std::vector<std::array<Text, 4>> opponent_rows_;
    std::vector<std::array<Text, 2>> best_rows_;
};

}  // namespace ohhell::ui
