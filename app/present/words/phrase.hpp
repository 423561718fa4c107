#pragma once

#include <string>

#include "app/present/words/tr.hpp"

namespace ohhell {

/// English text in a table. It is translated each time it is shown, since the language can change.
class Phrase {
public:
    constexpr Phrase() = default;
    constexpr explicit Phrase(const char* english) : english_(english) {}

    [[nodiscard]] constexpr bool empty() const { return english_ == nullptr; }
    [[nodiscard]] std::string translated() const { return empty() ? "" : translation_of(english_); }

private:
    const char* english_ = nullptr;
};

}  // namespace ohhell
