#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace ohhell {

/// An object's member as a sheet's cell would hold it. Empty if it is null or missing.
[[nodiscard]] inline std::string text_at(const nlohmann::json& object, const char* key) {
    const auto found = object.find(key);
    if (found == object.end() || found->is_null()) return {};
    return found->is_string() ? found->get<std::string>() : found->dump();
}

}  // namespace ohhell
