#include "app/ui/history/game_table.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/platform/platform.hpp"
#include "db/store/store_error.hpp"

namespace ohhell::ui {
namespace {

constexpr std::size_t stretch_length = 50;

}  // namespace

GameTable::GameTable(wxWindow* parent, Database& history, std::function<void()> reordered)
    : Table(parent, tr("Games"), Kind::choice,
            [this](std::size_t row, std::size_t column) { return cell(row, column); }),
      history_(history),
      reordered_(std::move(reordered)) {
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        arrange();
        event.Skip();
    });
    arrange();
    // The columns are in the order of GameOrder::By.
    for (unsigned i = 0; i < GetColumnCount(); ++i) {
        on_heading_click(i, [this, by = static_cast<GameOrder::By>(i)] {
            CallAfter([this, by] { sort({by, order_.by == by && !order_.reversed}, 0); });
        });
    }
}

void GameTable::reload(const GameFilter& filter) {
    const bool same_filter = std::exchange(filter_, filter) == filter;
    const std::size_t was_at = selected().value_or(0);
    const auto was_chosen = chosen();
    const std::size_t had = rows();
    stretches_.clear();
    set_rows(static_cast<std::size_t>(count_games(history_, filter_)));
    // A game that has just been started is the one to look at.
    const bool stays = same_filter && rows() <= had;
    if (rows() > 0) select(stays ? std::min(was_at, rows() - 1) : 0);
    if (stays && was_chosen) choose(was_chosen->id);
}

void GameTable::choose(GameId id) {
    if (const auto place = place_in_list(history_, filter_, order_, id); place && *place < rows())
        select(*place);
}

void GameTable::sort(GameOrder order, std::size_t row) {
    order_ = order;
    stretches_.clear();
    arrange();
    set_rows(rows());
    if (rows() == 0) return;
    select(std::min(row, rows() - 1));
    scroll_to_row(std::min(row, rows() - 1), 0);
    reordered_();
}

void GameTable::go_to_year(int year) {
    GameFilter later = filter_;
    const auto next_year = When::in_year(year + 1);
    if (next_year && (!later.since || later.since->instant < next_year->instant)) later.since = next_year;
    sort({}, static_cast<std::size_t>(count_games(history_, later)));
}

std::optional<GameSummary> GameTable::chosen() const {
    const auto row = selected();
    const GameSummary* game = row ? game_at(*row) : nullptr;
    return game != nullptr ? std::optional(*game) : std::nullopt;
}

const GameSummary* GameTable::game_at(std::size_t row) const {
    const std::size_t first = row - row % stretch_length;
    if (!stretches_.contains(first)) {
        try {
            stretches_[first] =
                list_games(history_, filter_, {static_cast<int>(first), stretch_length}, order_);
        } catch (const StoreError&) {
            stretches_[first] = {};  // GTK is drawing, and nothing may be thrown through it
        }
    }
    const std::vector<GameSummary>& stretch = stretches_[first];
    return row - first < stretch.size() ? &stretch[row - first] : nullptr;
}

Text GameTable::cell(std::size_t row, std::size_t column) const {
    const GameSummary* game = game_at(row);
    if (game == nullptr) return {plain(column == 0 ? tr("Cannot be read") : "", ColourRole::missed)};
    switch (column) {
        case 0: return {plain(date_text(game->started))};
        case 1: return {plain(tr_preset(game->rules_name))};
        case 2: return {plain(game->note.empty() ? "" : "✎ ", ColourRole::muted), plain(players_text(*game))};
        default:
            return {{winner_text(*game), game->finished ? ColourRole::text : ColourRole::muted,
                     game->finished ? 1 : 0.85, game->finished}};
    }
}

void GameTable::arrange() {
    const double em = platform::text_pixels();
    const int when = wxRound(8 * em);
    const int rest = std::max(3, inner_width() - when - 2);
    const auto share = [rest](double part) { return static_cast<int>(part * rest); };
    const auto title = [this](const std::string& words, GameOrder::By by) {
        const bool falling = (by == GameOrder::By::date) != order_.reversed;
        return Text{bold(words + (order_.by != by ? "" : falling ? " ▾" : " ▴"))};
    };
    using enum GameOrder::By;
    set_shape({.columns = {{title(tr("When"), date), when},
                           {title(tr("Rules"), rules), share(0.3)},
                           {title(tr("Players"), players), share(0.42)},
                           {title(tr("Winner"), winner), share(0.28)}},
               .pixels = em,
               .row_height = wxRound(2.5 * em),
               .padding = gap - 2});
}

}  // namespace ohhell::ui
