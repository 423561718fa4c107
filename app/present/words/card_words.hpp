#pragma once

#include <string>

#include "model/cards/trick.hpp"

namespace ohhell {

[[nodiscard]] std::string suit_name(StandardSuit suit);
/// "Q♥"
[[nodiscard]] std::string card_name(PlayingCard card);
[[nodiscard]] std::string card_problem_text(const CardProblem& problem);
/// Why that card wins.
[[nodiscard]] std::string reason_text(const TrickVerdict& verdict, PlayingCard winner);
/// Which of the cards held may be played, and why.
[[nodiscard]] std::string follow_text(StandardSuit led, const Cards& held);

}  // namespace ohhell
