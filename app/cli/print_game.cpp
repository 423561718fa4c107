#include "app/cli/print_game.hpp"

#include <string>
#include <vector>

#include "app/cli/text_table.hpp"
#include "app/present/score_sheet.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"

namespace ohhell::cli {
namespace {

using Row = std::vector<std::string>;

std::string cell_text(ScoreSheetCell cell) {
    // Scripts know a miss as "1/0".
    constexpr std::string_view arrow = "→";
    if (const std::size_t place = cell.mark.find(arrow); place != std::string::npos)
        cell.mark.replace(place, arrow.size(), "/");
    switch (cell.state) {
        case ScoreSheetCell::State::sat_out: return tr("out");
        case ScoreSheetCell::State::not_begun: break;
        case ScoreSheetCell::State::begun: return cell.mark;
        case ScoreSheetCell::State::scored: return fmt::format("{} {:>4}", cell.mark, cell.total);
    }
    return {};
}

Row round_row(const Game& game, const ScoreSheetRow& round) {
    Row row{std::to_string(number_of(round.number)), std::to_string(round.cards), round.trump,
            round.dealer ? game.name_of(*round.dealer) : ""};
    for (const ScoreSheetCell& cell : round.cells) row.push_back(cell_text(cell));
    row.push_back(joined({round.special ? round.special->title : "",
                          round.has_foul && round.state == ScoreSheetRow::State::closed ? tr("foul") : ""},
                         ", "));
    return row;
}

}  // namespace

void print_game(std::ostream& out, const Game& game, const std::optional<When>& started) {
    out << joined({verdict_text(game, Scoreboard(game)), tr_preset(game.rules.name),
                   started ? date_text(started) : "", game.ended_early() ? tr("ended early") : ""},
                  " · ")
        << "\n\n";

    const ScoreSheet sheet = score_sheet_of(game, standings_of(game), UnplayedRounds::shown);
    std::vector<Align> columns{Align::right, Align::right, Align::left, Align::left};
    columns.resize(columns.size() + sheet.players.size(), Align::right);
    columns.push_back(Align::left);
    TextTable table(columns);
    Row heading{tr("Round"), tr("Cards"), tr("Trump"), tr("Dealer")};
    Row totals{tr("Total"), "", "", ""};
    Row ranks{tr("Rank"), "", "", ""};
    for (const StandingLine& player : sheet.players) {
        heading.push_back(player.name.whole);
        totals.push_back(std::to_string(player.points));
        ranks.push_back(std::to_string(player.rank));
    }
    table.add(heading);
    for (const ScoreSheetRow& round : sheet.rows) table.add(round_row(game, round));
    table.add(totals);
    table.add(ranks);
    table.print(out);
    for (const Footnote& note : sheet.notes) out << tr("Round {}: {}", note.row + 1, note.text) << '\n';
}

}  // namespace ohhell::cli
