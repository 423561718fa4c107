#pragma once

#include <memory>
#include <string>

#include <wx/timer.h>

#include <optional>
#include <utility>
#include "app/present/bounce_guard.hpp"
#include "app/ui/game/footer.hpp"
#include "app/ui/game/game_bar.hpp"
#include "app/ui/game/game_end.hpp"
#include "app/ui/game/play_view.hpp"
#include "app/ui/parts/chart.hpp"
#include "app/ui/sheet/noted_sheet.hpp"

namespace ohhell::ui {

/// One game, from the first deal to the winner.
class GamePage : public Page {
public:
    GamePage(wxWindow* parent, Shell& shell, std::shared_ptr<LiveGame> game);

    [[nodiscard]] std::shared_ptr<LiveGame> live_game() const override { return scorer_.live(); }

    [[nodiscard]] const Ending* ending_in_view() const override;
    void reload() override;
    void take_focus() override;
    bool on_key(const wxKeyEvent& event) override;

private:
    /// Where a number would go.
    using Place = std::pair<std::optional<RoundNumber>, Cursor>;

    void show_phones_move();
    [[nodiscard]] CommandContext command_context() override;
    void act(const ScorerAction& action);
    void correct(SheetPlace place);

    void look_up_series();

    void show();
    void show_outlook();
    void arrange();
    void arrange_ending(wxRect box, double bar_height, double scale);
    void arrange_sheet(wxRect box, double scale);

    Scorer scorer_;
    BounceGuard bounces_;
    Place shown_place_;
    Standings standings_;
    /// "Christmas Cup, game 2 of 3"
    std::string series_;
    Act act_ = [this](const ScorerAction& action) { act(action); };
    /// Holds the focus during play. A panel would pass it on to the sheet.
    wxWindow* keys_;
    PlayView* play_;
    /// Made when the game first ends.
    std::optional<GameEnd> end_;
    Footer footer_;
    GameBar bar_;
    NotedSheet* sheet_;
    Chart* chart_;
    /// The likely end moves on while nobody plays.
    wxTimer clock_;
    Subscription game_changes_;
};

}  // namespace ohhell::ui
