#pragma once

#include <array>
#include <string>

namespace ohhell {

struct Language {
    const char* code;
    /// The language's name for itself.
    const char* name;
};

inline constexpr std::array languages{Language{"en", "English"}, Language{"de", "Deutsch"},
                                      Language{"es", "Español"}, Language{"fr", "Français"},
                                      Language{"nl", "Nederlands"}};

/// Makes tr() translate into this language, or into the desktop's if the code is empty. Call it again after
/// anything else has set the locale.
void use_language(const std::string& code);

}  // namespace ohhell
