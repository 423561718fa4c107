#pragma once

#include "app/ui/game/end_view.hpp"
#include "app/ui/game/footer.hpp"
#include "app/ui/game/play_view.hpp"
#include "app/ui/game/standings_strip.hpp"
#include "app/ui/parts/line_chart.hpp"
#include "app/ui/sheet/sheet_view.hpp"

namespace ohhell::ui {

/// One game, from the first deal to the winner.
class GamePage : public Page {
public:
    GamePage(wxWindow* parent, Shell& shell, SavedGame saved);

    [[nodiscard]] const Scorer& scorer() const { return scorer_; }

    void reload() override;
    void take_focus() override { keys_->SetFocus(); }
    bool on_key(const wxKeyEvent& key) override;
    [[nodiscard]] bool can(Command command) const override;
    void run(Command command) override;

private:
    void act(const Action& action);
    void correct(RoundNumber round);
    void show();
    void arrange();
    void arrange_sheet(wxRect box, double scale, bool with_chart);

    Scorer scorer_;
    Act act_ = [this](const Action& action) { act(action); };
    /// Holds the focus during play. A panel would pass it on to the sheet.
    wxWindow* keys_;
    PlayView* play_;
    EndView* end_ = nullptr;
    Footer footer_;
    StandingsStrip* standings_;
    SheetView* sheet_;
    LineChart* chart_;
};

}  // namespace ohhell::ui
