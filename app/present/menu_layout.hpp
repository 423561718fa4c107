#pragma once

#include <vector>

#include "app/present/commands.hpp"
#include "app/present/words/phrase.hpp"

/// Which commands each menu has. A line is drawn between groups.
namespace ohhell {

struct MenuLayout {
    Phrase title;
    std::vector<std::vector<Command>> groups;
};

[[nodiscard]] std::vector<MenuLayout> menu_layout();
[[nodiscard]] std::vector<std::vector<Command>> table_button_layout();

}  // namespace ohhell
