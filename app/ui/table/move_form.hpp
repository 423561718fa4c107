#pragma once

#include <functional>
#include <tl/expected.hpp>
#include <utility>

#include "app/present/standings.hpp"
#include "app/session/live_game.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/fields.hpp"
#include "model/game/referee.hpp"

namespace ohhell::ui {

/// A form that makes one move. As it is filled in, it says what would follow, or why the referee refuses.
class MoveForm : public FormDialog {
public:
    /// Gives the move as it is filled in, or why it cannot be read. The reason is empty for a field that is
    /// just not filled in yet.
    using Read = std::function<tl::expected<ohhell::Move, std::string>()>;

    MoveForm(wxWindow* parent, const std::string& title, LiveGame& live);

    /// The game as it was when the form opened.
    [[nodiscard]] const Game& game() const { return game_; }

    /// Returns a way to ask who is chosen.
    std::function<Participant()> add_player(const std::string& name, const std::vector<Participant>& players,
                                            std::optional<Participant> chosen = {});
    wxChoice* add_choice(const std::string& name, const std::vector<std::string>& choices);
    wxTextCtrl* add_text(const std::string& name);
    wxTextCtrl* add_number(const std::string& name);
    wxCheckBox* add_check_box(const std::string& label);

    /// A button that fills in a field.
    struct Offer {
        std::string label;
        std::function<std::string()> value;
    };
    void add_offers(wxTextCtrl& field, const std::vector<Offer>& offers);

    /// Shows the form, and returns when it is closed. `accept` is the label of its main button.
    void ask(const std::string& accept, Read read);
    /// What the form says until there is a move to preview.
    void set_hint(std::string hint) { hint_ = std::move(hint); }
    void review();

private:
    void add(wxWindow* field);
    bool accept() override;

    LiveGame& live_;
    Game game_;
    Standings standings_;
    std::optional<Pace> pace_;
    Revision seen_;
    Subscription game_changes_;
    /// It has the focus when the form opens.
    wxWindow* first_field_ = nullptr;
    Read read_;
    std::string hint_;
    wxFlexGridSizer* grid_ = make_field_grid();
    Paragraph* outcome_ = nullptr;
};

}  // namespace ohhell::ui
