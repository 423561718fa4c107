#include "app/present/score_sheet.hpp"

#include <algorithm>
#include <optional>

#include "app/present/suit_colours.hpp"
#include "app/present/words/game_words.hpp"
#include "model/game/bonus.hpp"
#include "model/game/scoreboard.hpp"

namespace ohhell {
namespace {

ScoreSheetCell cell_of(const Rules& rules, const Round& round, Participant who,
                       const std::optional<HandScore>& score) {
    using State = ScoreSheetCell::State;
    const Hand* hand = round.hand_of(who);
    if (hand == nullptr) return {State::sat_out};
    if (!score) {
        return {.state = hand->bid || hand->tricks ? State::begun : State::not_begun,
                .mark = entries_mark(*hand),
                .deals = round.dealer == who,
                .awaits_tricks = round.phase() == Phase::tricks && !hand->tricks};
    }
    const bool has_bonus = hand->bonus != 0 && !bonus_is_forfeit(rules, *hand);
    return {.state = State::scored,
            .mark = outcome_mark(*hand),
            .deals = round.dealer == who,
            .made = hand->made(),
            .has_extra_points = has_bonus || hand->adjustment != 0 || score->streak_points != 0,
            .total = score->total};
}

ScoreSheetRow row_of(const Game& game, const Scoreboard& board, RoundNumber number) {
    const Round& round = game.round(number);
    ScoreSheetRow row{.number = number, .cards = round.cards};
    if (round.closed) row.state = ScoreSheetRow::State::closed;
    if (number == game.current_round()) row.state = ScoreSheetRow::State::in_play;
    if (round.trump) {
        row.trump = trump_mark(game.rules, *round.trump);
        row.trump_is_red = is_red(round.trump->standard_suit());
        row.trump_is_symbol = round.trump->standard_suit().has_value();
    }
    if (round.dealer) row.dealer = game.name_of(*round.dealer);
    // Tricks that do not add up are a foul only once the table has let them stand.
    row.has_foul = round.closed ? has_foul(game.rules, round) : breaks_hook(game.rules, round);
    for (const Participant who : game.participants())
        row.cells.push_back(cell_of(game.rules, round, who, board.score(number, who)));
    return row;
}

}  // namespace

ScoreSheet score_sheet_of(const Game& game, const std::vector<PlayerColour>& colours,
                          UnplayedRounds unplayed) {
    std::size_t rows = game.rounds.size();
    if (game.finished() && unplayed == UnplayedRounds::left_out) {
        while (rows > 0 && !game.rounds[rows - 1].closed) --rows;
    }

    ScoreSheet sheet{
        .players = standings_of(game, colours).lines, .rows = {}, .notes = footnotes(game, rows)};
    std::ranges::sort(sheet.players, {}, &StandingLine::who);
    const Scoreboard board(game);
    for (std::size_t i = 0; i < rows; ++i) sheet.rows.push_back(row_of(game, board, round_at(i)));
    for (const Footnote& note : sheet.notes) sheet.rows.at(note.row).note_mark = note.mark;
    return sheet;
}

}  // namespace ohhell
