#include "app/present/command_groups.hpp"

#include <algorithm>

#include "app/present/words/tr.hpp"

namespace ohhell {
namespace {

bool can_undo(const CommandContext& context) {
    if (context.bring_back_rules) return true;
    if (context.list != nullptr) return context.list->deleted_last.has_value();
    return context.scorer != nullptr &&
           (context.game->can_undo() || context.scorer->has_something_to_clear());
}

void type_digit(const CommandContext& context) {
    context.act([&](Scorer& scorer) { scorer.type_digit(std::stoi(context.key.character)); });
}

void choose_seat(const CommandContext& context) {
    context.act(
        [&](Scorer& scorer) { scorer.choose_neighbour(context.key.name == Key::Name::left ? -1 : 1); });
}

void choose_phase(const CommandContext& context) {
    const Phase phase = context.key.name == Key::Name::up ? Phase::bid : Phase::tricks;
    context.act([&](Scorer& scorer) { scorer.choose(scorer.cursor().who, phase); });
}

void call_trump(const CommandContext& context) {
    for (const TrumpKey& each : trump_keys(context.game->game().rules)) {
        if (each.key == context.key) context.act([&](Scorer& scorer) { scorer.call_trump(each.trump); });
    }
}

void make_call(const CommandContext& context) {
    context.act([&](Scorer& scorer) {
        const Rules& rules = scorer.game().rules;
        const std::vector<std::optional<Key>> keys = call_keys(rules);
        const auto place = static_cast<std::size_t>(std::ranges::find(keys, context.key) - keys.begin());
        if (place < keys.size()) scorer.make_call(scorer.cursor().who, rules.calls[place].name);
    });
}

void give_bonus(const CommandContext& context) {
    if (is_playing(context)) {
        context.act([](Scorer& scorer) { scorer.ask_bonus(scorer.cursor().who); });
    } else {
        context.screen.open(GameDialog::correct_bonus, *context.game);
    }
}

void undo(const CommandContext& context) {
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

void clear_or_leave_table_view(const CommandContext& context) {
    if (context.scorer->has_something_to_clear()) {
        context.act(&Scorer::clear);
    } else {
        context.screen.set_table_view(false);
    }
}

std::vector<Key> digit_keys() {
    std::vector<Key> keys;
    for (int digit = 0; digit <= 9; ++digit) keys.push_back(typing(std::to_string(digit)));
    return keys;
}

}  // namespace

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
         .keys = {{Key::Name::enter}},
         .meaning = Phrase("This player took what they bid"),
         .enabled =
             [](const CommandContext& context) {
                 return is_playing(context) && context.scorer->cursor().phase == Phase::tricks;
             },
         .run = scores([](Scorer& scorer) { scorer.made_it(scorer.cursor().who); })},
        {.command = Command::finish_count,
         .button_label = Phrase("The rest took none"),
         .keys = {{Key::Name::space}},
         .meaning = Phrase("Enter the last tricks, when they can only be one thing"),
         .enabled =
             [](const CommandContext& context) {
                 return is_playing(context) && context.scorer->has_all_bids();
             },
         .run = scores(&Scorer::finish_count)},
        {.command = Command::choose_seat,
         .keys = {{Key::Name::left}, {Key::Name::right}},
         .meaning = Phrase("Choose another player"),
         .keys_text = [] { return std::string("← →"); },
         .enabled = is_playing,
         .run = choose_seat},
        {.command = Command::choose_phase,
         .keys = {{Key::Name::up}, {Key::Name::down}},
         .meaning = Phrase("After the bids: change this player’s bid, or their tricks"),
         .keys_text = [] { return std::string("↑ ↓"); },
         .enabled = is_playing,
         .run = choose_phase},
        // Its keys depend on the rules: see trump_keys().
        {.command = Command::call_trump,
         .meaning = Phrase("Trump: spades, hearts, diamonds, clubs, none"),
         .enabled = is_playing,
         .run = call_trump},
        // So do these: see call_keys().
        {.command = Command::make_call, .enabled = is_playing, .run = make_call},
        {.command = Command::let_stand,
         .button_label = Phrase("Let it stand (L)"),
         .keys = {typing("l")},
         .meaning = Phrase("Let a miscount, or a refused bid, stand"),
         .enabled =
             [](const CommandContext& context) {
                 return is_playing(context) && context.scorer->can_let_stand();
             },
         .run = scores(&Scorer::let_stand)},
        // The same move as letting it stand, under a label that does not suggest a foul.
        {.command = Command::close_round,
         .button_label = Phrase("Close the round (L)"),
         .enabled =
             [](const CommandContext& context) {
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
             [](const CommandContext& context) {
                 return context.scorer != nullptr && context.scorer->bonus_round();
             },
         .run = give_bonus},
        {.command = Command::undo,
         .menu_label = Phrase("&Undo"),
         .button_label = Phrase("Undo"),
         .shortcut = ctrl("z"),
         .keys = {{Key::Name::backspace}, ctrl("z")},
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
             [](const CommandContext& context) {
                 return context.scorer != nullptr && context.game->can_redo();
             },
         .run = scores(&Scorer::redo)},
        {.command = Command::try_again,
         .button_label = Phrase("Try again"),
         .enabled =
             [](const CommandContext& context) {
                 return context.scorer != nullptr && context.scorer->has_unsaved_entry();
             },
         .run = scores(&Scorer::try_again)},
        {.command = Command::escape,
         .keys = {{Key::Name::escape}},
         .scope = KeyScope::game_page,
         .enabled = [](const CommandContext& context) { return context.scorer != nullptr; },
         .run = clear_or_leave_table_view},
    };
}

}  // namespace ohhell
