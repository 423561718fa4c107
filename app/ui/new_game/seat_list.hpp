#pragma once

#include <wx/radiobut.h>

#include "app/present/words/message.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/fields.hpp"
#include "db/store/players.hpp"
#include "model/game/rematch.hpp"

namespace ohhell::ui {

/// Who sits where, and who deals first. There is always an empty seat below the last name.
class SeatList : public Card {
public:
    /// `done` is called on Enter in the empty seat.
    SeatList(wxWindow* parent, Changed changed, Changed done);

    /// Offers those who are not hidden. Whoever is seated and has been renamed takes the new name.
    void set_known(std::vector<KnownPlayer> known);

    void fill(const Seating& seating);
    [[nodiscard]] int players() const;
    /// If a name will not do, its seat takes the focus.
    [[nodiscard]] tl::expected<Seating, Message> seating() const;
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

    [[nodiscard]] std::vector<std::string> typed() const;
    void set_typed(const std::vector<std::string>& names);
    void add_row();
    void entered(int seat);
    void swap(int seat, int other);
    void remove(int seat);
    void draw_dealer();
    [[nodiscard]] int dealer() const;
    void update();
    void make_offers();
    void offer_known_players();

    std::vector<KnownPlayer> known_;
    std::vector<std::string> offered_;
    Changed changed_;
    Changed done_;
    wxScrolledWindow* list_;
    wxRadioButton* nobody_deals_;
    wxPanel* offers_;
    std::vector<wxButton*> offer_buttons_;
    std::vector<Row> rows_;
    /// Until somebody is picked, the last named deals.
    std::optional<int> picked_dealer_;
};

}  // namespace ohhell::ui
