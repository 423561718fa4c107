#pragma once

#include <string>
#include <vector>

#include "db/store/store_error.hpp"
#include "db/system/file_error.hpp"
#include "model/game/game.hpp"
#include "model/game/refusal.hpp"

namespace ohhell {

/// What went wrong, short enough to read across a table, and then why or what to do about it.
struct Message {
    std::string headline;
    std::string detail{};

    /// Both, as running text.
    [[nodiscard]] std::string text() const;
};

[[nodiscard]] Message message_for(const Refusal& refusal, const std::vector<Player>& players);
[[nodiscard]] Message message_for(const StoreError& error);
[[nodiscard]] Message message_for(const FileError& error);
[[nodiscard]] Message message_for(NameProblem problem);
/// About the name typed for a seat, counted from 1.
[[nodiscard]] Message message_for(NameProblem problem, int seat);

}  // namespace ohhell
