#include "app/present/menu_layout.hpp"

namespace ohhell {

std::vector<MenuLayout> menu_layout() {
    using C = Command;
    return {
        {Phrase("&File"),
         {{C::import_games, C::paper_games},
          {C::export_game, C::export_all, C::print, C::blank_sheet},
          {C::backups},
          {C::quit}}},
        {Phrase("&Game"),
         {{C::new_game, C::rematch},
          {C::end_game, C::series, C::date_and_note},
          {C::copy_result, C::copy_picture, C::save_picture}}},
        {Phrase("&Edit"),
         {{C::undo, C::redo},
          {C::correct_round, C::correct_score, C::replace_player, C::bonus},
          {C::settings}}},
        {Phrase("&Table"),
         {{C::join, C::sit_out, C::leave, C::come_back, C::swap_seats},
          {C::change_dealer, C::redeal, C::change_bid, C::let_bid_stand, C::adjust},
          {C::plan_rounds, C::stop_by, C::change_rules},
          {C::show_log, C::trick_referee}}},
        {Phrase("&View"),
         {{C::game_page, C::history_page, C::players_page, C::records_page, C::rules_page},
          {C::table_view, C::tv_window, C::phones}}},
        {Phrase("&Help"), {{C::guide, C::keys, C::about}}},
    };
}

std::vector<std::vector<Command>> game_menu() {
    using C = Command;
    return {{C::date_and_note, C::series, C::correct_round, C::correct_total, C::replace_player,
             C::change_rules, C::show_log},
            {C::copy_result, C::copy_picture, C::save_picture, C::print, C::export_game},
            {C::delete_game, C::bring_back}};
}

std::vector<std::vector<Command>> table_button_layout() {
    using C = Command;
    return {{C::join, C::sit_out, C::leave, C::come_back, C::swap_seats},
            {C::change_dealer, C::redeal, C::change_bid, C::correct_round, C::adjust},
            {C::plan_rounds, C::stop_by, C::change_rules, C::end_game},
            {C::trick_referee, C::tv_window}};
}

}  // namespace ohhell
