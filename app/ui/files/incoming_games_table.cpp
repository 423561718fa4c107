#include "app/ui/files/incoming_games_table.hpp"

#include <algorithm>

#include "app/present/listed_names.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/platform/text.hpp"

namespace ohhell::ui {

IncomingGamesTable::IncomingGamesTable(wxWindow* parent, const ImportOutcome& outcome)
    : Table(parent, tr("Games"), Table::Kind::choice,
            [this](std::size_t row, std::size_t column) { return cell(row, column); }),
      outcome_(outcome) {
    fit_columns();
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        fit_columns();
        event.Skip();
    });
}

void IncomingGamesTable::fit_columns() {
    const double em = platform::text_pixels();
    const double width = std::max<double>(inner_width(), 30 * em);
    const auto column = [width](const std::string& title, double share) {
        return TableColumn{{bold(title)}, static_cast<int>(share * width)};
    };
    set_shape({.columns = {column(tr("When"), 0.19), column(tr("Rules"), 0.2), column(tr("Players"), 0.38),
                           column(tr("Winner"), 0.23)},
               .pixels = em,
               .row_height = wxRound(2.5 * em),
               .padding = gap - 3});
}

Text IncomingGamesTable::cell(std::size_t row, std::size_t column) const {
    if (row >= outcome_.games.size()) return {};
    const ImportedGame& imported = outcome_.games[row];
    const GameSummary& game = imported.summary;
    const ImportedGame::Fate fate = imported.fate;
    const bool added = fate == ImportedGame::Fate::added;
    const bool updated = fate == ImportedGame::Fate::updated;
    const ColourRole colour =
        added || updated || imported.other_version ? ColourRole::text : ColourRole::muted;
    const auto fitted = [&](const std::vector<std::string>& ways, const Run& style) {
        return first_that_fits(ways, style, room_in(column), platform::text_pixels());
    };
    switch (column) {
        case 0: return fitted({date_text(game.started)}, plain("", colour));
        case 1: return fitted({tr_preset(game.rules_name)}, plain("", colour));
        case 2: return fitted(ways_to_list_players(game), plain("", colour));
        default: break;
    }
    if (added) return fitted(ways_to_list_winners(game), bold("", colour));
    if (imported.other_version) return {bold(tr("two versions"), ColourRole::missed)};
    if (updated) return {bold(tr("to update"), colour)};
    return {plain(fate == ImportedGame::Fate::known ? tr("already here") : tr("in the bin"), colour)};
}

}  // namespace ohhell::ui
