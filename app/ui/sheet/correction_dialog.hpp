#pragma once

#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/fields.hpp"
#include "model/game/referee.hpp"

namespace ohhell::ui {

/// Corrects a round that was played, as a whole.
class CorrectionDialog : public FormDialog {
public:
    /// `save` may throw StoreError.
    CorrectionDialog(wxWindow* parent, Game game, RoundNumber number, std::function<void(const Step&)> save);

    void go_to_bonus() { hands_.front().bonus->SetFocus(); }

private:
    struct HandFields {
        Participant who{};
        wxStaticText* name = nullptr;
        wxTextCtrl* bid = nullptr;
        wxTextCtrl* tricks = nullptr;
        wxTextCtrl* bonus = nullptr;
        wxStaticText* points = nullptr;
    };

    wxSizer* make_round_fields();
    wxSizer* make_hand_fields();
    void load(RoundNumber number);
    /// The round as typed, or what keeps it from being read.
    [[nodiscard]] tl::expected<Round, std::string> typed() const;
    void review();
    bool accept() override { return write(false); }
    bool write(bool let_fouls_stand);

    Game game_;
    RoundNumber number_;
    std::function<void(const Step&)> save_;
    wxChoice* round_ = nullptr;
    wxTextCtrl* cards_ = nullptr;
    wxChoice* dealer_ = nullptr;
    wxChoice* trump_ = nullptr;
    std::vector<HandFields> hands_;
    wxButton* let_stand_ = nullptr;
};

}  // namespace ohhell::ui
