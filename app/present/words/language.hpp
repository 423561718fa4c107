#pragma once

#include <array>
#include <string>

namespace ohhell {

struct Language {
    const char* code;
    /// In that language.
    const char* name;
};

inline constexpr std::array languages{Language{"en", "English"}, Language{"de", "Deutsch"},
                                      Language{"es", "Español"}, Language{"fr", "Français"},
                                      Language{"nl", "Nederlands"}};

/// From now on tr() speaks this language, or with no code the desktop's. Call it again after anything else
/// has set the locale.
void use_language(const std::string& code);

}  // namespace ohhell
