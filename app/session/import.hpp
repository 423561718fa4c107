#pragma once

#include "db/formats/game_file.hpp"
#include "db/store/game_list.hpp"

namespace ohhell {

struct ImportPlan {
    struct File {
        std::filesystem::path path;
        decltype(SheetOptions::corrections) corrections{};
        /// These take the place of those in `options`.
        std::optional<Layout> layout{};
        std::optional<RoundsRun> rounds{};
        bool layout_is_borrowed = false;
    };

    std::vector<File> files;
    SheetOptions options{};
    /// Names in the files that stand for another player, by Name::key().
    std::map<std::string, Name> who{};
    /// Rules that are worked out from the points take this name, and are saved as a rule set.
    std::optional<Name> save_rules_as{};
    /// Where a game differs here and in a file, use the file's version and put the history's in the bin,
    /// instead of the other way round.
    bool prefer_file = false;
};

struct ImportedGame {
    enum class Fate : std::uint8_t { added, updated, known, known_in_bin };
    /// A game that was changed both here and where the file comes from. The history then has both versions.
    struct TwoVersions {
        GameId ours{};
        /// In a preview this may be 0.
        GameId theirs{};
    };

    /// With the id that it has in the history, if it is there.
    GameSummary summary;
    Fate fate{};
    std::optional<TwoVersions> other_version{};
    /// The file has another date or note, which was not taken.
    bool other_date_or_note = false;
    /// Its place among the plan's files.
    std::size_t file = 0;
    std::optional<DateSource> date_source{};
    PointsCheck check{};
};

/// How a spreadsheet was read. Other files have neither.
struct FileLayout {
    std::optional<Layout> layout{};
    std::vector<WorksheetView> worksheets{};
};

struct ImportOutcome {
    /// One for each file.
    std::vector<SheetReport> reports{};
    std::vector<FileLayout> layouts{};
    std::vector<ImportedGame> games{};
    /// The players' names, as the files spell them.
    std::vector<Name> names{};

    [[nodiscard]] int problems() const;
    [[nodiscard]] int added() const;
    [[nodiscard]] int updated() const;
    [[nodiscard]] bool changes_history() const;
};

// Both of these read the files on a thread of their own, which also calls `progress`.

/// What import_games() would do. It writes nothing. Throws FileError or StoreError.
[[nodiscard]] ImportOutcome preview_import(Database& history, const ImportPlan& plan,
                                           const Progress& progress = {});

/// Backs the history up, adds the games that it does not have and updates those that the files continue or
/// correct: all of them, or none if there is any problem, an exception or a cancellation.
ImportOutcome import_games(Database& history, const ImportPlan& plan, const Progress& progress = {});

}  // namespace ohhell
