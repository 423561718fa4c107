#include "app/present/call_faces.hpp"

#include <algorithm>

#include "app/present/command_table.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/house_words.hpp"
#include "model/game/bidding.hpp"

namespace ohhell {

std::vector<CallFace> call_faces(const Scorer& scorer, Participant who, Phase phase, SecretCalls secrets) {
    const Game& game = scorer.game();
    const bool after = phase == Phase::tricks;
    const auto first = std::ranges::find(game.rules.calls, after, &CallRule::after);
    const auto number = first != game.rules.calls.end() ? scorer.round_of(*first) : std::nullopt;
    const Hand* hand = number ? game.round(*number).hand_of(who) : nullptr;
    if (hand == nullptr) return {};

    const RoundInGame round = number == game.current_round()
                                  ? scorer.board().in_play(game, game.round(*number))
                                  : round_in_game(game, *number);
    const std::vector<std::optional<Key>> keys = call_keys(game.rules);
    // Whether a call is allowed can depend on the bid.
    const bool could_tell_bid = !after && secrets == SecretCalls::hidden && scorer.live()->has_secret_bids();
    std::vector<CallFace> faces;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const CallRule& call = game.rules.calls[i];
        const int value = scorer.shown_value(*hand, call, secrets);
        if (call.after != after || (hand->has_no_bid && !after && value == 0)) continue;
        const auto can_have = [&](int other) {
            Hand tried = *hand;
            tried.set_call(call.name, other);
            return other != value && allows_call(round, tried, call).value_or(true);
        };
        faces.push_back({.who = who,
                         .name = call.name,
                         .label = (value != 0 ? "✓ " : "") + call_text(call, value),
                         .worth = call.bonus != 0 ? gain_text(call.bonus) : "",
                         .key = keys[i],
                         .is_made = value != 0,
                         .is_allowed = could_tell_bid || std::ranges::any_of(call.values, can_have)});
    }
    return faces;
}

}  // namespace ohhell
