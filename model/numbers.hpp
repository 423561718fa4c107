#pragma once

#include <cstddef>
#include <cstdint>

namespace ohhell {

/// One of the people in one game, counted from 0 in the order first seated. Not a seat: seats can change.
enum class Participant : std::uint8_t {};

/// A round's place in its game, counted from 1. Not a hand size, though they are often equal.
enum class RoundNumber : std::int16_t {};

/// One of a rule set's parts, counted from 1 in the order written.
enum class PartNumber : std::uint8_t {};

/// A person, across all their games.
enum class PlayerId : std::int64_t {};
enum class GameId : std::int64_t {};
enum class SeriesId : std::int64_t {};

using Points = int;

constexpr Participant participant_at(std::size_t index) {
    return static_cast<Participant>(index);
}
constexpr std::size_t index_of(Participant who) {
    return static_cast<std::size_t>(who);
}

constexpr RoundNumber round_at(std::size_t index) {
    return static_cast<RoundNumber>(index + 1);
}
constexpr std::size_t index_of(RoundNumber round) {
    return static_cast<std::size_t>(round) - 1;
}
constexpr int number_of(RoundNumber round) {
    return static_cast<int>(round);
}

constexpr PartNumber part_at(std::size_t index) {
    return static_cast<PartNumber>(index + 1);
}
constexpr std::size_t index_of(PartNumber part) {
    return static_cast<std::size_t>(part) - 1;
}

/// The size of a table, a plan or another small collection, in the type that the rules count in.
constexpr int count_of(const auto& collection) {
    return static_cast<int>(collection.size());
}

}  // namespace ohhell
