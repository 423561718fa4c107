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

    [[nodiscard]] std::shared_ptr<LiveGame> live_game() const override;
    void show_only(const GameLink& link);
    void reload() override;
    void take_focus() override;
    bool on_key(const wxKeyEvent& event) override;

private:
    [[nodiscard]] CommandContext command_context() override;
    void run_with(Command command, const CommandContext& context) override;
    [[nodiscard]] MenuEntries year_entries();
    void show_all();
    void show_chosen();
    void arrange();

    FilterBar* filters_;
    /// These two show while only the games behind some figure are listed.
    Label* link_title_;
    wxButton* leave_link_;
    GameTable* games_;
    Label* count_;
    wxButton* undo_;
    wxButton* years_;
    wxButton* bin_;
    GameDetail* detail_;
    EmptyState* empty_;
    EmptyState* no_match_;
    ListSelection selection_;
    /// The selected game has changed since the list was read.
    bool out_of_date_ = false;
};

}  // namespace ohhell::ui
