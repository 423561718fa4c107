#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/present/phone_controls.hpp"
#include "app/present/seat_face.hpp"
#include "app/web/messages.hpp"

namespace ohhell::web {

/// A seat that a phone could take.
struct SeatOffer {
    Participant who{};
    bool is_taken = false;
};

/// The game in play, as one phone sees it.
struct GameOnPhone {
    const Scorer& scorer;
    const Standings& standings;
    PhoneControls controls;
    std::optional<Participant> seat;
    /// Empty if the phone has a seat, or keeps score.
    std::vector<SeatOffer> offers;
    Needs needs = Needs::shown;
};

/// The ids of the buttons that take a seat and leave it.
[[nodiscard]] std::string sitting_id(Participant who);
inline constexpr const char* leaving_id = "leave";

/// All that the phone shows, as the JSON that page/view.d.ts describes. With no game, it says that there is
/// none.
[[nodiscard]] std::string view_json(const PhoneRequest& request, Version version,
                                    const std::string& game_name, const std::optional<GameOnPhone>& game);

}  // namespace ohhell::web
