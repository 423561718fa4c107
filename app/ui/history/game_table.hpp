#pragma once

#include <map>

#include "app/ui/parts/table.hpp"
#include "db/store/game_list.hpp"

namespace ohhell::ui {

/// The list of games, sorted by any column. It reads from the history only the stretch that is in view.
class GameTable : public Table {
public:
    /// `reordered` is called when the list has been sorted anew.
    GameTable(wxWindow* parent, Database& history, std::function<void()> reordered);

    /// Under the same filter the same game stays selected, unless one has been added.
    void reload(const GameFilter& filter);
    /// Does nothing if it is not listed.
    void choose(GameId id);
    void go_to_year(int year);
    [[nodiscard]] std::optional<GameSummary> chosen() const;

private:
    /// Null if the history cannot be read just now.
    [[nodiscard]] const GameSummary* game_at(std::size_t row) const;
    [[nodiscard]] Text cell(std::size_t row, std::size_t column) const;
    void sort(GameOrder order, std::size_t row);
    void arrange();

    Database& history_;
    std::function<void()> reordered_;
    GameFilter filter_;
    GameOrder order_;
    mutable std::map<std::size_t, std::vector<GameSummary>> stretches_;
};

}  // namespace ohhell::ui
