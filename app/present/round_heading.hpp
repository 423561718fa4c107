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

    bool operator==(const TitleAndDetail&) const = default;
};

/// A trump that the scorer can click.
struct TrumpChoice {
    Trump trump;
    /// Its symbol or its first letters; and its key, if that is not its first letter.
    Text mark;
    /// Its name and its key.
    std::string tip;

    bool operator==(const TrumpChoice&) const = default;
};

/// What stands above the seats during a round.
struct RoundHeading {
    /// "5 cards", "Round 6 of 19 · Traditional"
    TitleAndDetail cards;
    /// "1 over", "6 tricks bid, 5 to win"; nothing until all the bids are in.
    std::optional<TitleAndDetail> bids;
    /// "Spades", "are trump"
    TitleAndDetail trump;
    /// What the big card beside that shows. Empty while trump is not known.
    Text trump_card;
    /// Empty where the rules set the trump.
    std::vector<TrumpChoice> trump_choices;

    bool operator==(const RoundHeading&) const = default;
};

/// There must be a round in play.
[[nodiscard]] RoundHeading round_heading(const Game& game);

}  // namespace ohhell
