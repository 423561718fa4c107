#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/present/text.hpp"
#include "model/game/game.hpp"

namespace ohhell {

/// A few large words, and smaller ones under them.
struct TitleAndDetail {
    std::string title;
    std::string detail;
};

/// A trump that the scorer can click.
struct TrumpChoice {
    Trump trump;
    /// Its symbol or its first letters; and its key, if that is not its first letter.
    Text mark;
    bool chosen = false;
};

/// What stands above the seats during a round.
struct RoundHeading {
    /// "5 cards", "Round 6 of 19 · Traditional"
    TitleAndDetail cards;
    /// "6 bid", "1 over"; nothing until all the bids are in.
    std::optional<TitleAndDetail> bids;
    /// "Spades", "are trump"
    TitleAndDetail trump;
    /// Empty where the rules set the trump.
    std::vector<TrumpChoice> trump_choices;
};

/// There must be a round in play.
[[nodiscard]] RoundHeading round_heading(const Game& game);

}  // namespace ohhell
