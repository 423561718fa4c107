#pragma once

#include <map>

#include "app/ui/parts/table.hpp"
#include "db/store/game_list.hpp"

namespace ohhell::ui {

/// The list of games. It reads from the history only the stretch that is in view.
class GameTable : public Table {
public:
    GameTable(wxWindow* parent, History& history);

    /// Keeps the same game selected if it is still near its place.
    void reload();
    [[nodiscard]] std::optional<GameSummary> chosen() const;

private:
    /// Null if the history cannot be read just now.
    [[nodiscard]] const GameSummary* game_at(std::size_t row) const;
    [[nodiscard]] Text cell(std::size_t row, std::size_t column) const;
    void arrange();

    History& history_;
    mutable std::map<std::size_t, std::vector<GameSummary>> stretches_;
};

}  // namespace ohhell::ui
