#include "app/present/words/file_words.hpp"

#include <algorithm>

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "db/system/paths.hpp"

namespace ohhell {
namespace {

/// Names only the first few damaged games, so that it fits in a dialog.
Message brief_verdict_words(Verdict verdict) {
    constexpr std::size_t most_named = 8;
    const bool shortened = verdict.bad_games.size() > most_named;
    if (shortened) verdict.bad_games.resize(most_named);
    if (verdict.newer_games.size() > most_named) verdict.newer_games.resize(most_named);
    Message message = verdict_words(verdict);
    if (shortened) message.detail += "\n…";
    return message;
}

}  // namespace

Message verdict_words(const Verdict& verdict) {
    if (verdict.sound())
        return {tr("The history is sound"),
                trn("{} game was replayed, and gives its stored results.",
                    "{} games were replayed, and give their stored results.", verdict.games)};
    std::vector<std::string> lines;
    for (const std::string& problem : verdict.file_problems) lines.push_back(printable(problem, 200));
    for (const auto& [id, damage, binned] : verdict.bad_games) {
        const auto number = static_cast<std::int64_t>(id);
        lines.push_back(damage.empty() ? tr("Game {}: its stored results are not what its log gives.", number)
                                       : tr("Game {}: its log holds {}.", number, tr_reason(damage)));
    }
    for (const GameId id : verdict.newer_games)
        lines.push_back(tr("Game {} is from a newer Oh Hell.", static_cast<std::int64_t>(id)));
    for (const std::string& name : verdict.newer_rule_sets)
        lines.push_back(tr("The rules “{}” are from a newer Oh Hell.", printable(name)));
    if (verdict.damaged() && !verdict.lacks_a_game())
        return {tr("Only games in the bin are damaged"), joined(lines, "\n")};
    return {verdict.damaged() ? tr("The history is damaged") : tr("This history is from a newer Oh Hell"),
            joined(lines, "\n")};
}

Message damage_message(const DamageFound& damage) {
    Message message = brief_verdict_words(damage.verdict);
    message.detail += "\n\n";
    message.detail +=
        damage.last_sound
            ? tr("The last sound backup, from {}, is kept. You can restore it under File, Backups.",
                 moment_text(damage.last_sound->made))
            : tr("No backup is free of damage.");
    return message;
}

Message damaged_copy_message(const DamagedGamesError& error) {
    return {tr("{} holds damaged games", printable(utf8_of(error.file().filename()))),
            brief_verdict_words(error.verdict()).detail};
}

std::string difference_text(const ImportedGame& imported) {
    const auto id = static_cast<std::int64_t>(imported.summary.id);
    if (imported.other_version) {
        return imported.fate == ImportedGame::Fate::updated
                   ? tr("Game {} differs here and in the file. The file’s version is used, and this "
                        "history’s goes to the bin.",
                        static_cast<std::int64_t>(imported.other_version->ours))
                   : tr("Game {} differs here and in the file. It stays as it is, and the file’s version "
                        "goes to the bin.",
                        id);
    }
    if (imported.other_date_or_note)
        return tr("Game {} keeps its date and note, though the file has others.", id);
    return "";
}

std::string left_out_text(const Exported& exported) {
    std::vector<int> damaged;
    std::vector<std::string> lines;
    for (const GameId id : exported.damaged) {
        if (std::ranges::count(exported.newer, id) > 0) {
            lines.push_back(tr("Left out, since it is from a newer Oh Hell: game {}.", static_cast<int>(id)));
        } else {
            damaged.push_back(static_cast<int>(id));
        }
    }
    if (!damaged.empty()) {
        lines.push_back(trn("Left out, since its record is damaged: game {1}.",
                            "Left out, since their records are damaged: games {1}.", count_of(damaged),
                            number_list(damaged)));
    }
    return joined(lines, "\n");
}

std::string backup_reason_text(BackupReason reason) {
    switch (reason) {
        case BackupReason::migration: return tr("before an update");
        case BackupReason::import: return tr("before an import");
        case BackupReason::restore: return tr("before a restore");
        case BackupReason::routine: break;
    }
    return tr("automatic");
}

std::string moment_text(Instant instant) {
    const std::string time = time_text(instant);
    return date_text(When{instant}) + ", " + time.substr(0, time.rfind(':'));
}

Message restore_failure_message(const StoreError& error, const std::filesystem::path& copy) {
    if (error.file() != copy) return message_for(error);
    return {tr("{} cannot be restored", utf8_of(copy)),
            message_for(error).headline + ". " + tr("Nothing has been changed.")};
}

}  // namespace ohhell
