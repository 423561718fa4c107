#include "app/session/rescue.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "app/session/game_versions.hpp"
#include "db/store/game_writes.hpp"
#include "db/store/transfer.hpp"

namespace ohhell {
namespace {

std::optional<GameRecord> record_if_readable(Database& history, GameId id) {
    try {
        return load_game_with_record(history, id).record;
    } catch (const StoreError& error) {
        if (!error.is_about_one_game()) throw;
        return std::nullopt;
    }
}

}  // namespace

bool rescue_game(Database& restored, const GameRecord& game) {
    return restored.writing([&] {
        const std::vector<GameIdentity> all = game_identities(restored);
        const auto same = std::ranges::find(all, game.uuid, &GameIdentity::uuid);
        if (same == all.end()) {
            add_game(restored, game);
            return true;
        }
        const std::optional<GameRecord> stored = record_if_readable(restored, same->id);
        if (stored && includes_version(*stored, game)) return false;
        if (const auto updated = stored ? brought_up_to_date(*stored, game) : game) {
            replace_log(restored, same->id, *updated);
            return true;
        }
        // The backup's version went another way. It goes to the bin, so that neither is lost.
        GameRecord own = game;
        own.uuid.clear();
        own.fingerprint.reset();
        add_game(restored, own);
        set_binned(restored, same->id, true);
        return true;
    });
}

}  // namespace ohhell
