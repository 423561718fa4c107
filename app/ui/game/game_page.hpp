#pragma once

#include "app/ui/game/big_standings.hpp"
#include "app/ui/game/end_view.hpp"
#include "app/ui/game/footer.hpp"
#include "app/ui/game/play_view.hpp"
#include "app/ui/game/standings_strip.hpp"
#include "app/ui/parts/chart.hpp"
#include "app/ui/sheet/noted_sheet.hpp"
#include "app/ui/table/move_form.hpp"

namespace ohhell::ui {

/// One game, from the first deal to the winner.
class GamePage : public Page {
public:
    GamePage(wxWindow* parent, Shell& shell, SavedGame saved);

    [[nodiscard]] const SavedGame* game_in_view() const override { return &scorer_.saved(); }

    void reload() override;
    void take_focus() override { keys_->SetFocus(); }
    bool on_key(const wxKeyEvent& key) override;
    [[nodiscard]] bool can(Command command) const override;
    void run(Command command) override;

private:
    void act(const Action& action);
    void correct(RoundNumber round);
    /// Runs a form that may save one step.
    void ask(const std::function<void(const SaveStep&)>& form);
    void show();
    void arrange();
    void arrange_table_view(wxRect box, double scale);
    void arrange_sheet(wxRect box, double scale, bool with_chart);

    Scorer scorer_;
    Act act_ = [this](const Action& action) { act(action); };
    /// Holds the focus during play. A panel would pass it on to the sheet.
    wxWindow* keys_;
    PlayView* play_;
    EndView* end_ = nullptr;
    Footer footer_;
    StandingsStrip* standings_;
    NotedSheet* sheet_;
    Chart* chart_;
    /// Made when the table view is first used.
    BigStandings* big_standings_ = nullptr;
    FittedButton* leave_table_view_ = nullptr;
};

}  // namespace ohhell::ui
