#pragma once

#include <wx/scrolwin.h>
#include <functional>
#include <vector>
#include "app/present/player_face.hpp"
#include "app/ui/parts/figure_grid.hpp"
#include "app/ui/parts/headline.hpp"
#include "app/ui/parts/table.hpp"
#include "app/ui/players/name_column.hpp"

namespace ohhell::ui {

/// One player: their figures, their charts, and how they do against each opponent. Each opens the games
/// behind it.
class PlayerStatsView : public wxPanel {
public:
    PlayerStatsView(wxWindow* parent, OpenGames open, std::function<void()> change_player);

    void show(PlayerFace face);
    [[nodiscard]] bool AcceptsFocus() const override { return false; }

private:
    class LinkedChartView;

    [[nodiscard]] Text opponent_cell(std::size_t row, std::size_t column) const;
    void arrange();
    void arrange_tiles();
    void arrange_opponents();

    OpenGames open_;
    PlayerFace face_;
    Headline* headline_;
    /// Stands in for the tiles until the player has finished a game.
    Label* nothing_yet_;
    /// Holds all that follows, which is placed by arrange_tiles().
    wxScrolledWindow* tiles_;
    FigureGrid figures_;
    Table* opponents_;
    std::vector<LinkedChartView*> charts_;
    NameColumn opponent_names_;
};

}  // namespace ohhell::ui
