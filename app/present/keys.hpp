#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "model/rules/rules.hpp"
#include "model/rules/trump.hpp"

namespace ohhell {

/// A key with its modifiers: one that was pressed, or one that a command is bound to.
struct Key {
    enum class Name : std::uint8_t {
        /// A key that types something; `character` says what.
        character,
        enter,
        escape,
        space,
        backspace,
        del,
        left,
        right,
        up,
        down,
        f1,
        f2,
        f11,
    };

    Name name = Name::character;
    /// In lower case.
    std::string character{};
    bool control = false;
    /// Set only together with `control`. On its own, Shift just chooses which character is typed.
    bool shift = false;

    bool operator==(const Key&) const = default;
};

[[nodiscard]] inline Key typing(std::string character) {
    return {.character = std::move(character)};
}
[[nodiscard]] inline Key ctrl(std::string character) {
    return {.character = std::move(character), .control = true};
}
[[nodiscard]] inline Key ctrl_shift(std::string character) {
    return {.character = std::move(character), .control = true, .shift = true};
}

/// As the user's keyboard names it: "Strg+Z".
[[nodiscard]] std::string key_text(const Key& key);

struct TrumpKey {
    Key key;
    Trump trump;
};

/// A letter for each trump of these rules, in the order of the suits. It is the first letter of the trump's
/// name, unless that is `reserved` or another trump has it; then it is the next free letter of the name. A
/// trump whose letters are all taken has no key.
[[nodiscard]] std::vector<TrumpKey> trump_keys(const Rules& rules, std::vector<Key> reserved);

/// The same for each call, by its name. A call whose letters are all taken gets the first free letter of the
/// alphabet, and after those nothing.
[[nodiscard]] std::vector<std::optional<Key>> call_keys(const Rules& rules, std::vector<Key> reserved);

}  // namespace ohhell
