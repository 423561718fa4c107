#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

/// What the program promises to handle. Anything beyond a limit is refused, and the limit is named.
namespace ohhell::limits {

inline constexpr int min_players = 2;
inline constexpr int max_players = 12;
inline constexpr int max_cards = 26;
inline constexpr int max_rounds = 200;
inline constexpr int max_points = 100'000;
inline constexpr int max_deck = 1'000;
inline constexpr int max_decks = 8;
inline constexpr std::size_t max_suits = 8;
inline constexpr std::size_t name_length = 40;
inline constexpr std::size_t formula_length = 200;
/// A rule's name, label or reason.
inline constexpr std::size_t sentence_length = 200;
/// Of each kind in one rule set: parts, calls, tallies, `then` lines and `forbid` lines.
inline constexpr int max_rule_lines = 50;
inline constexpr int max_call_values = 1'001;
/// An exported workbook holds a game's rules in one cell, and a cell holds 32,767 characters.
inline constexpr std::size_t written_rules_bytes = 32'000;
inline constexpr std::size_t note_length = 2'000;
inline constexpr std::size_t rules_file_bytes = std::size_t{64} * 1024;
inline constexpr std::size_t sheet_file_bytes = std::size_t{1024} * 1024 * 1024;
inline constexpr int max_nesting = 64;

constexpr bool within_limit(int points) {
    return points >= -max_points && points <= max_points;
}

constexpr int clamped(std::int64_t points) {
    return static_cast<int>(std::clamp<std::int64_t>(points, -max_points, max_points));
}

}  // namespace ohhell::limits
