#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "db/formats/layouts/layout.hpp"
#include "db/formats/sheets/sheet_options.hpp"
#include "db/formats/sheets/sheet_row.hpp"

namespace ohhell {

/// How much a table tells, from least to most.
enum class Detail : std::uint8_t {
    one_list_of_totals,
    totals_by_game,
    points_by_round,
    bids_and_tricks,
    our_export
};

[[nodiscard]] Detail detail_of(const SheetTable& table);

/// Those of the tables that have, for each game of another table, everybody's sum of the games so far.
[[nodiscard]] std::set<const SheetTable*> tables_of_sums_so_far(const std::vector<const SheetTable*>& tables);

/// Whether the worksheet has a name that a spreadsheet gives to a copy, such as "Game (2)" or "Copy of Game".
[[nodiscard]] bool is_name_of_a_copy(const std::string& worksheet);

/// Tells a game from a summary of games that the file has already given.
class Summaries {
public:
    /// What kind of table a game comes from. Games from tables of one kind are never summaries of each other,
    /// since two games may go alike.
    struct Origin {
        Detail detail{};
        EntryKind each{};
        RoundsRun rounds{};
        std::optional<Column> scores{};
        bool has_hand_sizes = false;
        bool is_named_as_a_copy = false;

        bool operator==(const Origin&) const = default;
    };

    /// Whether the game only repeats one of an earlier table, or adds several up. If not, it is remembered.
    [[nodiscard]] bool is_summary(const IncomingGame& incoming, Origin origin);
    /// Whether an earlier table has a game with this player, by Name::key().
    [[nodiscard]] bool has_seen(const std::string& player) const;
    /// Call after each table.
    void end_table();

private:
    using Totals = std::map<std::string, std::int64_t>;
    struct Seen {
        Origin origin;
        std::optional<When> started;
    };
    struct Sum {
        Totals totals;
        int games = 0;
    };

    /// By their totals, and by their bids and tricks.
    std::map<std::string, Seen> games_;
    /// By year, and with "" for all years. They count a table's games only once it has ended.
    std::map<std::string, Sum> sums_;
    std::map<std::string, Sum> sums_of_table_;
};

}  // namespace ohhell
