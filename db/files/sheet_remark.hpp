#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "db/files/typed_date.hpp"
#include "model/game/game.hpp"
#include "model/game/refusal.hpp"

namespace ohhell {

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
    foul,
    rules_toml,
};

inline constexpr std::array<std::string_view, 18> column_names{
    "game", "date",   "rules", "round",      "cards",  "trump", "dealer", "seat", "player",
    "bid",  "tricks", "bonus", "adjustment", "points", "total", "uuid",   "foul", "rules_toml"};

constexpr std::string_view name_of(Column column) {
    return column_names.at(static_cast<std::size_t>(column));
}

/// What there can be to say about a score sheet.
namespace remark {

// These stop the sheet from being scored.
struct MissingColumns {
    std::vector<Column> columns;
};
struct RepeatedColumn {
    Column column{};
};
struct UnclosedQuote {};
struct NoRows {};
struct ExtraCells {};
struct EmptyCell {
    Column column{};
};
struct NotANumber {
    Column column{};
    std::string found;
};
struct BadName {
    NameProblem problem{};
};
struct BadDate {
    DateProblem problem{};
    std::string found;
};
struct UnknownRules {
    std::string found;
};
struct Disagreement {
    Column column{};
    std::string found;
    std::string earlier;
    int earlier_line = 0;
};
struct RoundOutOfRange {
    int found = 0;
};
struct MissingRound {
    RoundNumber round{};
};
struct RepeatedHand {
    std::string player;
    int earlier_line = 0;
};
struct UnknownDealer {
    std::string found;
};
struct UnknownHandSize {};
/// No other row has this row's `game`, which is likelier a slip than a game of one.
struct AloneInGame {
    std::string found;
};
struct Refused {
    Refusal refusal;
    std::vector<Player> players;
};

// These are for the reader to check.
struct RowSkipped {};
struct RestSkipped {};
struct SatOut {
    std::string player;
    std::vector<RoundNumber> rounds;
};
struct HandSizesInferred {
    std::vector<int> cards;
};
struct ScoreDiffers {
    Column column{};
    std::string player;
    std::string written;
    Points computed = 0;
};
struct FoulStands {
    Refusal foul;
};

}  // namespace remark

using Remark =
    std::variant<remark::MissingColumns, remark::RepeatedColumn, remark::UnclosedQuote, remark::NoRows,
                 remark::ExtraCells, remark::EmptyCell, remark::NotANumber, remark::BadName, remark::BadDate,
                 remark::UnknownRules, remark::Disagreement, remark::RoundOutOfRange, remark::MissingRound,
                 remark::RepeatedHand, remark::UnknownDealer, remark::UnknownHandSize, remark::AloneInGame,
                 remark::Refused, remark::RowSkipped, remark::RestSkipped, remark::SatOut,
                 remark::HandSizesInferred, remark::ScoreDiffers, remark::FoulStands>;

struct SheetRemark {
    /// 0 for the sheet as a whole.
    int line = 0;
    Remark what;
    std::optional<RoundNumber> round{};
};

struct SheetRemarks {
    std::vector<SheetRemark> problems;
    std::vector<SheetRemark> notes;
};

}  // namespace ohhell
