#include "model/stats/meetings.hpp"

namespace ohhell {

std::vector<Meeting> meetings_of(PlayerId player, PlayerId opponent, const GameResults& games) {
    std::vector<Meeting> meetings;
    for (const GameResult& game : games) {
        const Finish* own = game.finish_of(player);
        const Finish* other = game.finish_of(opponent);
        if (own == nullptr || other == nullptr || own == other) continue;
        Meeting meeting{game.id, Meeting::Outcome::level};
        if (own->rank < other->rank) meeting.outcome = Meeting::Outcome::ahead;
        if (own->rank > other->rank) meeting.outcome = Meeting::Outcome::behind;
        meetings.push_back(meeting);
    }
    return meetings;
}

}  // namespace ohhell
