#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>
#include "app/present/figure_card.hpp"

namespace ohhell {

/// How two players have done against each other.
struct HeadToHeadFace {
    /// One part of the bar.
    struct Share {
        int games = 0;
        ColourRole fill = ColourRole::edge;
        /// From the longest to the shortest. The first that fits is shown.
        std::vector<std::string> labels;
    };

    /// The first player's, the draws, and the second player's. Those with no games are left out.
    std::vector<Share> shares;
    /// "The last 10, oldest first", or why there is nothing to show.
    std::string caption;
    /// Whoever finished ahead in each of the latest games, oldest first.
    std::vector<Badge> recent;
    GameLink link;
    /// For a screen reader.
    std::string words;
};

[[nodiscard]] HeadToHeadFace head_to_head_face(PlayerId one, PlayerId other, const GameResults& games,
                                               const People& people);

/// Everybody in these games, those with the most games first.
[[nodiscard]] std::vector<PlayerId> regulars_in(const GameResults& games);

}  // namespace ohhell
