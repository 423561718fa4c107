#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>
#include "model/stats/result.hpp"

namespace ohhell {

enum class RecordKind : std::uint8_t {
    /// The lowest, where the lowest total wins.
    highest_score,
    biggest_comeback,
    closest_finish,
    biggest_win,
    wins_in_a_row,
    bids_in_a_row,
};

inline constexpr std::array record_kinds{RecordKind::highest_score,  RecordKind::biggest_comeback,
                                         RecordKind::closest_finish, RecordKind::biggest_win,
                                         RecordKind::wins_in_a_row,  RecordKind::bids_in_a_row};

struct Record {
    int value = 0;
    /// More than one if they reached it in the same game.
    std::vector<PlayerId> players;
    /// Oldest first. Only a run of wins has more than one.
    std::vector<GameId> games;

    bool operator==(const Record&) const = default;
};

/// A record that nobody holds is left out.
using Records = std::map<RecordKind, Record>;

/// The scoring that most of these games have. If several have as many, the one that was played last.
[[nodiscard]] ScoringKey most_played_scoring(const GameResults& games);

/// The four records of points count only games with this scoring. Of equal values, the earliest game holds
/// the record.
[[nodiscard]] Records records_of(std::span<const GameResult> games, const ScoringKey& scoring);

struct BrokenRecord {
    RecordKind kind{};
    Record record;
    int was = 0;

    bool operator==(const BrokenRecord&) const = default;
};

/// The records that this game broke, against the games before it in the list. Equalling a record does not
/// break it, and there is none to break until three games have counted towards it.
[[nodiscard]] std::vector<BrokenRecord> records_broken(GameId id, const GameResults& games);

struct PersonalBest {
    PlayerId player{};
    Points total = 0;
    Points was = 0;

    bool operator==(const PersonalBest&) const = default;
};

/// Who beat their own best total in this game, out of three or more earlier games by the same rules.
[[nodiscard]] std::vector<PersonalBest> personal_bests(GameId id, const GameResults& games);

}  // namespace ohhell
