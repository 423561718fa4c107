#pragma once

#include <string>
#include "app/present/standings.hpp"
#include "model/stats/awards.hpp"

namespace ohhell {

/// "Mum wins"
[[nodiscard]] std::string winners_headline(const Standings& standings);
/// What follows the headline: "by 6 points, after being 13 behind in round 5".
[[nodiscard]] std::string story_text(const Game& game, const Standings& standings);

[[nodiscard]] std::string award_title(Award::Kind kind);
[[nodiscard]] std::string award_detail(const Award& award, const Game& game);

}  // namespace ohhell
