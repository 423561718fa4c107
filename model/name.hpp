#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <utility>

namespace ohhell {

enum class NameProblem : std::uint8_t { empty, too_long, not_text };

/// The name of a player or a rule set. It shows as typed, and "ann" is the same name as "Ann".
class Name {
public:
    [[nodiscard]] static tl::expected<Name, NameProblem> parse(std::string_view typed);

    [[nodiscard]] const std::string& text() const { return text_; }
    /// The folded text, by which names are compared.
    [[nodiscard]] const std::string& key() const { return key_; }

    bool operator==(const Name& other) const { return key_ == other.key_; }

private:
    Name(std::string text, std::string key) : text_(std::move(text)), key_(std::move(key)) {}

    std::string text_;
    std::string key_;
};

}  // namespace ohhell
