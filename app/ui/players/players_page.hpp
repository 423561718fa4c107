#pragma once

#include "app/present/player_names.hpp"
#include "app/session/background_job.hpp"
#include "app/ui/history/filter_bar.hpp"
#include "app/ui/page.hpp"
#include "app/ui/parts/empty_state.hpp"
#include "app/ui/players/player_stats_view.hpp"

namespace ohhell::ui {

/// The leaderboard, and beside it the player who is selected.
class PlayersPage : public Page {
public:
    PlayersPage(wxWindow* parent, Shell& shell);

    void reload() override;
    void take_focus() override;

private:
    struct Counted {
        GameFilter filter;
        Roster roster;
        People people;
        GameResults games;
        std::vector<Career> board;
    };

    void show_board(std::shared_ptr<const Counted> counted);
    void show_chosen();
    void change_chosen();
    [[nodiscard]] Text cell(std::size_t row, std::size_t column) const;
    void arrange();

    FilterBar* filters_;
    Table* board_;
    Label* count_;
    wxCheckBox* with_hidden_;
    PlayerStatsView* stats_;
    EmptyState* empty_;
    std::shared_ptr<const Counted> counted_;
    std::vector<Career> listed_;
    /// In the same order.
    NameColumn names_;
    std::optional<PlayerId> chosen_;
    GameLink games_of_chosen_;
    BackgroundJob counting_;
    BackgroundJob counting_chosen_;
};

}  // namespace ohhell::ui
