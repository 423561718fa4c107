#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <filesystem>
#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

namespace ohhell {

/// The most values that a tree may hold at once. That many take about half a gigabyte.
inline constexpr std::size_t max_json_values = 5'000'000;

enum class JsonParsed : std::uint8_t { whole, not_an_object, too_many_values };

/// Is offered each object in a list at the top level, as soon as it is complete, with the name of that list.
/// Returns whether it has taken the object, which is then dropped from the tree.
using TakeJsonItem = std::function<bool(const std::string& list, const nlohmann::json& item)>;

/// Parses an object into `tree`, in time proportional to its size. `file` is only named in errors. Throws
/// FileError.
[[nodiscard]] JsonParsed parse_json_object(std::string_view text, const std::filesystem::path& file,
                                           nlohmann::json& tree, const TakeJsonItem& take);

/// What the library says went wrong, without its "[json.exception.parse_error.101] ".
[[nodiscard]] std::string json_reason(const std::exception& error);

}  // namespace ohhell
