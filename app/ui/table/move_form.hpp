#pragma once

#include <functional>
#include <tl/expected.hpp>

#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/fields.hpp"
#include "model/game/referee.hpp"

namespace ohhell::ui {

/// Stores a step that the referee has accepted. It may throw StoreError.
using SaveStep = std::function<void(const Step&)>;

/// A form that makes one move. As it is filled in, it says what would follow, or why the referee refuses.
class MoveForm : public FormDialog {
public:
    /// The move as filled in, or what keeps it from being read; an empty reason waits in silence.
    using Read = std::function<tl::expected<ohhell::Move, std::string>()>;

    MoveForm(wxWindow* parent, const std::string& title, Game game, SaveStep save);

    [[nodiscard]] const Game& game() const { return game_; }

    /// Returns a way to ask who is chosen.
    std::function<Participant()> add_player(const std::string& name, const std::vector<Participant>& players,
                                            std::optional<Participant> chosen = {});
    wxChoice* add_choice(const std::string& name, const std::vector<std::string>& choices);
    wxTextCtrl* add_text(const std::string& name);
    void add_below(wxSizer* more);

    void ask(const std::string& accept, Read read);
    void review();

private:
    bool accept() override;

    Game game_;
    SaveStep save_;
    Read read_;
    wxFlexGridSizer* grid_ = make_field_grid();
    Paragraph* outcome_ = nullptr;
};

}  // namespace ohhell::ui
