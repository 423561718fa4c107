#pragma once

#include <wx/panel.h>

#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/menu_button.hpp"
#include "db/store/game_filter.hpp"

namespace ohhell::ui {

/// The search field and menus that choose which games a page shows.
class FilterBar : public wxPanel {
public:
    enum class Offers : std::uint8_t { everything, rules_and_time };

    FilterBar(wxWindow* parent, Database& database, Offers offers, Changed changed,
              ColourRole ground = ColourRole::page);

    [[nodiscard]] const GameFilter& filter() const { return filter_; }
    void change(const std::function<void(GameFilter&)>& edit);
    /// Drops all that is chosen or typed.
    void start_from(const GameFilter& fresh);
    /// Null unless the bar was made with Offers::everything.
    [[nodiscard]] wxTextCtrl* search() const { return search_; }
    [[nodiscard]] bool AcceptsFocus() const override { return false; }

private:
    /// A menu entry that applies `edit` to the filter.
    [[nodiscard]] MenuEntry entry(std::string label, bool checked, std::function<void(GameFilter&)> edit);
    [[nodiscard]] MenuEntries player_entries();
    [[nodiscard]] MenuEntries rules_entries();
    [[nodiscard]] MenuEntries time_entries();
    void update_button_labels();

    Database& database_;
    Changed changed_;
    GameFilter filter_;
    wxTextCtrl* search_ = nullptr;
    wxButton* players_ = nullptr;
    wxButton* rules_ = nullptr;
    wxButton* time_ = nullptr;
};

}  // namespace ohhell::ui
