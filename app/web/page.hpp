#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/present/colours.hpp"
#include "app/web/messages.hpp"

namespace ohhell::web {

/// The same HTML for every phone and every game.
[[nodiscard]] Response the_page();
/// A style sheet or a script of the page; nothing if there is none of that name.
[[nodiscard]] std::optional<Response> part_of_page(std::string_view name);
/// The name of the CSS variable that has this colour, in the light theme and the dark.
[[nodiscard]] std::string css_variable(ColourRole colour);

}  // namespace ohhell::web
