#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <array>
#include "db/store/game_list.hpp"
#include "model/game/scoreboard.hpp"

/// The phrases in which both the window and the commands speak of a game.
namespace ohhell {

[[nodiscard]] std::string cards_text(int cards);
[[nodiscard]] std::string tricks_text(int tricks);
/// With a true minus sign.
[[nodiscard]] std::string points_text(Points points);
/// "12 points"
[[nodiscard]] std::string counted_points(Points points);
/// "+12", "+0" or "−3"
[[nodiscard]] std::string gain_text(Points points);
[[nodiscard]] std::string ordinal(int rank);

[[nodiscard]] std::string trump_name(const Trump& trump);
/// A suit's symbol, or else as few letters as tell it from the others.
[[nodiscard]] std::string trump_mark(const Rules& rules, const Trump& trump);

/// A tick or a cross, and a space. Nothing for a hand with no bid.
[[nodiscard]] std::string tick_for(const Hand& hand);
/// "2" or "2/1": the bid, and the tricks if they are in.
[[nodiscard]] std::string entries_mark(const Hand& hand, std::string_view between = "/");

inline constexpr std::size_t months_in_year = 12;
[[nodiscard]] std::array<std::string, months_in_year> short_month_names();
[[nodiscard]] std::string date_text(const std::optional<When>& when);
/// "3 Mar 2025 to 9 May 2025", or one date if they are the same.
[[nodiscard]] std::string period_text(const std::optional<When>& first, const std::optional<When>& last);
/// "19:30:05", local.
[[nodiscard]] std::string time_text(Instant instant);
/// Empty unless the game was played from start to finish within a day.
[[nodiscard]] std::string duration_text(const SavedGame& saved);

/// "Cy wins with 87", or "Round 12 of 19" for a game that is not finished.
[[nodiscard]] std::string verdict_text(const Game& game, const Scoreboard& board);
/// Its date, its rules and how long it took.
[[nodiscard]] std::string about_text(const SavedGame& saved);

/// "Cy 87", or "round 12 of 19"
[[nodiscard]] std::string winner_text(const GameSummary& game);
[[nodiscard]] std::string players_text(const GameSummary& game);
/// In the order first seated.
[[nodiscard]] std::vector<std::string> names_of(const Game& game);

/// What Undo or Redo would act on: "Cy’s bid". `names` are by participant.
[[nodiscard]] std::string step_name(const std::vector<std::string>& names, const Step& step);

}  // namespace ohhell
