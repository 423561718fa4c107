#pragma once

#include <wx/sizer.h>

#include "app/ui/new_game/rules_picker.hpp"
#include "app/ui/new_game/seat_list.hpp"
#include "app/ui/new_game/series_picker.hpp"
#include "app/ui/page.hpp"
#include "app/ui/parts/headline.hpp"

namespace ohhell::ui {

/// The form that starts a game. It opens with the last table seated, and offers a game that was left open.
class NewGamePage : public Page {
public:
    NewGamePage(wxWindow* parent, Shell& shell);

    void choose(const Rules& rules);

    bool Layout() override;
    [[nodiscard]] Rules rules_in_view() const override { return picker_->rules(); }
    void reload() override;
    void take_focus() override { seats_->focus_seat(0); }

private:
    [[nodiscard]] CommandContext command_context() override;
    [[nodiscard]] std::optional<SavedGame> readable_game(std::optional<GameId> id) const;
    /// Suggests the rules and the series of this game.
    void follow_on_from(const SavedGame& last);
    void table_changed();
    void start();
    void start_with(Seating seating);
    void refuse(const std::string& reason);

    Headline* offer_;
    std::optional<GameId> offered_;
    SeatList* seats_ = nullptr;
    RulesPicker* picker_ = nullptr;
    wxBoxSizer* cards_ = nullptr;
    Paragraph* problem_ = nullptr;
    SeriesPicker* series_ = nullptr;
    /// Who was seated when the rules and the series were last suggested.
    std::vector<Name> table_;
    /// Until the user picks, the rules follow what this table played last.
    bool rules_picked_ = false;
};

}  // namespace ohhell::ui
