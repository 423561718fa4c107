#pragma once

#include <string>

#include <libintl.h>

namespace ohhell {

/// English text in a table. It is translated each time it is shown, since the language can change.
class Phrase {
public:
    constexpr Phrase() = default;
    constexpr explicit Phrase(const char* english) : english_(english) {}

    [[nodiscard]] constexpr bool empty() const { return english_ == nullptr; }
    [[nodiscard]] std::string translated() const { return empty() ? "" : gettext(english_); }

private:
    const char* english_ = nullptr;
};

}  // namespace ohhell
