#pragma once

#include <string>

namespace ohhell {

/// The country whose paper sizes the user has chosen, such as "US". Empty if the locale names none.
[[nodiscard]] std::string paper_country();

/// Makes gettext translate into this language, such as "de", or into the desktop's if the code is empty.
/// Call it only while no other thread runs.
void load_translations(const std::string& language_code);

}  // namespace ohhell
