#pragma once

#include <functional>
#include <map>
#include <optional>

#include "app/ui/parts/table.hpp"
#include "db/store/game_list.hpp"

namespace ohhell::ui {

/// The list of games, which can be sorted by any column. It loads games in batches, as they scroll into view.
class GameTable : public Table {
public:
    /// `reordered` is called after the sort order changes.
    GameTable(wxWindow* parent, Database& database, std::function<void()> reordered);

    /// The selected game stays selected, unless the filter has changed or a game has been added.
    void reload(const GameFilter& filter);
    /// Selects this game, if it is in the list.
    void choose(GameId id);
    /// Sorts by date and scrolls to the last game of this year.
    void go_to_year(int year);
    [[nodiscard]] std::optional<GameSummary> chosen() const;

private:
    /// Null if the history cannot be read just now.
    [[nodiscard]] const GameSummary* game_at(std::size_t row) const;
    [[nodiscard]] Text cell(std::size_t row, std::size_t column) const;
    void sort(GameOrder order, std::size_t row);
    void arrange();

    Database& database_;
    std::function<void()> reordered_;
    GameFilter filter_;
    GameOrder order_;
    /// The batches loaded so far, by the number of their first row.
    mutable std::map<std::size_t, std::vector<GameSummary>> batches_;
};

}  // namespace ohhell::ui
