#include "app/present/command_table.hpp"

#include <algorithm>

#include "app/present/standings.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/game/table_change.hpp"

namespace ohhell {
namespace {

using Context = CommandContext;
using Action = std::function<void(const Context&)>;
using KeyName = Key::Name;

// When a command is enabled.

bool has_game(const Context& context) {
    return context.game != nullptr;
}

bool is_playing(const Context& context) {
    return context.scorer != nullptr && context.scorer->round() != nullptr;
}

bool is_finished(const Context& context) {
    return has_game(context) && context.game->game().finished();
}

bool has_played_a_round(const Context& context) {
    return has_game(context) && context.game->game().previous_round();
}

bool can_undo(const Context& context) {
    if (context.bring_back_rules) return true;
    if (context.list != nullptr) return context.list->deleted_last.has_value();
    return context.scorer != nullptr &&
           (context.game->can_undo() || context.scorer->has_something_to_clear());
}

bool can_let_bid_stand(const Context& context) {
    if (!is_playing(context)) return false;
    const Rules& rules = context.game->game().rules;
    return forbidden_bid(rules, *context.scorer->round()) && !breaks_hook(rules, *context.scorer->round());
}

// What a command does.

Action opens(Dialog dialog) {
    return [dialog](const Context& context) { context.screen.open(dialog); };
}

Action opens(GameDialog dialog) {
    return [dialog](const Context& context) { context.screen.open(dialog, *context.game); };
}

Action scores(const ScorerAction& action) {
    return [action](const Context& context) { context.act(action); };
}

Action plays(const Move& move) {
    return scores([move](Scorer& scorer) { scorer.play(move); });
}

Action turns_to(Tab tab) {
    return [tab](const Context& context) { context.screen.turn_to(tab); };
}

void type_digit(const Context& context) {
    context.act([&](Scorer& scorer) { scorer.type_digit(std::stoi(context.key.character)); });
}

void choose_seat(const Context& context) {
    context.act([&](Scorer& scorer) { scorer.choose_neighbour(context.key.name == KeyName::left ? -1 : 1); });
}

void choose_phase(const Context& context) {
    const Phase phase = context.key.name == KeyName::up ? Phase::bid : Phase::tricks;
    context.act([&](Scorer& scorer) { scorer.choose(scorer.cursor().who, phase); });
}

void call_trump(const Context& context) {
    for (const TrumpKey& each : trump_keys(context.game->game().rules)) {
        if (each.key == context.key) context.act([&](Scorer& scorer) { scorer.call_trump(each.trump); });
    }
}

void give_bonus(const Context& context) {
    if (is_playing(context)) {
        context.act([](Scorer& scorer) { scorer.ask_bonus(scorer.cursor().who); });
    } else {
        context.screen.open(GameDialog::correct_bonus, *context.game);
    }
}

void undo(const Context& context) {
    if (context.bring_back_rules) {
        context.bring_back_rules();
    } else if (context.list != nullptr) {
        context.session.set_binned(context.list->deleted_last.value(), false);
        context.list->chosen = context.list->deleted_last;
        context.list->deleted_last.reset();
    } else {
        context.act(&Scorer::undo);
    }
}

void clear_or_leave_table_view(const Context& context) {
    if (context.scorer->has_something_to_clear()) {
        context.act(&Scorer::clear);
    } else {
        context.screen.set_table_view(false);
    }
}

void rematch(const Context& context) {
    if (const auto started = context.session.rematch(context.game->saved())) {
        context.screen.play(*started);
    } else {
        context.screen.show_error(message_for(started.error(), {}));
    }
}

void delete_game(const Context& context) {
    context.session.set_binned(context.list->chosen.value(), true);
    context.list->deleted_last = context.list->chosen;
    context.list->chosen.reset();
    context.screen.show_notice(tr("The game is now in the bin. Undo brings it back."));
}

void copy_result(const Context& context) {
    context.screen.copy_to_clipboard(
        result_text(context.game->saved(), context.session.settings().game_name));
    context.screen.show_notice(tr("The result is copied. You can paste it into a message."));
}

void bring_back(const Context& context) {
    context.session.set_binned(context.list->chosen.value(), false);
    context.list->chosen.reset();
    context.list->deleted_last.reset();
}

std::vector<Key> digit_keys() {
    std::vector<Key> keys;
    for (int digit = 0; digit <= 9; ++digit) keys.push_back(typing(std::to_string(digit)));
    return keys;
}

std::vector<CommandRow> scoring_commands() {
    return {
        {.command = Command::type_digit,
         .keys = digit_keys(),
         .meaning = Phrase("The bid, or the tricks, of the chosen player"),
         .keys_text = [] { return std::string("0 – 9"); },
         .enabled = is_playing,
         .run = type_digit},
        {.command = Command::add_ten,
         // On many keyboards + is Shift and =.
         .keys = {typing("+"), typing("=")},
         .meaning = Phrase("A number from 10 up"),
         .keys_text = [] { return tr("+, then a digit"); },
         .enabled = is_playing,
         .run = scores(&Scorer::add_ten)},
        {.command = Command::made_it,
         .keys = {{KeyName::enter}},
         .meaning = Phrase("This player took what they bid"),
         .enabled =
             [](const Context& context) {
                 return is_playing(context) && context.scorer->cursor().phase == Phase::tricks;
             },
         .run = scores([](Scorer& scorer) { scorer.made_it(scorer.cursor().who); })},
        {.command = Command::finish_count,
         .button_label = Phrase("The rest took none"),
         .keys = {{KeyName::space}},
         .meaning = Phrase("Enter the last tricks, when they can only be one thing"),
         .enabled =
             [](const Context& context) { return is_playing(context) && context.scorer->has_all_bids(); },
         .run = scores(&Scorer::finish_count)},
        {.command = Command::choose_seat,
         .keys = {{KeyName::left}, {KeyName::right}},
         .meaning = Phrase("Choose another player"),
         .keys_text = [] { return std::string("← →"); },
         .enabled = is_playing,
         .run = choose_seat},
        {.command = Command::choose_phase,
         .keys = {{KeyName::up}, {KeyName::down}},
         .meaning = Phrase("After the bids: change this player’s bid, or their tricks"),
         .keys_text = [] { return std::string("↑ ↓"); },
         .enabled = is_playing,
         .run = choose_phase},
        // Its keys depend on the rules: see trump_keys().
        {.command = Command::call_trump,
         .meaning = Phrase("Trump: spades, hearts, diamonds, clubs, none"),
         .enabled = is_playing,
         .run = call_trump},
        {.command = Command::let_stand,
         .button_label = Phrase("Let it stand (L)"),
         .keys = {typing("l")},
         .meaning = Phrase("Let a miscount, or a refused bid, stand"),
         .enabled =
             [](const Context& context) { return is_playing(context) && context.scorer->can_let_stand(); },
         .run = scores(&Scorer::let_stand)},
        // The same move as letting it stand, under a label that does not suggest a foul.
        {.command = Command::close_round,
         .button_label = Phrase("Close the round (L)"),
         .enabled =
             [](const Context& context) {
                 return is_playing(context) && context.scorer->can_close_short_round();
             },
         .run = scores(&Scorer::let_stand)},
        {.command = Command::bonus,
         .menu_label = Phrase("&Bonus points"),
         .button_label = Phrase("Bonus"),
         .shortcut = ctrl("b"),
         .keys = {typing("b")},
         .scope = KeyScope::game_page,
         .meaning = Phrase("Bonus points, where the rules have them"),
         .enabled =
             [](const Context& context) {
                 return context.scorer != nullptr && context.scorer->bonus_round();
             },
         .run = give_bonus},
        {.command = Command::undo,
         .menu_label = Phrase("&Undo"),
         .button_label = Phrase("Undo"),
         .shortcut = ctrl("z"),
         .keys = {{KeyName::backspace}, ctrl("z")},
         .scope = KeyScope::game_page,
         .meaning = Phrase("Undo"),
         .enabled = can_undo,
         .run = undo},
        {.command = Command::redo,
         .menu_label = Phrase("&Redo"),
         .button_label = Phrase("Redo"),
         .shortcut = ctrl("y"),
         .keys = {ctrl("y"), ctrl_shift("z")},
         .scope = KeyScope::game_page,
         .meaning = Phrase("Redo"),
         .keys_text = [] { return key_text(ctrl("y")); },
         .enabled =
             [](const Context& context) { return context.scorer != nullptr && context.game->can_redo(); },
         .run = scores(&Scorer::redo)},
        {.command = Command::try_again,
         .button_label = Phrase("Try again"),
         .enabled =
             [](const Context& context) {
                 return context.scorer != nullptr && context.scorer->has_unsaved_entry();
             },
         .run = scores(&Scorer::try_again)},
        {.command = Command::escape,
         .keys = {{KeyName::escape}},
         .scope = KeyScope::game_page,
         .enabled = [](const Context& context) { return context.scorer != nullptr; },
         .run = clear_or_leave_table_view},
    };
}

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
             [](const Context& context) { return has_game(context) && context.game->game().totals_only(); },
         .run = opens(GameDialog::correct_score)},
        {.command = Command::end_game,
         .menu_label = Phrase("&End the game here and count it"),
         .enabled = [](const Context& context) { return is_playing(context) && has_played_a_round(context); },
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
             [](const Context& context) {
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
             [](const Context& context) { return context.scorer != nullptr && !context.game->game().ended; },
         .run = opens(GameDialog::plan_rounds)},
        {.command = Command::stop_by,
         .menu_label = Phrase("Stop b&y a certain time…"),
         .enabled = is_playing,
         .run = opens(GameDialog::stop_by)},
        {.command = Command::change_rules,
         .menu_label = Phrase("Change the r&ules…"),
         .button_label = Phrase("Change the rules…"),
         .enabled =
             [](const Context& context) { return has_game(context) && !context.game->game().totals_only(); },
         .run = opens(GameDialog::change_rules)},
        {.command = Command::change_bid,
         .menu_label = Phrase("C&hange a bid…"),
         .enabled =
             [](const Context& context) {
                 return is_playing(context) &&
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
             [](const Context& context) {
                 return is_playing(context) || (context.scorer != nullptr && has_played_a_round(context));
             },
         .run = opens(GameDialog::adjust)},
    };
}

std::vector<CommandRow> whole_game_commands() {
    return {
        {.command = Command::new_game,
         .menu_label = Phrase("&New game"),
         .button_label = Phrase("New game"),
         .shortcut = ctrl("n"),
         .run = [](const Context& context) { context.screen.set_up_game(std::nullopt); }},
        {.command = Command::start_game,
         .button_label = Phrase("Start the game"),
         .keys = {{.name = KeyName::enter, .control = true}},
         .scope = KeyScope::new_game_form,
         .enabled = [](const Context& context) { return context.start_game != nullptr; },
         .run = [](const Context& context) { context.start_game(); }},
        {.command = Command::resume,
         .button_label = Phrase("Resume"),
         .enabled =
             [](const Context& context) {
                 return has_game(context) && !context.game->saved().binned &&
                        !context.game->game().totals_only();
             },
         .run =
             [](const Context& context) {
                 context.screen.play(context.session.open(context.game->saved().id));
             }},
        {.command = Command::rematch,
         .menu_label = Phrase("&Rematch"),
         .button_label = Phrase("Rematch"),
         .shortcut = ctrl("r"),
         .enabled = is_finished,
         .run = rematch},
        {.command = Command::series,
         .menu_label = Phrase("&Series…"),
         .button_label = Phrase("Series…"),
         .enabled = has_game,
         .run = opens(GameDialog::series)},
        {.command = Command::date_and_note,
         .menu_label = Phrase("&Date and note…"),
         .button_label = Phrase("Date and note…"),
         .enabled = has_game,
         .run = opens(GameDialog::date_and_note)},
        {.command = Command::show_log,
         .menu_label = Phrase("Lo&g of the game"),
         .button_label = Phrase("Log of the game"),
         .shortcut = ctrl("l"),
         .meaning = Phrase("Log of the game"),
         .enabled = has_game,
         .run = opens(GameDialog::log)},
        {.command = Command::show_ending,
         .button_label = Phrase("Show the ending"),
         .enabled = is_finished,
         .run = opens(GameDialog::ending)},
        {.command = Command::replace_player,
         .menu_label = Phrase("Replace the &wrong player…"),
         .button_label = Phrase("Replace the wrong player…"),
         .enabled = has_game,
         .run = opens(GameDialog::replace_player)},
        {.command = Command::copy_picture,
         .menu_label = Phrase("Copy a &picture"),
         .button_label = Phrase("Copy a picture"),
         .enabled = is_finished,
         .run = opens(GameDialog::copy_picture)},
        {.command = Command::save_picture,
         .menu_label = Phrase("S&ave a picture…"),
         .button_label = Phrase("Save a picture…"),
         .enabled = is_finished,
         .run = opens(GameDialog::save_picture)},
        {.command = Command::copy_result,
         .menu_label = Phrase("&Copy the result"),
         .button_label = Phrase("Copy the result"),
         .shortcut = ctrl_shift("c"),
         .enabled = has_game,
         .run = copy_result},
        {.command = Command::print,
         .menu_label = Phrase("&Print this game…"),
         .button_label = Phrase("Print…"),
         .shortcut = ctrl("p"),
         .enabled = has_game,
         .run = opens(GameDialog::print)},
        {.command = Command::export_game,
         .menu_label = Phrase("Export &this game…"),
         .button_label = Phrase("Export…"),
         .enabled = has_game,
         .run = opens(GameDialog::export_game)},
        {.command = Command::delete_game,
         .button_label = Phrase("Delete"),
         .keys = {{KeyName::del}},
         .scope = KeyScope::history_page,
         .enabled =
             [](const Context& context) {
                 return context.list != nullptr && context.list->chosen && !context.list->shows_bin;
             },
         .run = delete_game},
        {.command = Command::bring_back,
         .button_label = Phrase("Bring back"),
         .enabled =
             [](const Context& context) {
                 return context.list != nullptr && context.list->chosen && context.list->shows_bin;
             },
         .run = bring_back},
    };
}

std::vector<CommandRow> program_commands() {
    return {
        {.command = Command::import_games,
         .menu_label = Phrase("&Import games…"),
         .shortcut = ctrl("o"),
         .run = opens(Dialog::import_games)},
        {.command = Command::paper_games,
         .menu_label = Phrase("Add p&aper games…"),
         .button_label = Phrase("Add paper games…"),
         .run = opens(Dialog::paper_games)},
        {.command = Command::export_all,
         .menu_label = Phrase("&Export all games…"),
         .run = opens(Dialog::export_all)},
        {.command = Command::blank_sheet,
         .menu_label = Phrase("B&lank sheet…"),
         .run = opens(Dialog::blank_sheet)},
        {.command = Command::backups, .menu_label = Phrase("&Backups…"), .run = opens(Dialog::backups)},
        {.command = Command::settings, .menu_label = Phrase("&Settings…"), .run = opens(Dialog::settings)},
        {.command = Command::quit,
         .menu_label = Phrase("&Quit"),
         .shortcut = ctrl("q"),
         .run = [](const Context& context) { context.screen.quit(); }},
        {.command = Command::search,
         .keys = {ctrl("f")},
         .scope = KeyScope::history_page,
         .enabled = [](const Context& context) { return context.focus_search != nullptr; },
         .run = [](const Context& context) { context.focus_search(); }},
        {.command = Command::game_page,
         .menu_label = Phrase("&Game"),
         .shortcut = ctrl("1"),
         .run = turns_to(Tab::game)},
        {.command = Command::history_page,
         .menu_label = Phrase("&History"),
         .shortcut = ctrl("2"),
         .run = turns_to(Tab::history)},
        {.command = Command::players_page,
         .menu_label = Phrase("&Players"),
         .shortcut = ctrl("3"),
         .run = turns_to(Tab::players)},
        {.command = Command::records_page,
         .menu_label = Phrase("Re&cords"),
         .shortcut = ctrl("4"),
         .run = turns_to(Tab::records)},
        {.command = Command::rules_page,
         .menu_label = Phrase("&Rules"),
         .shortcut = ctrl("5"),
         .run = turns_to(Tab::rules)},
        {.command = Command::trick_referee,
         .menu_label = Phrase("&Trick referee"),
         .shortcut = ctrl("t"),
         .meaning = Phrase("Trick referee"),
         .run = opens(Dialog::trick_referee)},
        {.command = Command::table_view,
         .menu_label = Phrase("&Full screen"),
         .shortcut = Key{KeyName::f11},
         .meaning = Phrase("Full screen"),
         .run =
             [](const Context& context) { context.screen.set_table_view(!context.screen.in_table_view()); }},
        {.command = Command::tv_window,
         .menu_label = Phrase("&Second window, for a TV"),
         .enabled = [](const Context& context) { return context.scorer != nullptr; },
         .run = [](const Context& context) { context.screen.open_tv_window(); }},
        {.command = Command::guide,
         .menu_label = Phrase("&How to play"),
         .shortcut = Key{KeyName::f1},
         .run = opens(Dialog::guide)},
        {.command = Command::keys,
         .menu_label = Phrase("&Keys"),
         .shortcut = Key{KeyName::f2},
         .run = opens(Dialog::keys)},
        {.command = Command::about, .menu_label = Phrase("&About"), .run = opens(Dialog::about)},
    };
}

}  // namespace

const std::vector<CommandRow>& command_table() {
    static const std::vector<CommandRow> table = [] {
        std::vector<CommandRow> rows;
        for (const auto& part :
             {scoring_commands(), table_commands(), whole_game_commands(), program_commands()})
            rows.insert(rows.end(), part.begin(), part.end());
        return rows;
    }();
    return table;
}

std::vector<TrumpKey> trump_keys(const Rules& rules) {
    // On a French keyboard these are the keys of digits.
    std::vector<Key> reserved{typing("é"), typing("è"), typing("ç"), typing("à")};
    for (const CommandRow& row : command_table()) {
        const bool key_is_free = row.command == Command::bonus && rules.scoring.bonus == BonusRule::none;
        if (!key_is_free) reserved.insert(reserved.end(), row.keys.begin(), row.keys.end());
    }
    return trump_keys(rules, reserved);
}

std::string trump_tip(const Rules& rules, const Trump& trump) {
    const std::vector<TrumpKey> keys = trump_keys(rules);
    const auto found = std::ranges::find(keys, trump, &TrumpKey::trump);
    return trump_name(trump) + (found == keys.end() ? "" : " (" + key_text(found->key) + ")");
}

}  // namespace ohhell
