#pragma once

#include <wx/radiobut.h>

#include "app/present/words/message.hpp"
#include "app/ui/new_game/regulars.hpp"
#include "app/ui/new_game/table_plan.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/fields.hpp"
#include "db/store/players.hpp"
#include "model/game/rematch.hpp"

namespace ohhell::ui {

/// Who sits where, and who deals first. There is always an empty seat below the last name.
class SeatList : public Card {
public:
    /// `done` is called when the user presses Enter in the empty seat, or in the last seat of a full table.
    SeatList(wxWindow* parent, Changed changed, Changed done);

    /// Sets the players to suggest, leaving out hidden ones. A seated player who has been renamed gets the
    /// new name.
    void set_known(std::vector<KnownPlayer> known);

    void fill(const Seating& seating);
    [[nodiscard]] int players() const;
    /// If a name is not valid, moves the focus to its seat and returns the message to show.
    [[nodiscard]] tl::expected<Seating, Message> seating() const;
    /// The valid names only.
    [[nodiscard]] std::vector<Name> names_so_far() const;
    void focus_seat(int seat) const;

private:
    struct Row {
        wxSizer* sizer = nullptr;
        wxTextCtrl* name = nullptr;
        wxRadioButton* deals = nullptr;
        wxButton* up = nullptr;
        wxButton* down = nullptr;
        wxButton* remove = nullptr;
    };

    /// The text in each seat, up to the last seat that is not empty.
    [[nodiscard]] std::vector<std::string> typed_names() const;
    void set_typed_names(const std::vector<std::string>& names);
    void add_row();
    void on_enter_in(int seat);
    void swap_seats(int seat, int other);
    void remove(int seat);
    void pick_random_dealer();
    [[nodiscard]] int dealer() const;
    void update();
    /// Says what is wrong with a name, under its seat.
    void show_mistake();
    void show_plan();

    std::vector<KnownPlayer> known_;
    std::vector<std::string> suggested_names_;
    Changed changed_;
    Changed done_;
    wxScrolledWindow* list_;
    /// A hidden radio button, selected while there are no players, since one of a group must always be
    /// selected.
    wxRadioButton* nobody_deals_;
    wxBoxSizer* seats_ = new wxBoxSizer(wxVERTICAL);
    Paragraph* mistake_;
    Regulars* regulars_;
    /// Until there are regulars, it says how an evening goes.
    Paragraph* welcome_;
    TablePlan* plan_;
    std::vector<Row> rows_;
    /// Until a dealer is picked, the player in the last seat deals.
    std::optional<int> picked_dealer_;
};

}  // namespace ohhell::ui
