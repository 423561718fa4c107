#pragma once

#include <string>
#include <vector>

#include "db/files/text_file.hpp"
#include "db/store/store_error.hpp"
#include "model/game/game.hpp"
#include "model/game/refusal.hpp"

namespace ohhell {

/// What went wrong, short enough to read across a table, and then why or what to do about it.
struct Complaint {
    std::string headline;
    std::string detail{};

    /// Both, as running text.
    [[nodiscard]] std::string text() const;
};

[[nodiscard]] Complaint complaint(const Refusal& refusal, const std::vector<Player>& players);
[[nodiscard]] Complaint complaint(const StoreError& error);
[[nodiscard]] Complaint complaint(const FileError& error);
[[nodiscard]] Complaint complaint(NameProblem problem);
/// About the name typed for a seat, counted from 1.
[[nodiscard]] Complaint complaint(NameProblem problem, int seat);

}  // namespace ohhell
