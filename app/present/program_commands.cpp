#include "app/present/command_groups.hpp"

namespace ohhell {
namespace {

CommandAction opens(Dialog dialog) {
    return [dialog](const CommandContext& context) { context.screen.open(dialog); };
}

CommandAction turns_to(Tab tab) {
    return [tab](const CommandContext& context) { context.screen.turn_to(tab); };
}

}  // namespace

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
         .run = [](const CommandContext& context) { context.screen.quit(); }},
        {.command = Command::search,
         .keys = {ctrl("f")},
         .scope = KeyScope::history_page,
         .enabled = [](const CommandContext& context) { return context.focus_search != nullptr; },
         .run = [](const CommandContext& context) { context.focus_search(); }},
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
         .shortcut = Key{Key::Name::f11},
         .meaning = Phrase("Full screen"),
         .run =
             [](const CommandContext& context) {
                 context.screen.set_table_view(!context.screen.in_table_view());
             }},
        {.command = Command::tv_window,
         .menu_label = Phrase("&Second window, for a TV"),
         .enabled = [](const CommandContext& context) { return context.scorer != nullptr; },
         .run = [](const CommandContext& context) { context.screen.open_tv_window(); }},
        {.command = Command::phones,
         .menu_label = Phrase("Ph&ones…"),
         .button_label = Phrase("Phones"),
         .run = opens(Dialog::phones)},
        {.command = Command::guide,
         .menu_label = Phrase("&How to play"),
         .shortcut = Key{Key::Name::f1},
         .run = opens(Dialog::guide)},
        {.command = Command::keys,
         .menu_label = Phrase("&Keys"),
         .shortcut = Key{Key::Name::f2},
         .run = opens(Dialog::keys)},
        {.command = Command::about, .menu_label = Phrase("&About"), .run = opens(Dialog::about)},
    };
}

}  // namespace ohhell
