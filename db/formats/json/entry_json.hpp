#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "model/game/game_log.hpp"

namespace ohhell {

/// An entry as the history stores it. Once released, every text that this wrote must stay readable.
[[nodiscard]] std::string entry_to_json(const Entry& entry);

/// Throws DamagedLog.
[[nodiscard]] Entry entry_from_json(std::string_view text);
[[nodiscard]] Entry entry_from_tree(const nlohmann::json& json);

}  // namespace ohhell
