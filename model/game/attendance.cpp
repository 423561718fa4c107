#include "model/game/attendance.hpp"

#include <algorithm>

namespace ohhell {

bool Attendance::sits_out(RoundNumber round, Participant who) const {
    return std::ranges::find(requests_, Request{round, who, true}) != requests_.end();
}

void Attendance::bring_forward_to(RoundNumber round) {
    Attendance moved;
    for (Request request : requests_) {
        if (index_of(request.round) == index_of(round) + 1) request.round = round;
        moved.add(request);
    }
    *this = moved;
}

void Attendance::add(Request request) {
    std::erase_if(requests_, [&](const Request& earlier) {
        return earlier.round == request.round && earlier.who == request.who;
    });
    requests_.push_back(request);
}

}  // namespace ohhell
