#include "app/cli/print_game.hpp"

#include <ostream>

#include "app/cli/text_table.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/log_words.hpp"
#include "app/present/words/tr.hpp"

namespace ohhell::cli {
namespace {

using Row = std::vector<std::string>;

std::string cell(const Game& game, const Scoreboard& board, RoundNumber number, Participant who) {
    const Hand* hand = game.round(number).hand_of(who);
    if (hand == nullptr) return tr("out");
    if (const auto& score = board.score(number, who))
        return fmt::format("{} {:>4}", outcome_mark(*hand), score->total);
    return hand->bid || hand->tricks ? entries_mark(*hand) : "";
}

Row round_row(const Game& game, const Scoreboard& board, RoundNumber number) {
    const Round& round = game.round(number);
    Row row{std::to_string(number_of(number)), std::to_string(round.cards),
            round.trump ? trump_mark(game.rules, *round.trump) : "",
            round.dealer ? game.name_of(*round.dealer) : ""};
    for (const Participant who : game.participants()) row.push_back(cell(game, board, number, who));
    row.push_back(round.closed && has_foul(game.rules, round) ? tr("foul") : "");
    return row;
}

}  // namespace

void print_game(std::ostream& out, const Game& game, const std::optional<When>& started) {
    const Scoreboard board(game);
    out << joined({verdict_text(game, board), tr_preset(game.rules.name), started ? date_text(started) : "",
                   game.ended_early() ? tr("ended early") : ""},
                  " · ")
        << "\n\n";

    std::vector<Align> columns{Align::right, Align::right, Align::left, Align::left};
    columns.resize(columns.size() + game.players.size() + 1, Align::right);
    TextTable table(columns);
    Row heading{tr("Round"), tr("Cards"), tr("Trump"), tr("Dealer")};
    Row totals{tr("Total"), "", "", ""};
    Row ranks{tr("Rank"), "", "", ""};
    for (const Participant who : game.participants()) {
        heading.push_back(game.name_of(who));
        totals.push_back(std::to_string(board.standing(who).total));
        ranks.push_back(std::to_string(board.standing(who).rank));
    }
    table.add(heading);
    for (std::size_t i = 0; i < game.rounds.size(); ++i) table.add(round_row(game, board, round_at(i)));
    table.add(totals);
    table.add(ranks);
    table.print(out);
    for (const Footnote& note : footnotes(game, game.rounds.size()))
        out << tr("Round {}: {}", note.row + 1, note.text) << '\n';
}

}  // namespace ohhell::cli
