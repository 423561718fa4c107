#include "app/session/export.hpp"

#include <ostream>

#include "db/formats/json/games_json.hpp"
#include "db/formats/sheets/csv_export.hpp"
#include "db/formats/sheets/xlsx_export.hpp"
#include "db/store/backup/verify.hpp"
#include "db/store/game_list.hpp"
#include "db/store/rule_sets.hpp"
#include "db/store/transfer.hpp"
#include "db/system/atomic_file.hpp"

namespace ohhell {
namespace {

using ExportOne = std::function<void(GameId)>;

/// Skips the games that are damaged. Each game is read in its own transaction, so that a window can save in
/// between.
Exported export_each(const std::vector<GameId>& ids, const ExportOne& export_one, const Progress& progress) {
    Exported exported;
    for (std::size_t i = 0; i < ids.size(); ++i) {
        progress(i, ids.size());
        try {
            export_one(ids[i]);
            ++exported.games;
        } catch (const StoreError& error) {
            if (!error.is_about_one_game()) throw;
            if (error.cause() == StoreError::Cause::newer_game) exported.newer.push_back(ids[i]);
            exported.damaged.push_back(ids[i]);
        }
    }
    return exported;
}

/// If one game is asked for and it is damaged, that is an error.
Exported export_chosen(Database& history, std::optional<GameId> only, const ExportOne& export_one,
                       const Progress& progress) {
    if (!only) return export_each(game_ids(history), export_one, progress);
    export_one(*only);
    return {.games = 1};
}

Exported write_csv(std::ostream& out, Database& history, std::optional<GameId> only,
                   const Progress& progress) {
    const HouseHeadings house = house_headings(rules_ever_played(history, only));
    write_csv_heading(out, house);
    const auto write = [&](GameId id) { write_csv_game(out, load_outgoing_game(history, id), house); };
    return export_chosen(history, only, write, progress);
}

Exported write_json(std::ostream& out, Database& history, std::optional<GameId> only,
                    const Progress& progress) {
    GamesJson json(out);
    const auto write = [&](GameId id) { json.add_with_log(load_outgoing_game(history, id)); };
    Exported exported = export_chosen(history, only, write, progress);
    if (only) {
        json.finish();
        return exported;
    }
    json.begin_bin();
    const Exported binned = export_each(game_ids(history, {.bin = true}), write, {});
    exported.damaged.insert(exported.damaged.end(), binned.damaged.begin(), binned.damaged.end());
    exported.newer.insert(exported.newer.end(), binned.newer.begin(), binned.newer.end());

    json.finish(player_records(history), saved_rule_sets(history));
    return exported;
}

Exported write_xlsx(AtomicFile& output, Database& history, std::optional<GameId> only,
                    const Progress& progress) {
    XlsxExport book(output, house_headings(rules_ever_played(history, only)));
    const auto write = [&](GameId id) { book.add(load_outgoing_game(history, id)); };
    Exported exported = export_chosen(history, only, write, progress);
    book.finish();
    return exported;
}

}  // namespace

Exported for_each_game(Database& history, std::optional<GameId> only,
                       const std::function<void(const SavedGame&)>& take, const Progress& progress) {
    const auto load_checked = [&](GameId id) {
        SavedGame saved = load_game(history, id);
        require_agreement(history, id, saved.game());
        return saved;
    };
    const auto export_one = [&](GameId id) { take(history.reading([&] { return load_checked(id); })); };
    return export_chosen(history, only, export_one, progress);
}

Exported export_games(Database& history, const std::filesystem::path& file, ExportFormat format,
                      std::optional<GameId> only, const Progress& progress) {
    history.refuse_as_target(file);
    AtomicFile output(file);
    Exported exported;
    switch (format) {
        case ExportFormat::csv:
            output.write([&](std::ostream& out) { exported = write_csv(out, history, only, progress); });
            break;
        case ExportFormat::json:
            output.write([&](std::ostream& out) { exported = write_json(out, history, only, progress); });
            break;
        case ExportFormat::xlsx: exported = write_xlsx(output, history, only, progress); break;
    }
    output.keep();
    return exported;
}

}  // namespace ohhell
