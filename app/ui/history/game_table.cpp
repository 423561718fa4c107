#include "app/ui/history/game_table.hpp"

#include <algorithm>
#include <array>

#include "app/present/listed_names.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/platform/platform.hpp"
#include "db/store/store_error.hpp"

namespace ohhell::ui {
namespace {

constexpr std::size_t batch_size = 50;

/// The columns, from left to right. Each shows what it sorts by.
constexpr std::array game_columns{GameOrder::By::date, GameOrder::By::rules, GameOrder::By::players,
                                  GameOrder::By::winner};

}  // namespace

GameTable::GameTable(wxWindow* parent, Database& database, std::function<void()> reordered)
    : Table(parent, tr("Games"), Kind::choice,
            [this](std::size_t row, std::size_t column) { return cell(row, column); }),
      database_(database),
      reordered_(std::move(reordered)) {
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        arrange();
        event.Skip();
    });
    arrange();
    for (unsigned i = 0; i < GetColumnCount(); ++i) {
        on_heading_click(i, [this, by = game_columns.at(i)] {
            CallAfter([this, by] {
                // A second click on the same column reverses the order.
                const bool reversed = order_.by == by && !order_.reversed;
                sort({by, reversed}, 0);
            });
        });
    }
}

void GameTable::reload(const GameFilter& filter) {
    const bool same_filter = filter == filter_;
    filter_ = filter;
    const std::size_t old_row = selected().value_or(0);
    const auto was_chosen = chosen();
    const std::size_t old_row_count = rows();
    batches_.clear();
    set_rows(static_cast<std::size_t>(count_games(database_, filter_)));
    // If a game has been added, select the top row, where a new game normally is.
    const bool keep_selection = same_filter && rows() <= old_row_count;
    if (rows() > 0) select(keep_selection ? std::min(old_row, rows() - 1) : 0);
    if (keep_selection && was_chosen) choose(was_chosen->id);
}

void GameTable::choose(GameId id) {
    if (const auto place = place_in_list(database_, filter_, order_, id); place && *place < rows())
        select(*place);
}

void GameTable::sort(GameOrder order, std::size_t row) {
    order_ = order;
    batches_.clear();
    arrange();
    set_rows(rows());
    if (rows() == 0) return;
    select(std::min(row, rows() - 1));
    scroll_to_row(std::min(row, rows() - 1), 0);
    reordered_();
}

void GameTable::go_to_year(int year) {
    // With the newest first, the year starts after all the games of later years.
    GameFilter later = filter_;
    const auto next_year = When::in_year(year + 1);
    if (next_year && (!later.since || later.since->instant < next_year->instant)) later.since = next_year;
    sort({}, static_cast<std::size_t>(count_games(database_, later)));
}

std::optional<GameSummary> GameTable::chosen() const {
    const auto row = selected();
    const GameSummary* game = row ? game_at(*row) : nullptr;
    return game != nullptr ? std::optional(*game) : std::nullopt;
}

const GameSummary* GameTable::game_at(std::size_t row) const {
    const std::size_t first = row - row % batch_size;
    if (!batches_.contains(first)) {
        try {
            batches_[first] = list_games(database_, filter_, {static_cast<int>(first), batch_size}, order_);
        } catch (const StoreError&) {
            batches_[first] = {};  // the toolkit calls this while drawing, so it must not throw
        }
    }
    const std::vector<GameSummary>& batch = batches_[first];
    return row - first < batch.size() ? &batch[row - first] : nullptr;
}

Text GameTable::cell(std::size_t row, std::size_t column) const {
    const GameSummary* game = game_at(row);
    if (game == nullptr) return {plain(column == 0 ? tr("Cannot be read") : "", ColourRole::missed)};
    const auto fitted = [&](const std::vector<std::string>& ways, const Run& style) {
        return first_that_fits(ways, style, room_in(column), platform::text_pixels());
    };
    switch (game_columns.at(column)) {
        case GameOrder::By::date: return {plain(date_text(game->started))};
        case GameOrder::By::rules:
            if (game->series_name.empty()) return fitted({tr_preset(game->rules_name)}, plain(""));
            return {plain(tr_preset(game->rules_name) + '\n', ColourRole::text, 0.84),
                    plain(game->series_name, ColourRole::muted, 0.84)};
        case GameOrder::By::players: {
            std::vector<std::string> ways = ways_to_list_players(*game);
            for (std::string& names : ways) names.insert(0, game->note.empty() ? "" : "✎ ");
            return fitted(ways, plain(""));
        }
        case GameOrder::By::winner: break;
    }
    return fitted(ways_to_list_winners(*game),
                  game->finished ? bold("") : plain("", ColourRole::muted, 0.85));
}

void GameTable::arrange() {
    const double em = platform::text_pixels();
    const int date_width = wxRound(8 * em);
    const int other_width = std::max(3, inner_width() - date_width - 2);
    const auto share = [other_width](double part) { return static_cast<int>(part * other_width); };
    const auto title = [this](const std::string& words, GameOrder::By by) {
        if (order_.by != by) return Text{bold(words)};
        // Dates normally run from the newest down, and words from A up.
        const bool descending = by == GameOrder::By::date ? !order_.reversed : order_.reversed;
        return Text{bold(words + (descending ? " ▾" : " ▴"))};
    };
    using enum GameOrder::By;
    set_shape({.columns = {{title(tr("When"), date), date_width},
                           {title(tr("Rules"), rules), share(0.27)},
                           {title(tr("Players"), players), share(0.45)},
                           {title(tr("Winner"), winner), share(0.28)}},
               .pixels = em,
               .row_height = wxRound(2.5 * em),
               .padding = gap - 2});
}

}  // namespace ohhell::ui
