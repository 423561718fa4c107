#include "app/ui/history/game_table.hpp"

#include "app/ui/parts/card.hpp"
#include "app/ui/platform/gtk.hpp"
#include "app/words/game_words.hpp"
#include "app/words/tr.hpp"
#include "db/store/store_error.hpp"

namespace ohhell::ui {
namespace {

constexpr std::size_t stretch_length = 50;

}  // namespace

GameTable::GameTable(wxWindow* parent, History& history)
    : Table(parent, tr("Games"), Kind::choice,
            [this](std::size_t row, std::size_t column) { return cell(row, column); }),
      history_(history) {
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        arrange();
        event.Skip();
    });
    arrange();
}

void GameTable::reload() {
    const auto was_chosen = chosen();
    const std::size_t was_at = selected().value_or(0);
    const std::size_t had = rows();
    stretches_.clear();
    set_rows(static_cast<std::size_t>(count_games(history_)));
    if (rows() == 0) return;
    // A game that has just been started is the one to look at.
    const GameSummary* there = was_at < rows() && rows() <= had ? game_at(was_at) : nullptr;
    select(was_chosen && there != nullptr ? was_at : 0);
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
            stretches_[first] = list_games(history_, {}, {static_cast<int>(first), stretch_length});
        } catch (const StoreError&) {
            stretches_[first] = {};  // GTK is drawing, and nothing may be thrown through it
        }
    }
    const std::vector<GameSummary>& stretch = stretches_[first];
    return row - first < stretch.size() ? &stretch[row - first] : nullptr;
}

Text GameTable::cell(std::size_t row, std::size_t column) const {
    const GameSummary* game = game_at(row);
    if (game == nullptr) return {plain(column == 0 ? tr("Cannot be read") : "", Ink::missed)};
    switch (column) {
        case 0: return {plain(date_text(game->started))};
        case 1: return {plain(game->rules_name)};
        case 2: return {plain(players_text(*game))};
        default: return {{winner_text(*game), game->finished ? Ink::text : Ink::muted, 1, game->finished}};
    }
}

void GameTable::arrange() {
    const double em = gtk::text_pixels();
    const int when = wxRound(7.4 * em);
    const int rest = std::max(3, inner_width() - when - 2);
    const auto share = [rest](double part) { return static_cast<int>(part * rest); };
    set_shape({.columns = {{{bold(tr("When"))}, when},
                           {{bold(tr("Rules"))}, share(0.29)},
                           {{bold(tr("Players"))}, share(0.41)},
                           {{bold(tr("Winner"))}, share(0.3)}},
               .pixels = em,
               .row_height = wxRound(2.5 * em),
               .padding = gap - 2});
}

}  // namespace ohhell::ui
