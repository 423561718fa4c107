#pragma once

#include "app/session/live_game.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/input_guard.hpp"
#include "app/ui/parts/player_picker.hpp"
#include "app/ui/sheet/hand_details.hpp"
#include "app/ui/sheet/sheet_view.hpp"
#include "model/game/referee.hpp"

namespace ohhell::ui {

/// Corrects a round that was played, as a whole, and shows how each of its hands scored.
class CorrectionDialog : public FormDialog {
public:
    CorrectionDialog(wxWindow* parent, LiveGame& live, SheetPlace place);

    void go_to_bonus() {
        if (hands_.front().bonus->IsShown()) hands_.front().bonus->SetFocus();
    }

private:
    struct HandFields {
        Participant who{};
        wxStaticText* name = nullptr;
        wxTextCtrl* bid = nullptr;
        wxTextCtrl* tricks = nullptr;
        wxTextCtrl* bonus = nullptr;
        wxStaticText* points = nullptr;
        NamedNumbers calls{};
    };

    wxSizer* make_round_fields();
    wxSizer* make_hand_fields();
    void load(RoundNumber number);
    void show_details_of(Participant who);
    /// The round with its trump, dealer, first bidder and calls as they are in the form, and with those
    /// bidders whom the rules then ask.
    [[nodiscard]] Round as_dealt() const;
    /// The round as typed, or what keeps it from being read.
    [[nodiscard]] tl::expected<Round, std::string> typed() const;
    void review();
    bool accept() override { return write(false); }
    bool write(bool let_fouls_stand);

    LiveGame& live_;
    /// The game as it was when the form opened.
    Game game_;
    Standings standings_;
    Revision seen_;
    RoundNumber number_;

    wxChoice* round_ = nullptr;
    wxTextCtrl* cards_ = nullptr;
    PlayerPicker* dealer_ = nullptr;
    /// Null unless the scorer chooses who bids first.
    PlayerPicker* first_ = nullptr;
    wxChoice* trump_ = nullptr;
    std::vector<HandFields> hands_;
    HandDetails* details_ = nullptr;
    /// Whose hand the details are of.
    Participant in_detail_{};
    wxButton* let_stand_ = nullptr;
};

/// What a click on the sheet does: it opens the form, if that round has been played.
void correct_if_played(wxWindow* parent, InputGuard& guard, LiveGame& live, SheetPlace place);

}  // namespace ohhell::ui
