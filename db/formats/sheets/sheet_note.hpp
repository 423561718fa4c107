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

/// Where a game's date was found, if not among its own cells.
enum class DateSource : std::uint8_t { title, worksheet_name, file_name };

/// Everything that can be reported about a score sheet.
namespace sheet_note {

// Problems: these stop the sheet from being scored.
struct MissingColumns {
    std::vector<Column> columns;
};
/// Nothing in the sheet looks like players' names with figures that belong to them.
struct NoTable {
    int rows = 0;
    bool has_figures = false;
};
/// There are bids, but nothing to score them by.
struct NoPointsOrTricks {};
/// A line of figures that is neither a round nor their sums or ranks.
struct UnclearLine {};
/// Another game may begin at this line, or the same may go on.
struct UnclearGameBreak {};
/// These figures may be a player's, or may not.
struct UnclearColumn {
    std::string heading;
    std::string address;
};
/// Two layouts account for the figures about equally well, and give different results.
struct TwoReadings {
    enum class About : std::uint8_t {
        direction,
        players,
        lines_per_round,
        figures,
        kind_of_score,
        games_side_by_side
    };
    About about{};
    std::string address{};
};
/// The user's layout gives no cell these roles.
struct RolesMissing {
    std::vector<Column> roles;
};
/// The user's layout has too many or too few cells for a role.
struct UnevenRole {
    Column role{};
    int cells = 0;
    int wanted = 0;
};
/// The user's layout has a cell that is not among the lines of its first round.
struct OutsideFirstRound {
    std::string address;
};
/// The sheet has no names or figures where the user's layout expects them.
struct LayoutDoesNotFit {
    std::string address;
};
/// The figures are plainly running totals where the user's layout has points, or the other way round.
struct LayoutContradicted {
    /// What the layout has.
    Column role{};
};
/// A spreadsheet's error stands where a name should.
struct ErrorCell {
    std::string address;
    std::string found;
};
/// It is XML or HTML, which no reader of ours takes.
struct UnknownXml {};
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
    enum class Of : std::uint8_t { columns, rows, tables, points, json_values };
    Of of{};
    std::size_t limit = 0;
};
struct Refused {
    Refusal refusal;
    std::vector<Player> players;
};

// Notes: the sheet is scored, but the user should check these.
struct RowSkipped {};
struct SumsSkipped {};
/// In a game of totals only, a player's figure in the line of sums is not what their rounds give.
struct SumDiffers {
    std::string player;
    Points written = 0;
    Points computed = 0;
    bool is_kept = false;
};
/// Figures in the rounds that have no role.
struct ColumnSkipped {
    std::string heading;
    /// Of the first of them.
    std::string address;
};
/// A table that cannot be read, beside others that tell more.
struct RestSkipped {};
/// Its games are also in the file in more detail, or it adds them up.
struct SummarySkipped {};
/// A small table of standings, statistics or settings, or a tie-break.
struct SideTableSkipped {
    /// Empty if it has a worksheet to itself.
    std::string address{};
};
struct HiddenWorksheet {};
struct HiddenColumns {
    std::vector<std::string> letters;
};
/// The rounds from here to the end of the game have only zeros, or only what formulas put there.
struct UnplayedSkipped {};
struct EncodingAssumed {};
struct DateBorrowed {
    DateSource source{};
    std::string found;
    /// Nothing if it can be read in two ways.
    std::optional<When> date;
};
struct SatOut {
    std::string player;
    std::vector<RoundNumber> rounds;
};
/// The round cannot be scored without this player's bid and tricks.
struct PointsWithoutPlay {
    std::string player;
};
struct BlanksFilled {};
struct PageWithoutHeadings {};
struct DashesAsZero {};
/// Dashes for a bid and its tricks, which may stand for 0 or show that the player sat out.
struct UnclearDashes {
    std::string player;
};
/// A running total of 0 or less is taken as not written.
struct IdleTotal {};
/// Figures beside a player's points, such as a bonus, which may or may not be added to them.
struct UnclearExtra {
    std::string heading;
    std::string address;
};
/// Nothing shows whether the points already include the bonuses, or the adjustments.
struct ExtraInDoubt {
    std::vector<Column> columns;
};
/// The points leave out the bonuses, or the adjustments, so those are added.
struct ExtraAdded {
    Column column{};
};
/// The table continues the game of the table before it.
struct GameGoesOn {};
struct HandSizesInferred {
    std::vector<int> cards;
};
struct ScoreDiffers {
    Column column{};
    std::string player;
    std::string written;
    Points computed = 0;
    /// The sheet's figure stands.
    bool is_kept = false;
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
/// A preset, or one of the family's rule sets, gives the sheet's points.
struct RulesMatched {
    Rules rules;
};
/// No scoring gives the sheet's points, so they stand as they are.
struct RulesNotInferred {};
/// A game's rounds differ from what its log gives, so the rounds are used and the log is dropped.
struct LogSetAside {};
struct OtherGames {
    /// The most played first.
    std::vector<std::string> names;
    int plays = 0;
};
struct PlaySkipped {
    enum class Why : std::uint8_t { no_scores, unreadable_score, score_past_limit, ignored, bad_table };
    Why why{};
};
struct OtherWinner {};
/// Players with no name were numbered within each play.
struct GuestsNumbered {};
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

struct SheetNoteKind
    : std::variant<sheet_note::MissingColumns, sheet_note::RepeatedColumn, sheet_note::UnclosedQuote,
                   sheet_note::NoRows, sheet_note::ExtraCells, sheet_note::EmptyCell, sheet_note::NotANumber,
                   sheet_note::BadName, sheet_note::BadDate, sheet_note::UnknownRules,
                   sheet_note::Disagreement, sheet_note::RoundOutOfRange, sheet_note::MissingRound,
                   sheet_note::RepeatedHand, sheet_note::UnknownDealer, sheet_note::UnknownHandSize,
                   sheet_note::AloneInGame, sheet_note::Refused, sheet_note::PairAsDate,
                   sheet_note::RowSkipped, sheet_note::ColumnSkipped, sheet_note::RestSkipped,
                   sheet_note::SatOut, sheet_note::HandSizesInferred, sheet_note::ScoreDiffers,
                   sheet_note::FoulStands, sheet_note::PointsOrTotals, sheet_note::DamagedGame,
                   sheet_note::UnknownJson, sheet_note::NewerFormat, sheet_note::NoGames,
                   sheet_note::WorksheetSkipped, sheet_note::AnotherGame, sheet_note::Unfinished,
                   sheet_note::TotalsOnly, sheet_note::RulesInferred, sheet_note::RulesNotInferred,
                   sheet_note::LogSetAside, sheet_note::OtherGames, sheet_note::PlaySkipped,
                   sheet_note::OtherWinner, sheet_note::PastLimit, sheet_note::BonusNotCounted,
                   sheet_note::BadHouseCell, sheet_note::CallOrColumn, sheet_note::BidNotCounted,
                   sheet_note::RoundUnlikePlan, sheet_note::NoTable, sheet_note::NoPointsOrTricks,
                   sheet_note::UnclearLine, sheet_note::UnclearGameBreak, sheet_note::UnclearColumn,
                   sheet_note::TwoReadings, sheet_note::RolesMissing, sheet_note::UnevenRole,
                   sheet_note::OutsideFirstRound, sheet_note::LayoutDoesNotFit, sheet_note::ErrorCell,
                   sheet_note::UnknownXml, sheet_note::SummarySkipped, sheet_note::SideTableSkipped,
                   sheet_note::HiddenWorksheet, sheet_note::HiddenColumns, sheet_note::UnplayedSkipped,
                   sheet_note::EncodingAssumed, sheet_note::DateBorrowed, sheet_note::RulesMatched,
                   sheet_note::GuestsNumbered, sheet_note::SumsSkipped, sheet_note::SumDiffers,
                   sheet_note::LayoutContradicted, sheet_note::PointsWithoutPlay, sheet_note::BlanksFilled,
                   sheet_note::GameGoesOn, sheet_note::IdleTotal, sheet_note::UnclearExtra,
                   sheet_note::DashesAsZero, sheet_note::UnclearDashes, sheet_note::PageWithoutHeadings,
                   sheet_note::ExtraInDoubt, sheet_note::ExtraAdded> {
    using variant::variant;

    // Written once, in the source file: a variant of so many kinds takes seconds to compile wherever it is
    // copied.
    SheetNoteKind();
    SheetNoteKind(const SheetNoteKind& other);
    SheetNoteKind(SheetNoteKind&& other) noexcept;
    SheetNoteKind& operator=(const SheetNoteKind& other);
    SheetNoteKind& operator=(SheetNoteKind&& other) noexcept;
    ~SheetNoteKind();
};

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
    /// The rounds run across, so `line` is a column's number.
    bool line_is_column = false;

    /// A question about the extra points is sorted by its game's first line, but is about whole columns.
    [[nodiscard]] bool is_about_a_line() const { return line > 0 && !is_any_of<sheet_note::ExtraInDoubt>(); }
    /// Whether the cure is to say what the cells hold.
    [[nodiscard]] bool is_about_layout() const {
        using namespace sheet_note;
        return is_any_of<MissingColumns, NoTable, NoPointsOrTricks, UnclearLine, UnclearGameBreak,
                         UnclearColumn, TwoReadings, RolesMissing, UnevenRole, OutsideFirstRound,
                         LayoutDoesNotFit, LayoutContradicted, RepeatedColumn, UnclearExtra, ExtraInDoubt>();
    }
    template <class... Kinds>
    [[nodiscard]] bool is_any_of() const {
        return (std::holds_alternative<Kinds>(what) || ...);
    }
    /// For a figure that is not what was worked out: whether the sheet's stands. Nothing for any other note.
    [[nodiscard]] std::optional<bool> keeps_differing_figure() const {
        if (const auto* score = std::get_if<sheet_note::ScoreDiffers>(&what)) return score->is_kept;
        if (const auto* sum = std::get_if<sheet_note::SumDiffers>(&what)) return sum->is_kept;
        return std::nullopt;
    }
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
    /// Copied into each problem or note that is added from now on, unless it says where it is.
    decltype(SheetNote::where) where{};
    bool lines_are_columns = false;

    void problem(SheetNote added) { add(problems, problem_count, std::move(added)); }
    void note(SheetNote added) { add(notes, note_count, std::move(added)); }
    /// Adds the other's problems and notes, as being about `where`.
    void take(SheetReport other) {
        problem_count += other.problem_count - count_of(other.problems);
        note_count += other.note_count - count_of(other.notes);
        for (SheetNote& each : other.problems) problem(std::move(each));
        for (SheetNote& each : other.notes) note(std::move(each));
    }

private:
    void add(std::vector<SheetNote>& list, int& count, SheetNote added) const {
        ++count;
        if (std::holds_alternative<std::monostate>(added.where)) added.where = where;
        added.line_is_column = added.line_is_column || lines_are_columns;
        if (list.size() < most_kept) list.push_back(std::move(added));
    }
};

}  // namespace ohhell
