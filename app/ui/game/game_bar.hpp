#pragma once

#include <string>

#include "app/ui/page.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/label.hpp"

namespace ohhell::ui {

/// The game's place in its series and its likely end, and the buttons for the table and for the full screen.
class GameBar {
public:
    explicit GameBar(Page& page);

    void place(const wxRect& box, bool is_full_screen);
    void show(std::string series, std::string likely_end);

private:
    void drop_table_menu();
    void arrange();

    Page& page_;
    Label* outlook_;
    FittedButton* table_;
    FittedButton* full_screen_;
    std::string series_;
    std::string likely_end_;
    wxRect box_;
    bool is_full_screen_ = false;
};

}  // namespace ohhell::ui
