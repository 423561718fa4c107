#pragma once

#include <cstdint>
#include <memory>

#include "app/cli/commands.hpp"
#include "db/store/database.hpp"

namespace ohhell::cli {

// Opening a Database makes its file. A command that only reads must not do that, or a mistyped --db would
// leave an empty history behind, so it uses one of these.

/// Throws Refused if there is no history.
[[nodiscard]] Database existing_history(const Context& context);

enum class IfMissing : std::uint8_t {
    create,
    /// An empty history that is thrown away afterwards, so that a script can list the games on a new
    /// computer.
    use_stand_in
};

class OpenedHistory {
public:
    /// With a stand-in for a file that --db names, it says on standard error that there is no such history.
    OpenedHistory(const Context& context, IfMissing if_missing);

    [[nodiscard]] Database& database() { return *database_; }

private:
    std::unique_ptr<Database> database_;
};

}  // namespace ohhell::cli
