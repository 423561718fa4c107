#include "db/formats/sheets/table_games.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "db/formats/sheets/dashes.hpp"
#include "db/formats/sheets/idle_totals.hpp"
#include "db/formats/sheets/sheet_game.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

/// Whether the day or the month comes first, if the dates that show it all agree.
DateOrder order_of(const std::vector<const Cell*>& dates) {
    std::set<DateOrder> shown;
    const bool in_doubt =
        std::ranges::any_of(dates, [](const Cell* date) { return date->text.find_first_of("/-") <= 2; });
    for (std::size_t i = 0; in_doubt && i < dates.size(); ++i) shown.insert(order_shown_by(dates[i]->text));
    shown.erase(DateOrder::unknown);
    return shown.size() == 1 ? *shown.begin() : DateOrder::unknown;
}

/// The rows of one game, in which cells can be changed without changing their table.
class EditedGame {
public:
    explicit EditedGame(SheetRows original) : rows(std::move(original)) {}
    EditedGame(const EditedGame&) = delete;
    EditedGame& operator=(const EditedGame&) = delete;

    void change(const SheetRows& some, const std::function<void(SheetRow&)>& edit) {
        const std::set<const SheetRow*> chosen(some.begin(), some.end());
        for (const SheetRow*& row : rows) {
            if (!chosen.contains(row)) continue;
            edit(copies_.emplace_back(*row));
            row = &copies_.back();
        }
    }

    void add(SheetRow row) { rows.push_back(&copies_.emplace_back(std::move(row))); }

    void remove(const SheetRows& some) {
        const std::set<const SheetRow*> chosen(some.begin(), some.end());
        std::erase_if(rows, [&](const SheetRow* row) { return chosen.contains(row); });
    }

    SheetRows rows;

private:
    std::deque<SheetRow> copies_;
};

void clear_idle_totals(EditedGame& game, SheetCells& cells) {
    const SheetRows idle = rows_with_idle_totals(game.rows);
    if (idle.empty()) return;
    cells.note(*idle.front(), sheet_note::IdleTotal{});
    game.change(idle, [](SheetRow& row) { row.set(Column::total, no_cell()); });
}

/// A formula may repeat each player's final total on all of their lines. That is read as a line of sums.
void read_repeated_totals(EditedGame& game, CellPool& pool) {
    if (!has_repeated_totals(game.rows)) return;
    const SheetRows hands = game.rows;
    game.change(hands, [](SheetRow& hand) { hand.set(Column::total, no_cell()); });
    std::set<std::string_view> players;
    for (const SheetRow* hand : hands) {
        if (!players.insert((*hand)[Column::player].key).second) continue;
        SheetRow sum{.line = hand->line, .index = hand->index, .part = hand->part};
        for (const Column column : {Column::player, Column::seat, Column::total})
            sum.set(column, (*hand)[column]);
        sum.set(Column::status, pool(sum_status));
        game.add(std::move(sum));
    }
}

void read_dashes(EditedGame& game, SheetCells& cells, CellPool& pool) {
    const DashMeanings dashes = meanings_of_dashes(game.rows);
    if (const SheetRow* hand = dashes.unclear) {
        cells.problem(*hand, sheet_note::UnclearDashes{(*hand)[Column::player].text});
    } else if (!dashes.zeros.empty()) {
        cells.note(*dashes.zeros.front(), sheet_note::DashesAsZero{});
    }
    game.remove(dashes.sat_out);
    game.change(dashes.zeros, [&](SheetRow& hand) {
        for (const Column column : {Column::bid, Column::tricks}) {
            if (hand[column].blank) hand.set(column, pool("0"));
        }
    });
}

}  // namespace

void TableGames::prepare(SheetTable& table) {
    for (SheetRow& row : table.rows) {
        row.index = rows_++;
        const auto& corrections = options_.corrections;
        const bool had_only_dashes = !corrections.empty() && row.has_only_dashes();
        for (auto fix = corrections.lower_bound({row.index, Column{}});
             fix != corrections.end() && fix->first.first == row.index; ++fix)
            row.set(fix->first.second, pool_(fix->second, fix->first.second));
        // Whoever empties such cells says that the player sat out.
        if (had_only_dashes && row[Column::bid].empty() && row[Column::tricks].empty())
            sat_out_.insert(row.index);
        if (!row[Column::date].blank && (dates_.empty() || dates_.back() != &row[Column::date]))
            dates_.push_back(&row[Column::date]);
    }
}

void TableGames::read(const SheetTable& table, const TakeGame& take, SheetReport& report,
                      const std::optional<SheetMemory::BorrowedDate>& other_date, const Progress& progress) {
    if (!dates_seen_) {
        memory_.dates = options_.dates != DateOrder::unknown ? options_.dates : order_of(dates_);
        dates_seen_ = true;
    }
    memory_.headings = table.headings;
    memory_.has_overruled_layout = false;
    const bool borrows_dates = std::ranges::all_of(
        table.rows, [](const SheetRow& row) { return row[Column::date].blank && !row.is_exported; });
    std::vector<SheetRows> games = rows_by_game(table);
    for (std::size_t i = 0; i < games.size(); ++i) {
        progress(i, games.size());
        std::erase_if(games[i], [this](const SheetRow* row) { return sat_out_.contains(row->index); });
        if (games[i].empty()) continue;
        EditedGame edited(std::move(games[i]));
        SheetCells cells(edited.rows, options_, memory_, report);
        read_repeated_totals(edited, pool_);
        clear_idle_totals(edited, cells);
        read_dashes(edited, cells, pool_);
        const SheetRow& first = *edited.rows.front();
        if (edited.rows.size() == 1 && games.size() > 1 && !first[Column::game].blank) {
            cells.problem(first, sheet_note::AloneInGame{first[Column::game].text});
            continue;
        }
        memory_.borrowed_date = borrows_dates ? other_date : std::nullopt;
        if (const auto later = table.title_dates.upper_bound(first.part);
            borrows_dates && later != table.title_dates.begin())
            memory_.borrowed_date = {DateSource::title, std::prev(later)->second};

        const bool has_rounds = std::ranges::any_of(
            edited.rows, [](const SheetRow* row) { return !(*row)[Column::round].blank || row->has_play(); });
        auto game = has_rounds && !table.totals_only ? read_sheet_game(cells) : read_sheet_totals(cells);
        if (game && cells.problems() == 0) take(std::move(*game));
    }
}

bool TableGames::has_used(const std::string& heading) const {
    return memory_.house_headings.contains(text::skeleton(heading));
}

}  // namespace ohhell
