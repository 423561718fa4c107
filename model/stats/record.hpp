#pragma once

#include "model/stats/result.hpp"

namespace ohhell {

struct BrokenRecord {
    /// The most notable comes first.
    enum class Kind : std::uint8_t { best_total, longest_run, own_best_total };

    Kind kind{};
    PlayerId player{};
    int figure = 0;
    int was = 0;

    bool operator==(const BrokenRecord&) const = default;
};

/// The most notable record that this game broke, compared with the games before it in the list. Equalling a
/// record does not break it, and there is no record until three games have counted towards it.
[[nodiscard]] std::optional<BrokenRecord> record_broken(GameId id, const GameResults& games);

}  // namespace ohhell
