#include "model/game/game.hpp"

#include <algorithm>

namespace ohhell {
namespace {

std::size_t first_unclosed(const std::vector<Round>& rounds) {
    return static_cast<std::size_t>(std::ranges::find(rounds, false, &Round::closed) - rounds.begin());
}

}  // namespace

std::vector<Participant> Game::participants() const {
    std::vector<Participant> all;
    all.reserve(players.size());
    for (std::size_t i = 0; i < players.size(); ++i) all.push_back(participant_at(i));
    return all;
}

std::optional<RoundNumber> Game::current_round() const {
    const std::size_t index = first_unclosed(rounds);
    if (ended || index == rounds.size()) return std::nullopt;
    return round_at(index);
}

std::optional<RoundNumber> Game::previous_round() const {
    const std::size_t index = first_unclosed(rounds);
    if (index == 0) return std::nullopt;
    return round_at(index - 1);
}

int Game::rounds_played() const {
    return static_cast<int>(std::ranges::count(rounds, true, &Round::closed));
}

bool Game::is_seated(Participant who) const {
    return std::ranges::find(seats, who) != seats.end();
}

bool Game::is_ranked(Participant who) const {
    return is_seated(who) || std::ranges::find(still_ranked, who) != still_ranked.end();
}

RoundNumber Game::next_deal() const {
    std::size_t index = rounds.size();
    while (index > 0 && !rounds[index - 1].begun()) --index;
    return round_at(index);
}

}  // namespace ohhell
