#pragma once

#include <wx/button.h>

#include <functional>
#include <memory>

#include "app/present/standings.hpp"
#include "app/ui/page.hpp"
#include "app/ui/parts/chart.hpp"
#include "app/ui/parts/headline.hpp"
#include "app/ui/sheet/noted_sheet.hpp"

namespace ohhell::ui {

/// One game of the history: its note, and either its standings and its chart or its sheet.
class GameDetail : public wxPanel {
public:
    /// The page runs the commands of its buttons. `changed` is called when the game that it shows has
    /// changed.
    GameDetail(Page* page, Shell& shell, std::function<void()> changed);

    /// A game that cannot be read shows why.
    void show(GameId id, bool in_bin);
    /// Null if it cannot be read.
    [[nodiscard]] const std::shared_ptr<LiveGame>& game() const { return game_; }

    [[nodiscard]] bool AcceptsFocus() const override { return false; }

private:
    void correct(SheetPlace place);
    [[nodiscard]] Command main_command() const;
    [[nodiscard]] Text total_cell(std::size_t row, std::size_t column) const;
    void arrange();
    /// Takes their room from the top of `box`.
    void arrange_standings(wxRect& box, double most_height);

    Page& page_;
    Shell& shell_;
    std::function<void()> changed_;
    std::shared_ptr<LiveGame> game_;
    Subscription game_changes_;
    Standings standings_;
    bool in_bin_ = false;
    bool shows_sheet_ = false;
    Headline* headline_;
    /// Resume, Rematch or Bring back.
    wxButton* main_button_;
    wxScrolledWindow* notes_scroller_;
    Paragraph* notes_;
    Text notes_text_;
    /// Goes from the standings to the sheet, and back.
    wxButton* turn_over_;
    wxButton* ending_;
    Chart* chart_;
    NotedSheet* sheet_;
    Table* totals_;
};

}  // namespace ohhell::ui
