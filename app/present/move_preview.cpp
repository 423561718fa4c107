#include "app/present/move_preview.hpp"

#include <vector>

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/game/scoreboard.hpp"

namespace ohhell {
namespace {

std::string adjustment_text(const Game& after, const Event& event) {
    if (!after.round(event.round).closed) return tr("It counts when the round closes.");
    return tr("{}’s total becomes {}.", after.name_of(event.who),
              points_text(Scoreboard(after).standing(event.who).total));
}

std::string rounds_to_come_text(const Game& after, RoundNumber first) {
    if (!after.has(first)) return tr("The game then ends.");
    constexpr std::size_t most_sizes = 20;
    std::vector<int> sizes;
    for (std::size_t i = index_of(first); i < after.rounds.size() && sizes.size() < most_sizes; ++i)
        sizes.push_back(after.rounds[i].cards);
    const bool more = index_of(first) + sizes.size() < after.rounds.size();
    return tr("{} deals round {}.", after.name_of(after.round(first).hands.back().who), number_of(first)) +
           ' ' + tr("Hands from then on: {}", number_list(sizes)) + (more ? "…" : ".");
}

}  // namespace

std::string consequence_text(const Game& before, const Step& step) {
    const auto* event = step.find<Event>();
    if (event == nullptr) return {};
    Game after = before;
    for (const Fact& fact : step.facts) ohhell::apply(after, fact);
    if (step.move == MoveKind::adjust) return adjustment_text(after, *event);

    const bool waits = before.current_round() && before.current_round() != event->round;
    return joined(
        {waits ? tr("The hand in play is played out first.") : "", rounds_to_come_text(after, event->round)},
        " ");
}

}  // namespace ohhell
