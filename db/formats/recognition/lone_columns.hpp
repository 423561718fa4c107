#pragma once

#include <span>

#include "db/formats/recognition/contents.hpp"

// Where each player has one column, nothing in the shape of a table tells a player's from any other.

namespace ohhell {

/// A word on the line of names, with what stands below it.
struct NamedColumn {
    const Cell* name = nullptr;
    int place = 0;
    const Contents* below = nullptr;
};

enum class Whose : std::uint8_t { players, unclear, nobodys };

/// Whether the column has a player's figures. It is one of `all`.
[[nodiscard]] Whose whose_column(const NamedColumn& column, std::span<const NamedColumn> all,
                                 const TableSample& sample);

/// Whether what could be a name stands over figures that are only roughly like the rounds' numbers or sizes.
[[nodiscard]] bool may_be_a_players_column(const Cell& word, const Contents& below);

/// Ronda and Mano are names, but nobody is called Karten or Hand.
[[nodiscard]] bool may_be_a_name_too(const Cell& word_for_rounds);

/// Whether the word is far more likely a heading than a name. The less usual words for a role, such as "Dag"
/// or "Bet", are not.
[[nodiscard]] bool is_plain_heading(const Cell& word);

}  // namespace ohhell
