#pragma once

#include "model/stats/result.hpp"

namespace ohhell {

struct BrokenRecord {
    /// The greater feat comes first.
    enum class Kind : std::uint8_t { best_total, longest_run, own_best_total };

    Kind kind{};
    PlayerId player{};
    int figure = 0;
    int was = 0;

    bool operator==(const BrokenRecord&) const = default;
};

/// The greatest record that this game broke, against the games before it in the list. To equal one is not
/// to break it, and a record needs a few games behind it.
[[nodiscard]] std::optional<BrokenRecord> record_broken(GameId id, const GameResults& games);

}  // namespace ohhell
