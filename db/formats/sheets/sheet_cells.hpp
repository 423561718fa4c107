#pragma once

#include <set>

#include "db/formats/sheets/sheet_note.hpp"
#include "db/formats/sheets/sheet_options.hpp"
#include "db/formats/sheets/sheet_row.hpp"

namespace ohhell {

/// What has been learnt from the games of a file so far, for use with the next.
struct SheetMemory {
    DateOrder dates = DateOrder::unknown;
    std::map<const Cell*, Rules> own_rules{};
    std::vector<Rules> inferred{};
    std::vector<sheet_note::TotalsOnly::From> totals_notes_given{};
    /// Those of the table that is being read.
    std::map<std::string, Column> headings{};
    /// The other headings that some game's rules have a use for, as text::skeleton() gives them.
    std::set<std::string> house_headings{};
    /// Whether the rules showed that some game of the latest table has running totals where the layout has
    /// points, or the reverse.
    bool has_overruled_layout = false;
    /// Looked up when first needed.
    std::optional<std::vector<Rules>> saved_rule_sets{};

    struct BorrowedDate {
        DateSource source{};
        std::string text;

        bool operator==(const BorrowedDate&) const = default;
    };
    /// For the game that is being read, if it has no date of its own.
    std::optional<BorrowedDate> borrowed_date{};
    std::optional<BorrowedDate> last_date_noted{};
};

/// Reads the cells of one game as numbers, dates, names and rules, and reports those that cannot be read.
class SheetCells {
public:
    SheetCells(const SheetRows& game_rows, const SheetOptions& sheet_options, SheetMemory& sheet_memory,
               SheetReport& report)
        : rows(game_rows),
          options(sheet_options),
          memory(sheet_memory),
          report_(report),
          problems_before_(report.problem_count) {}

    void problem(const SheetRow& row, SheetNoteKind what, std::optional<RoundNumber> round = {});
    void note(const SheetRow& row, SheetNoteKind what, std::optional<RoundNumber> round = {});
    /// Problems reported through this object.
    [[nodiscard]] int problems() const { return report_.problem_count - problems_before_; }

    /// Nothing if the cell is empty, or is no number.
    [[nodiscard]] std::optional<int> number(const SheetRow& row, Column column,
                                            std::optional<RoundNumber> round = {});
    /// For a column on which the rows must agree: the first row that fills it in, or null. A row that
    /// disagrees is reported.
    [[nodiscard]] const SheetRow* shared(const SheetRows& some, Column column,
                                         std::optional<RoundNumber> round = {});

    [[nodiscard]] std::optional<When> date();
    /// Nothing if neither the options nor the sheet name any, or if the named rules have a problem.
    [[nodiscard]] std::optional<Rules> named_rules();
    /// In the order of their seats.
    [[nodiscard]] std::vector<Name> names();
    /// Adds the uuid and the note.
    [[nodiscard]] IncomingGame game_of(const Rules& rules, Step step, const std::optional<When>& started);

    /// In the order of the file.
    const SheetRows& rows;
    const SheetOptions& options;
    SheetMemory& memory;

private:
    /// The first rows that are on this row's line or in this round.
    [[nodiscard]] SheetRows related_rows(const SheetRow& row, std::optional<RoundNumber> round);

    [[nodiscard]] std::optional<When> borrowed_date();

    SheetReport& report_;
    int problems_before_;
    /// Filled when a problem first needs it.
    std::map<std::optional<int>, SheetRows> rows_by_round_;
};

}  // namespace ohhell
