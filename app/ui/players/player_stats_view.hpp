#pragma once

#include <wx/scrolwin.h>

#include "app/ui/parts/headline.hpp"
#include "app/ui/parts/table.hpp"
#include "app/ui/players/player_charts.hpp"
#include "model/stats/leaderboard.hpp"

namespace ohhell::ui {

/// One player: their figures, their charts and how they do against the others.
class PlayerStatsView : public wxPanel {
public:
    PlayerStatsView(wxWindow* parent, std::function<void()> change_player);

    void show(const Career& career, const PlayerStats& stats, const Roster& roster);
    [[nodiscard]] bool AcceptsFocus() const override { return false; }

private:
    void arrange();
    void arrange_tiles();

    Headline* headline_;
    wxScrolledWindow* tiles_;
    std::vector<Chart*> charts_;
    Table* opponents_;
    Table* bests_;
    std::vector<std::array<Text, 4>> opponent_rows_;
    std::vector<std::array<Text, 2>> best_rows_;
};

}  // namespace ohhell::ui
