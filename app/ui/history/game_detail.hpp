#pragma once

#include <wx/button.h>

#include "app/ui/page.hpp"
#include "app/ui/parts/chart.hpp"
#include "app/ui/parts/headline.hpp"
#include "app/ui/sheet/noted_sheet.hpp"

namespace ohhell::ui {

/// One game of the history: how it ended, its note, its chart and its sheet.
class GameDetail : public wxPanel {
public:
    /// The page does what the buttons ask, and loads the list again after a correction.
    GameDetail(Page* page, Shell& shell);

    /// A game that cannot be read shows why.
    void show(GameId id, bool in_bin);
    [[nodiscard]] const std::optional<SavedGame>& saved() const { return saved_; }
    void correct(RoundNumber round);
    [[nodiscard]] bool AcceptsFocus() const override { return false; }

private:
    void go_on();
    [[nodiscard]] Text total_cell(std::size_t row, std::size_t column) const;
    void arrange();

    Page& page_;
    Shell& shell_;
    std::optional<SavedGame> saved_;
    bool in_bin_ = false;
    Headline* headline_;
    /// Resume, Rematch or Bring back.
    wxButton* go_on_;
    wxScrolledWindow* margin_;
    Paragraph* remarks_;
    Text remarks_text_;
    Chart* chart_;
    NotedSheet* sheet_;
    Table* totals_;
};

}  // namespace ohhell::ui
