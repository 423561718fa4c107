#include "app/present/words/file_words.hpp"

#include <algorithm>

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "db/system/paths.hpp"

namespace ohhell {

Message verdict_words(const Verdict& verdict) {
    if (verdict.sound())
        return {tr("The history is sound"),
                trn("{} game was replayed, and gives its stored results.",
                    "{} games were replayed, and give their stored results.", verdict.games)};
    std::vector<std::string> lines;
    for (const std::string& problem : verdict.file_problems) lines.push_back(printable(problem, 200));
    for (const auto& [id, damage] : verdict.bad_games) {
        const auto number = static_cast<std::int64_t>(id);
        lines.push_back(damage.empty() ? tr("Game {}: its stored results are not what its log gives.", number)
                                       : tr("Game {}: its log holds {}.", number, damage));
    }
    for (const GameId id : verdict.newer_games)
        lines.push_back(tr("Game {} is from a newer Oh Hell.", static_cast<std::int64_t>(id)));
    for (const std::string& name : verdict.newer_rule_sets)
        lines.push_back(tr("The rules “{}” are from a newer Oh Hell.", printable(name)));
    return {verdict.damaged() ? tr("The history is damaged") : tr("This history is from a newer Oh Hell"),
            joined(lines, "\n")};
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
