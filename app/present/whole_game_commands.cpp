#include "app/present/command_groups.hpp"

#include "app/present/standings.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"

namespace ohhell {
namespace {

bool is_finished(const CommandContext& context) {
    return has_game(context) && context.game->game().finished();
}

void rematch(const CommandContext& context) {
    if (const auto started = context.session.rematch(context.game->saved())) {
        context.screen.play(*started);
    } else {
        context.screen.show_error(message_for(started.error(), {}));
    }
}

void delete_game(const CommandContext& context) {
    context.session.set_binned(context.list->chosen.value(), true);
    context.list->deleted_last = context.list->chosen;
    context.list->chosen.reset();
    context.screen.show_notice(tr("The game is now in the bin. Undo brings it back."));
}

void copy_result(const CommandContext& context) {
    context.screen.copy_to_clipboard(
        result_text(context.game->saved(), context.session.settings().game_name));
    context.screen.show_notice(tr("The result is copied. You can paste it into a message."));
}

void bring_back(const CommandContext& context) {
    context.session.set_binned(context.list->chosen.value(), false);
    context.list->chosen.reset();
    context.list->deleted_last.reset();
}

}  // namespace

std::vector<CommandRow> whole_game_commands() {
    return {
        {.command = Command::new_game,
         .menu_label = Phrase("&New game"),
         .button_label = Phrase("New game"),
         .shortcut = ctrl("n"),
         .run = [](const CommandContext& context) { context.screen.set_up_game(std::nullopt); }},
        {.command = Command::start_game,
         .button_label = Phrase("Start the game"),
         .keys = {{.name = Key::Name::enter, .control = true}},
         .scope = KeyScope::new_game_form,
         .enabled = [](const CommandContext& context) { return context.start_game != nullptr; },
         .run = [](const CommandContext& context) { context.start_game(); }},
        {.command = Command::resume,
         .button_label = Phrase("Resume"),
         .enabled =
             [](const CommandContext& context) {
                 return has_game(context) && !context.game->saved().binned &&
                        !context.game->game().totals_only();
             },
         .run =
             [](const CommandContext& context) {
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
         .enabled =
             [](const CommandContext& context) {
                 return has_game(context) && !context.game->has_secret_bids();
             },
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
         .keys = {{Key::Name::del}},
         .scope = KeyScope::history_page,
         .enabled =
             [](const CommandContext& context) {
                 return context.list != nullptr && context.list->chosen && !context.list->shows_bin;
             },
         .run = delete_game},
        {.command = Command::bring_back,
         .button_label = Phrase("Bring back"),
         .enabled =
             [](const CommandContext& context) {
                 return context.list != nullptr && context.list->chosen && context.list->shows_bin;
             },
         .run = bring_back},
    };
}

}  // namespace ohhell
