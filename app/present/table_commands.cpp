#include "app/present/command_groups.hpp"

#include <algorithm>

#include "model/game/table_change.hpp"

namespace ohhell {
namespace {

bool has_played_a_round(const CommandContext& context) {
    return has_game(context) && context.game->game().previous_round();
}

bool can_let_bid_stand(const CommandContext& context) {
    return is_playing(context) && context.scorer->bid_to_let_stand();
}

CommandAction plays(const Move& move) {
    return scores([move](Scorer& scorer) { scorer.play(move); });
}

}  // namespace

std::vector<CommandRow> table_commands() {
    return {
        {.command = Command::correct_round,
         .menu_label = Phrase("&Correct a round…"),
         .button_label = Phrase("Correct a round…"),
         .shortcut = ctrl("e"),
         .meaning = Phrase("Correct a past round"),
         .enabled = has_played_a_round,
         .run = opens(GameDialog::correct_round)},
        {.command = Command::correct_score,
         .menu_label = Phrase("Correct a s&tarting score…"),
         .enabled = has_game,
         .run = opens(GameDialog::correct_score)},
        {.command = Command::correct_total,
         .button_label = Phrase("Correct a total…"),
         .enabled =
             [](const CommandContext& context) {
                 return has_game(context) && context.game->game().totals_only();
             },
         .run = opens(GameDialog::correct_score)},
        {.command = Command::end_game,
         .menu_label = Phrase("&End the game here and count it"),
         .enabled =
             [](const CommandContext& context) { return is_playing(context) && has_played_a_round(context); },
         .run = plays(EndGame{})},
        {.command = Command::join,
         .menu_label = Phrase("Someone &joins…"),
         .enabled = is_playing,
         .run = opens(GameDialog::join)},
        {.command = Command::sit_out,
         .menu_label = Phrase("Someone sits &out…"),
         .enabled = is_playing,
         .run = opens(GameDialog::sit_out)},
        {.command = Command::leave,
         .menu_label = Phrase("Someone &leaves…"),
         .enabled = is_playing,
         .run = opens(GameDialog::leave)},
        {.command = Command::come_back,
         .menu_label = Phrase("Someone comes &back…"),
         .enabled =
             [](const CommandContext& context) {
                 return is_playing(context) && !who_can_come_back(context.game->game()).empty();
             },
         .run = opens(GameDialog::come_back)},
        {.command = Command::swap_seats,
         .menu_label = Phrase("&Swap seats…"),
         .enabled = is_playing,
         .run = opens(GameDialog::swap_seats)},
        {.command = Command::change_dealer,
         .menu_label = Phrase("Someone else &dealt…"),
         .enabled = is_playing,
         .run = opens(GameDialog::change_dealer)},
        {.command = Command::redeal,
         .menu_label = Phrase("Deal this hand &again"),
         .enabled = is_playing,
         .run = plays(Redeal{})},
        {.command = Command::plan_rounds,
         .menu_label = Phrase("&Rounds to come…"),
         .enabled =
             [](const CommandContext& context) {
                 return context.scorer != nullptr && !context.game->game().ended;
             },
         .run = opens(GameDialog::plan_rounds)},
        {.command = Command::stop_by,
         .menu_label = Phrase("Stop b&y a certain time…"),
         .enabled = is_playing,
         .run = opens(GameDialog::stop_by)},
        {.command = Command::change_rules,
         .menu_label = Phrase("Change the r&ules…"),
         .button_label = Phrase("Change the rules…"),
         .enabled =
             [](const CommandContext& context) {
                 return has_game(context) && !context.game->game().totals_only();
             },
         .run = opens(GameDialog::change_rules)},
        {.command = Command::change_bid,
         .menu_label = Phrase("C&hange a bid…"),
         .enabled =
             [](const CommandContext& context) {
                 return is_playing(context) && !context.game->has_secret_bids() &&
                        std::ranges::any_of(context.scorer->round()->hands,
                                            [](const Hand& hand) { return hand.bid.has_value(); });
             },
         .run = opens(GameDialog::change_bid)},
        {.command = Command::let_bid_stand,
         .menu_label = Phrase("Let the &forbidden bid stand"),
         .enabled = can_let_bid_stand,
         .run = scores(&Scorer::let_bid_stand)},
        {.command = Command::adjust,
         .menu_label = Phrase("&Penalty or credit…"),
         .enabled =
             [](const CommandContext& context) {
                 return is_playing(context) || (context.scorer != nullptr && has_played_a_round(context));
             },
         .run = opens(GameDialog::adjust)},
    };
}

}  // namespace ohhell
