#pragma once

#include <wx/button.h>

#include "app/ui/page.hpp"
#include "app/ui/parts/headline.hpp"
#include "app/ui/parts/line_chart.hpp"
#include "app/ui/sheet/noted_sheet.hpp"

namespace ohhell::ui {

/// One game of the history: how it ended, its chart and its sheet.
class GameDetail : public wxPanel {
public:
    /// `corrected` is called after a round of it has been corrected.
    GameDetail(wxWindow* parent, Shell& shell, std::function<void()> corrected);

    /// A game that cannot be read shows why.
    void show(GameId id);
    [[nodiscard]] const std::optional<SavedGame>& saved() const { return saved_; }
    void correct(RoundNumber round);

private:
    void arrange();

    Shell& shell_;
    std::function<void()> corrected_;
    std::optional<SavedGame> saved_;
    Headline* headline_;
    wxButton* resume_;
    wxButton* rematch_;
    LineChart* chart_;
    NotedSheet* sheet_;
};

}  // namespace ohhell::ui
