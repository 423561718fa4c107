#include "app/present/move_preview.hpp"

#include <algorithm>
#include <vector>

#include "app/present/outlook.hpp"
#include "app/present/special_rounds.hpp"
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
    std::vector<std::string> sizes;
    for (std::size_t i = index_of(first); i < after.rounds.size() && sizes.size() < most_sizes; ++i) {
        const auto special = special_round(after.rules, after.rounds[i].place.part);
        sizes.push_back(std::to_string(after.rounds[i].cards) + (special ? " (" + special->title + ')' : ""));
    }
    const bool more = index_of(first) + sizes.size() < after.rounds.size();
    return tr("{} deals round {}.", after.name_of(after.round(first).hands.back().who), number_of(first)) +
           ' ' + tr("Hands from then on: {}", joined(sizes, ", ")) + (more ? "…" : ".");
}

/// A new rule on bids, calls or tricks is held against the rounds already played too.
std::string new_fouls_text(const Game& before, const Game& after) {
    const Scoreboard old_board(before);
    const Scoreboard new_board(after);
    int fouls = 0;
    for (std::size_t i = 0; i < std::min(before.rounds.size(), after.rounds.size()); ++i)
        fouls += has_foul(after, new_board, round_at(i)) && !has_foul(before, old_board, round_at(i)) ? 1 : 0;
    if (fouls == 0) return {};
    return trn("{} round that was played breaks the new rules. It is marked, and still counts.",
               "{} rounds that were played break the new rules. They are marked, and still count.", fouls);
}

std::string rules_change_text(const Game& before, const Game& after) {
    const bool same_hands = std::ranges::equal(before.rounds, after.rounds, {}, &Round::cards, &Round::cards);
    const bool reopens = before.finished() && !after.finished();
    return joined(
        {reopens ? tr("The game is then no longer finished.") : "",
         same_hands ? "" : rounds_to_come_text(after, before.next_deal()), new_fouls_text(before, after)},
        " ");
}

std::string ranking_text(const Game& after, Participant leaver) {
    if (after.is_ranked(leaver)) return tr("{} can still win with these points.", after.name_of(leaver));
    return tr("{} ranks below everybody who stays.", after.name_of(leaver));
}

}  // namespace

Game game_after(Game game, const Step& step) {
    for (const Fact& fact : step.facts) ohhell::apply(game, fact);
    return game;
}

std::string consequence_text(const Game& before, const Step& step, const std::optional<Pace>& pace,
                             Instant now) {
    const Game after = game_after(before, step);
    if (const auto* withdrawn = step.find<BidWithdrawn>())
        return tr("{} must then bid again.", after.name_of(withdrawn->who));
    const auto* event = step.find<Event>();
    if (event == nullptr) return {};
    if (step.move == MoveKind::adjust) return adjustment_text(after, *event);
    if (step.move == MoveKind::change_rules) return rules_change_text(before, after);

    const bool waits = before.current_round() && before.current_round() != event->round;
    const std::string end = step.move == MoveKind::plan_rounds ? likely_end_text(pace, after, now) : "";
    return joined({step.move == MoveKind::leave ? ranking_text(after, event->who) : "",
                   waits ? tr("The hand in play is played out first.") : "",
                   rounds_to_come_text(after, event->round), end.empty() ? "" : end + '.'},
                  " ");
}

}  // namespace ohhell
