#pragma once

#include "app/ui/game/big_standings.hpp"
#include "app/ui/game/end_view.hpp"
#include "app/ui/game/footer.hpp"
#include "app/ui/game/play_view.hpp"
#include "app/ui/game/standings_strip.hpp"
#include "app/ui/parts/chart.hpp"
#include "app/ui/sheet/noted_sheet.hpp"

namespace ohhell::ui {

/// One game, from the first deal to the winner.
class GamePage : public Page {
public:
    GamePage(wxWindow* parent, Shell& shell, std::shared_ptr<LiveGame> game);

    [[nodiscard]] std::shared_ptr<LiveGame> live_game() const override { return scorer_.live(); }

    void reload() override { scorer_.live()->reload(); }
    void take_focus() override { keys_->SetFocus(); }
    bool on_key(const wxKeyEvent& event) override;

private:
    [[nodiscard]] CommandContext command_context() override;
    void act(const ScorerAction& action);
    void correct(RoundNumber round);

    void show();
    void arrange();

    void arrange_table_view(wxRect box, double scale);
    void arrange_sheet(wxRect box, double scale, bool with_chart);

    Scorer scorer_;
    Standings standings_;
    Act act_ = [this](const ScorerAction& action) { act(action); };
    /// Holds the focus during play. A panel would pass it on to the sheet.
    wxWindow* keys_;
    PlayView* play_;
    EndView* end_ = nullptr;
    Footer footer_;
    StandingsStrip* strip_;
    NotedSheet* sheet_;
    Chart* chart_;
    /// Made when the table view is first used.
    BigStandings* big_standings_ = nullptr;
    FittedButton* leave_table_view_ = nullptr;
    Subscription game_changes_;
};

}  // namespace ohhell::ui
