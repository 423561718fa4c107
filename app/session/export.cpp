#include "app/session/export.hpp"

#include "db/formats/files/csv.hpp"
#include "db/formats/json/games_json.hpp"
#include "db/formats/sheets/sheet_export.hpp"
#include "db/formats/sheets/xlsx_export.hpp"

namespace ohhell {
namespace {

using TakeSaved = std::function<void(const SavedGame&)>;

void take_each(Database& history, const std::vector<GameId>& ids, const TakeSaved& take,
               const Progress& progress, Exported& exported) {
    for (std::size_t i = 0; i < ids.size(); ++i) {
        progress(i, ids.size());
        try {
            // A transaction for each, so that a window can save in between.
            history.reading([&] { take(load_game(history, ids[i])); });
            ++exported.games;
        } catch (const StoreError& error) {
            if (!error.is_about_one_game()) throw;
            if (error.cause() == StoreError::Cause::newer_game) exported.newer.push_back(ids[i]);
            exported.damaged.push_back(ids[i]);
        }
    }
}

Exported write_csv(std::ostream& out, Database& history, std::optional<GameId> only,
                   const Progress& progress) {
    // Without the mark, Excel reads Zoë as ZoÃ«.
    out << "\xEF\xBB\xBF";
    for (std::size_t i = 0; i < export_columns; ++i)
        out << column_names.at(i) << (i + 1 < export_columns ? ',' : '\n');
    const auto write = [&](const SavedGame& saved) {
        std::string text;
        for (const ExportRow& row : export_rows(saved)) {
            for (const ExportCell& cell : row) {
                if (const auto* number = std::get_if<int>(&cell)) text += std::to_string(*number);
                if (const auto* words = std::get_if<std::string>(&cell)) text += csv_cell(*words);
                text += &cell == &row.back() ? '\n' : ',';
            }
        }
        out << text;
    };
    return for_each_game(history, only, write, progress);
}

Exported write_json(std::ostream& out, Database& history, std::optional<GameId> only,
                    const Progress& progress) {
    GamesJson json(out);
    const auto write = [&](const SavedGame& saved) { json.add_whole(history, saved); };
    Exported exported = for_each_game(history, only, write, progress);
    if (only) {
        json.finish();
        return exported;
    }
    json.begin_bin();
    Exported binned;
    take_each(history, game_ids(history, {.bin = true}), write, {}, binned);
    exported.damaged.insert(exported.damaged.end(), binned.damaged.begin(), binned.damaged.end());
    exported.newer.insert(exported.newer.end(), binned.newer.begin(), binned.newer.end());
    json.finish(history);
    return exported;
}

}  // namespace

Exported for_each_game(Database& history, std::optional<GameId> only, const TakeSaved& take,
                       const Progress& progress) {
    if (only) {
        take(load_game(history, *only));
        return {1};
    }
    Exported exported;
    take_each(history, game_ids(history), take, progress, exported);
    return exported;
}

Exported export_games(Database& history, const std::filesystem::path& file, ExportFormat format,
                      std::optional<GameId> only, const Progress& progress) {
    history.refuse_as_target(file);
    AtomicFile draft(file);
    Exported exported;
    if (format == ExportFormat::xlsx) {
        XlsxExport book(draft);
        exported = for_each_game(history, only, [&](const SavedGame& saved) { book.add(saved); }, progress);
        book.finish();
    } else {
        draft.write([&](std::ostream& out) {
            exported = (format == ExportFormat::csv ? write_csv : write_json)(out, history, only, progress);
        });
    }
    draft.keep();
    return exported;
}

}  // namespace ohhell
