#pragma once

#include "app/ui/history/filter_bar.hpp"
#include "app/ui/history/game_detail.hpp"
#include "app/ui/history/game_table.hpp"
#include "app/ui/page.hpp"
#include "app/ui/parts/empty_state.hpp"

namespace ohhell::ui {

/// Every game, and beside the list the one that is selected.
class HistoryPage : public Page {
public:
    HistoryPage(wxWindow* parent, Shell& shell);

    [[nodiscard]] const SavedGame* game_in_view() const override;
    void reload() override;
    void take_focus() override;
    bool on_key(const wxKeyEvent& key) override;
    [[nodiscard]] bool can(Command command) const override;
    void run(Command command) override;

private:
    [[nodiscard]] MenuEntries year_entries();
    void show_chosen();
    void arrange();

    FilterBar* filters_;
    GameTable* games_;
    Label* count_;
    wxButton* undo_;
    wxButton* years_;
    wxButton* bin_;
    GameDetail* detail_;
    EmptyState* empty_;
    EmptyState* no_match_;
    /// The game deleted last, for Undo.
    std::optional<GameId> deleted_;
};

}  // namespace ohhell::ui
