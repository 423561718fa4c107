#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ohhell {

/// In the order that an export writes them.
enum class Column : std::uint8_t {
    game,
    date,
    rules,
    round,
    cards,
    trump,
    dealer,
    seat,
    player,
    bid,
    tricks,
    bonus,
    adjustment,
    points,
    total,
    uuid,
    status,
    foul,
    note,
    rules_toml,
    /// Points or a running total: the heading does not say which. No export writes it.
    score,
};

inline constexpr std::array<std::string_view, 21> column_names{
    "game",  "date",   "rules",  "round",  "cards", "trump",      "dealer",
    "seat",  "player", "bid",    "tricks", "bonus", "adjustment", "points",
    "total", "uuid",   "status", "foul",   "note",  "rules_toml", "score"};

constexpr std::string_view name_of(Column column) {
    return column_names.at(static_cast<std::size_t>(column));
}

/// Whether each player has their own in a round.
constexpr bool is_of_a_hand(Column column) {
    return (column >= Column::bid && column <= Column::total) || column == Column::score;
}

struct Heading {
    Column column{};
    /// Of two headings for one column, the lower counts: "Tricks" before "Made".
    int rank = 0;
};

/// What a heading in any of our five languages stands for.
[[nodiscard]] std::optional<Heading> read_heading(std::string_view heading);

/// "Total", "Summe" and the like.
[[nodiscard]] bool is_sum_word(std::string_view word);
/// Heads a column that is no player's, though it may hold numbers or names: "Winner", "Place".
[[nodiscard]] bool is_aside(std::string_view heading);
/// The English for a standard suit, or for no trump, in another of our languages; else the word itself.
[[nodiscard]] std::string suit_in_english(const std::string& word);

}  // namespace ohhell
