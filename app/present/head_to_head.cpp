#include "app/present/head_to_head.hpp"

#include <algorithm>
#include <span>
#include "model/stats/leaderboard.hpp"
#include "model/stats/meetings.hpp"

namespace ohhell {

HeadToHeadFace head_to_head_face(PlayerId one, PlayerId other, const GameResults& games,
                                 const People& people) {
    constexpr std::size_t most_recent = 10;
    using enum Meeting::Outcome;
    const std::vector<Meeting> meetings = meetings_of(one, other, games);
    HeadToHeadFace face;
    face.link.title = tr("{} against {}", people[one].name.whole, people[other].name.whole);
    for (const Meeting& meeting : meetings) face.link.games.push_back(meeting.game);

    const auto times = [&](Meeting::Outcome outcome) {
        return static_cast<int>(std::ranges::count(meetings, outcome, &Meeting::outcome));
    };
    const auto share_of = [](const Person& person, int count) {
        return HeadToHeadFace::Share{
            count,
            person.fill,
            {trn("{1} finished ahead {0} time", "{1} finished ahead {0} times", count, person.name.whole),
             trn("{1} ahead {0} time", "{1} ahead {0} times", count, person.name.brief),
             person.name.initials + ' ' + std::to_string(count)}};
    };
    face.shares = {
        share_of(people[one], times(ahead)),
        {times(level),
         ColourRole::drawn,
         {trn("level {} time", "level {} times", times(level)), "= " + std::to_string(times(level))}},
        share_of(people[other], times(behind))};
    std::erase_if(face.shares, [](const HeadToHeadFace::Share& share) { return share.games == 0; });

    std::vector<std::string> recent_names;
    for (const Meeting& meeting : std::span(meetings).last(std::min(meetings.size(), most_recent))) {
        const Person& first = people[meeting.outcome == ahead ? one : other];
        face.recent.push_back(meeting.outcome == level ? Badge{"=", ColourRole::drawn} : first.badge());
        recent_names.push_back(meeting.outcome == level ? tr("level") : first.name.brief);
    }
    face.caption = meetings.empty()
                       ? tr("They have not played each other in these games.")
                       : trn("The last game", "The last {}, oldest first", count_of(face.recent));

    std::vector<std::string> sentences;
    for (const HeadToHeadFace::Share& share : face.shares) sentences.push_back(share.labels.front());
    sentences.push_back(joined({face.caption, joined(recent_names, ", ")}, ": "));
    face.words = joined(sentences, ". ");
    return face;
}

std::vector<PlayerId> regulars_in(const GameResults& games) {
    std::vector<Career> careers = leaderboard(games);
    std::ranges::stable_sort(careers, std::greater{}, &Career::games);
    std::vector<PlayerId> players;
    for (const Career& career : careers) players.push_back(career.player);
    return players;
}

}  // namespace ohhell
