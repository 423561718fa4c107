#pragma once

#include <string>
#include <vector>

#include "db/store/store_error.hpp"
#include "db/system/file_error.hpp"
#include "model/game/game.hpp"
#include "model/game/refusal.hpp"

namespace ohhell {

/// Text for the user: a headline short enough to read across a table, and a detail that says why or what to
/// do.
struct Message {
    std::string headline;
    std::string detail{};

    /// The headline and the detail as one paragraph.
    [[nodiscard]] std::string text() const;
};

[[nodiscard]] Message message_for(const Refusal& refusal, const std::vector<Player>& players);
[[nodiscard]] Message message_for(const StoreError& error);
[[nodiscard]] Message message_for(const FileError& error);
[[nodiscard]] Message message_for(NameProblem problem);
/// For the name typed in a seat. Seats are counted from 1.
[[nodiscard]] Message message_for(NameProblem problem, int seat);

/// A foul in a few words, with no full stop: "Ann may not bid 0: No fourth zero in a row".
[[nodiscard]] std::string foul_text(const Refusal& foul, const std::vector<Player>& players);

}  // namespace ohhell
