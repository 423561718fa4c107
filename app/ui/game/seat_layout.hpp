#pragma once

#include <vector>

#include <wx/gdicmn.h>

#include "app/present/seat_face.hpp"

namespace ohhell::ui {

/// Where a text stands on a seat's card, and its size.
struct TextSlot {
    wxRect box;
    double pixels = 0;
};

/// One layout serves all the seats, so that things of one kind are one size.
struct SeatLayout {
    TextSlot name;
    TextSlot role;
    TextSlot caption;
    TextSlot figure;
    TextSlot outcome;
    TextSlot calls;
    /// How many of the calls' buttons stand side by side.
    int calls_across = 1;
    TextSlot total;
    TextSlot position;
    /// The size of the text on the seats' buttons.
    double button_pixels = 0;
    /// The coloured band, and where the line over the total is drawn.
    int band_height = 0;
    int total_top = 0;
};

/// Lays the seats out for cards of this size. It also changes their texts to suit: a name may be broken or
/// shortened, and a low card has fewer lines.
[[nodiscard]] SeatLayout lay_out_seats(std::vector<SeatFace>& faces, Stage stage, const wxRect& card);

}  // namespace ohhell::ui
