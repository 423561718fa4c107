#pragma once

#include "tests/histories/histories.hpp"

namespace ohhell::bench {

using test::Histories;

// Each measures the program and its baseline in turn, so that a busy machine slows both alike.

void start_up(Histories& histories);
void saving(Histories& histories);
void key_to_paint(Histories& histories);
void key_to_phones(Histories& histories);
void key_late_in_long_game(Histories& histories);
void key_during_backup(Histories& histories);
void first_page_of_history(Histories& histories);
void players_page(Histories& histories);
void records_page(Histories& histories);
void ending_and_rematch(Histories& histories);
void importing(Histories& histories);
void reading_odd_files(Histories& histories);

}  // namespace ohhell::bench
