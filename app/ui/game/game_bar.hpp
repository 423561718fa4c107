#pragma once

#include <string>

#include "app/ui/page.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/label.hpp"

namespace ohhell::ui {

/// The game's place in its series and its likely end, and the buttons for phones, the table and the full
/// screen.
class GameBar {
public:
    GameBar(Page& page, PhoneSharing& phones);

    void place(const wxRect& box, bool is_full_screen);
    void show(std::string series, std::string likely_end);

private:
    void drop_table_menu();
    void arrange();

    Page& page_;
    PhoneSharing& phones_;
    Label* outlook_;
    FittedButton* phones_button_;
    FittedButton* table_;
    FittedButton* full_screen_;
    std::string series_;
    std::string likely_end_;
    wxRect box_;
    bool is_full_screen_ = false;
    Subscription phone_changes_;
};

}  // namespace ohhell::ui
