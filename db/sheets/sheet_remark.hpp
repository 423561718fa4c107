#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "db/files/typed_date.hpp"
#include "db/sheets/column.hpp"
#include "model/game/game.hpp"
#include "model/game/refusal.hpp"

namespace ohhell {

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
/// A spreadsheet has taken a cell such as 2/1 for a date.
struct PairAsDate {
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
/// Nothing tells whether a column holds each round's points or running totals.
struct PointsOrTotals {};
/// A game in our JSON that cannot be one.
struct DamagedGame {
    std::string reason;
};
/// It is JSON, but neither ours nor BG Stats'.
struct UnknownJson {};
struct NewerFormat {};
struct NoGames {};
struct Refused {
    Refusal refusal;
    std::vector<Player> players;
};

// These are for the reader to check.
struct RowSkipped {};
struct ColumnSkipped {
    std::string heading;
};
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
struct WorksheetSkipped {};
struct AnotherGame {};
/// Not all of this round is entered, so the game is not finished.
struct Unfinished {};
struct TotalsOnly {
    enum class From : std::uint8_t { totals, points_added_up, last_running_total };
    From from{};
};
struct RulesInferred {
    Rules rules;
};
struct RulesNotInferred {};
/// Its rounds are not what its log gives, and are taken as they stand.
struct LogSetAside {};
struct OtherGames {
    std::string name;
    int plays = 0;
};
struct PlaySkipped {
    enum class Why : std::uint8_t { no_scores, ignored, bad_table };
    Why why{};
};
struct OtherWinner {};
struct FoulStands {
    Refusal foul;
};

}  // namespace remark

using Remark =
    std::variant<remark::MissingColumns, remark::RepeatedColumn, remark::UnclosedQuote, remark::NoRows,
                 remark::ExtraCells, remark::EmptyCell, remark::NotANumber, remark::BadName, remark::BadDate,
                 remark::UnknownRules, remark::Disagreement, remark::RoundOutOfRange, remark::MissingRound,
                 remark::RepeatedHand, remark::UnknownDealer, remark::UnknownHandSize, remark::AloneInGame,
                 remark::Refused, remark::PairAsDate, remark::RowSkipped, remark::ColumnSkipped,
                 remark::RestSkipped, remark::SatOut, remark::HandSizesInferred, remark::ScoreDiffers,
                 remark::FoulStands, remark::PointsOrTotals, remark::DamagedGame, remark::UnknownJson,
                 remark::NewerFormat, remark::NoGames, remark::WorksheetSkipped, remark::AnotherGame,
                 remark::Unfinished, remark::TotalsOnly, remark::RulesInferred, remark::RulesNotInferred,
                 remark::LogSetAside, remark::OtherGames, remark::PlaySkipped, remark::OtherWinner>;

/// A row that has to do with a problem, for the user to correct.
struct RowCopy {
    int index = 0;
    int line = 0;
    std::array<std::string, column_names.size()> cells;
};

struct SheetRemark {
    /// 0 for the sheet as a whole.
    int line = 0;
    Remark what;
    std::optional<RoundNumber> round{};
    /// The worksheet; or in JSON, which has no lines to speak of, the game's place in its list.
    std::variant<std::monostate, std::string, int> where{};
    std::vector<RowCopy> rows{};

    [[nodiscard]] bool is_foul() const {
        const auto* refused = std::get_if<remark::Refused>(&what);
        return refused != nullptr && ohhell::is_foul(refused->refusal);
    }
};

struct SheetRemarks {
    /// Past so many of either kind, nobody reads on, and they are only counted.
    static constexpr std::size_t most_kept = 1000;

    std::vector<SheetRemark> problems;
    std::vector<SheetRemark> notes;
    int problem_count = 0;
    int note_count = 0;
    /// Given to the remarks that follow.
    decltype(SheetRemark::where) where{};

    void problem(SheetRemark remark) { add(problems, problem_count, std::move(remark)); }
    void note(SheetRemark remark) { add(notes, note_count, std::move(remark)); }

private:
    void add(std::vector<SheetRemark>& list, int& count, SheetRemark remark) const {
        ++count;
        remark.where = where;
        if (list.size() < most_kept) list.push_back(std::move(remark));
    }
};

}  // namespace ohhell
