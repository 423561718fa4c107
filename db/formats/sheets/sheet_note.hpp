#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "db/formats/files/typed_date.hpp"
#include "db/formats/sheets/column.hpp"
#include "model/game/game.hpp"
#include "model/game/refusal.hpp"

namespace ohhell {

/// Everything that can be reported about a score sheet.
namespace sheet_note {

// Problems: these stop the sheet from being scored.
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
/// Under a heading that only some house rules have.
struct BadHouseCell {
    enum class Wanted : std::uint8_t { call_value, one_player, part };
    Wanted wanted{};
    std::string heading;
    std::string found;
};
/// A call's name is also another word for one of our columns, and the sheet does not have both.
struct CallOrColumn {
    std::string call;
    Column column{};
};
struct UnknownHandSize {};
/// No other row has this row's `game`, which is probably a typing mistake.
struct AloneInGame {
    std::string found;
};
/// Nothing tells whether a column holds each round's points or running totals.
struct PointsOrTotals {};
/// A game in our JSON that cannot be read.
struct DamagedGame {
    std::string reason;
};
/// It is JSON, but neither ours nor BG Stats'.
struct UnknownJson {};
struct NewerFormat {};
struct NoGames {};
struct PastLimit {
    enum class Of : std::uint8_t { columns, rows, json_values };
    Of of{};
    std::size_t limit = 0;
};
struct Refused {
    Refusal refusal;
    std::vector<Player> players;
};

// Notes: the sheet is scored, but the user should check these.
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
/// A game's rounds differ from what its log gives, so the rounds are used and the log is dropped.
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
/// The rules count a bonus only on a made bid, and this bid was missed.
struct BonusNotCounted {
    std::string player;
    Points bonus = 0;
};
struct FoulStands {
    Refusal foul;
    std::vector<Player> players{};
};
/// The rules do not ask this player to bid.
struct BidNotCounted {
    std::string player;
    int bid = 0;
};
/// The rules have parts, and the round is given its part by its number, although it does not look like it.
struct RoundUnlikePlan {
    int cards = 0;
    /// Nothing if the rules have fewer rounds.
    std::optional<int> planned;
};

}  // namespace sheet_note

using SheetNoteKind = std::variant<
    sheet_note::MissingColumns, sheet_note::RepeatedColumn, sheet_note::UnclosedQuote, sheet_note::NoRows,
    sheet_note::ExtraCells, sheet_note::EmptyCell, sheet_note::NotANumber, sheet_note::BadName,
    sheet_note::BadDate, sheet_note::UnknownRules, sheet_note::Disagreement, sheet_note::RoundOutOfRange,
    sheet_note::MissingRound, sheet_note::RepeatedHand, sheet_note::UnknownDealer,
    sheet_note::UnknownHandSize, sheet_note::AloneInGame, sheet_note::Refused, sheet_note::PairAsDate,
    sheet_note::RowSkipped, sheet_note::ColumnSkipped, sheet_note::RestSkipped, sheet_note::SatOut,
    sheet_note::HandSizesInferred, sheet_note::ScoreDiffers, sheet_note::FoulStands,
    sheet_note::PointsOrTotals, sheet_note::DamagedGame, sheet_note::UnknownJson, sheet_note::NewerFormat,
    sheet_note::NoGames, sheet_note::WorksheetSkipped, sheet_note::AnotherGame, sheet_note::Unfinished,
    sheet_note::TotalsOnly, sheet_note::RulesInferred, sheet_note::RulesNotInferred, sheet_note::LogSetAside,
    sheet_note::OtherGames, sheet_note::PlaySkipped, sheet_note::OtherWinner, sheet_note::PastLimit,
    sheet_note::BonusNotCounted, sheet_note::BadHouseCell, sheet_note::CallOrColumn,
    sheet_note::BidNotCounted, sheet_note::RoundUnlikePlan>;

/// A row that is involved in a problem, for the user to correct.
struct RowCopy {
    int index = 0;
    int line = 0;
    std::array<std::string, column_names.size()> cells;
};

struct SheetNote {
    /// 0 for the sheet as a whole.
    int line = 0;
    SheetNoteKind what;
    std::optional<RoundNumber> round{};
    /// The name of the worksheet. For JSON, where lines mean little, it is the number of the game in the
    /// file.
    std::variant<std::monostate, std::string, int> where{};
    std::vector<RowCopy> rows{};

    [[nodiscard]] bool is_foul() const {
        const auto* refused = std::get_if<sheet_note::Refused>(&what);
        return refused != nullptr && ohhell::is_foul(refused->refusal);
    }
};

struct SheetReport {
    /// Further problems or notes are only counted, because nobody would read them.
    static constexpr std::size_t most_kept = 1000;

    std::vector<SheetNote> problems;
    std::vector<SheetNote> notes;
    int problem_count = 0;
    int note_count = 0;
    /// Copied into each problem or note that is added from now on.
    decltype(SheetNote::where) where{};

    void problem(SheetNote added) { add(problems, problem_count, std::move(added)); }
    void note(SheetNote added) { add(notes, note_count, std::move(added)); }

private:
    void add(std::vector<SheetNote>& list, int& count, SheetNote added) const {
        ++count;
        added.where = where;
        if (list.size() < most_kept) list.push_back(std::move(added));
    }
};

}  // namespace ohhell
