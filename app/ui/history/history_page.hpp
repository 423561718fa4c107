#pragma once

#include "app/ui/history/game_detail.hpp"
#include "app/ui/history/game_table.hpp"
#include "app/ui/parts/empty_state.hpp"

namespace ohhell::ui {

/// Every game, and beside the list the one that is selected.
class HistoryPage : public Page {
public:
    HistoryPage(wxWindow* parent, Shell& shell);

    [[nodiscard]] const SavedGame* game_in_view() const override {
        return detail_->saved() ? &*detail_->saved() : nullptr;
    }
    void reload() override;
    void take_focus() override;
    [[nodiscard]] bool can(Command command) const override;
    void run(Command command) override;

private:
    void show_chosen();
    void arrange();

    GameTable* games_;
    Label* count_;
    GameDetail* detail_;
    EmptyState* empty_;
};

}  // namespace ohhell::ui
