#include "app/present/score_sheet.hpp"

#include <algorithm>
#include <optional>

#include "app/present/suit_colours.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/game/scoreboard.hpp"

namespace ohhell {
namespace {

std::string mark_of(const Hand& hand) {
    return entries_mark(hand, "→");
}

ScoreSheetCell cell_of(const Round& round, Participant who, const std::optional<HandScore>& score) {
    using State = ScoreSheetCell::State;
    const Hand* hand = round.hand_of(who);
    if (hand == nullptr) return {State::sat_out};
    if (!score) {
        return {.state = hand->bid || hand->tricks ? State::begun : State::not_begun,
                .mark = mark_of(*hand),
                .deals = round.dealer == who,
                .is_only_a_bid = hand->bid && !hand->tricks};
    }
    return {.state = State::scored,
            .mark = tick_for(*hand) + (hand->made() ? std::to_string(hand->bid.value_or(0)) : mark_of(*hand)),
            .deals = round.dealer == who,
            .made = hand->made(),
            .has_no_bid = hand->has_no_bid,
            .has_extra_points = score->has_extra_points,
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
    row.dealer = round.dealer;
    // Tricks that do not add up are a foul only once the table has let them stand.
    row.has_foul = round.closed ? has_foul(game, board, number)
                                : breaks_hook(game.rules, round) || !board.fouls(number).empty();
    row.special = special_round(game.rules, round.place.part);
    for (const Participant who : game.participants()) {
        const auto& score = board.score(number, who);
        row.cells.push_back(cell_of(round, who, score));
        if (score && score->skipped) row.has_skipped_formula = true;
    }
    return row;
}

}  // namespace

ScoreSheet score_sheet_of(const Game& game, const Standings& standings, UnplayedRounds unplayed) {
    std::size_t rows = game.rounds.size();
    if (game.finished() && unplayed == UnplayedRounds::left_out) {
        while (rows > 0 && !game.rounds[rows - 1].closed) --rows;
    }

    const Scoreboard& board = *standings.board;
    ScoreSheet sheet{.players = standings.lines, .rows = {}, .notes = footnotes(game, board, rows)};
    std::ranges::sort(sheet.players, {}, &StandingLine::who);
    for (std::size_t i = 0; i < rows; ++i) sheet.rows.push_back(row_of(game, board, round_at(i)));
    for (const Footnote& note : sheet.notes) sheet.rows.at(note.row).note_mark = note.mark;
    return sheet;
}

ScoreSheet score_sheet_of(const LiveGame& live, const Standings& standings) {
    if (!live.has_secret_bids()) return score_sheet_of(live.game(), standings);
    return score_sheet_of(live.without_secrets(), standings);
}

std::vector<PlayerNames> ScoreSheet::names() const {
    std::vector<PlayerNames> all;
    for (const StandingLine& player : players) all.push_back(player.name);
    return all;
}

std::string ScoreSheetRow::marked_cards() const {
    const std::string warnings = std::string(has_foul ? "⚠" : "") + (has_skipped_formula ? "?" : "");
    return joined({note_mark, warnings, special ? special->mark : "", std::to_string(cards)}, " ");
}

std::vector<LegendEntry> legend_of(const ScoreSheet& sheet) {
    const auto has_row = [&](const auto& test) { return std::ranges::any_of(sheet.rows, test); };
    const auto has_cell = [&](const auto& test) {
        return has_row([&](const ScoreSheetRow& row) { return std::ranges::any_of(row.cells, test); });
    };
    using SheetCell = ScoreSheetCell;
    std::vector<LegendEntry> legend{{plain("✓ 2", ColourRole::made), tr("bid 2 and made it")},
                                    {plain("✗ 1→0", ColourRole::missed), tr("bid 1, took 0")},
                                    {bold("20"), tr("total so far")}};
    if (has_cell(
            [](const SheetCell& cell) { return cell.deals && cell.state == SheetCell::State::not_begun; }))
        legend.push_back({plain(deals_mark, ColourRole::edge), tr("deals")});
    if (has_cell([](const SheetCell& cell) { return cell.state == SheetCell::State::sat_out; }))
        legend.push_back({plain("–"), tr("not playing")});
    if (has_cell(&SheetCell::has_extra_points))
        legend.push_back({plain("*"), tr("with a bonus, penalty or special rule")});
    if (has_cell(&SheetCell::has_no_bid))
        legend.push_back({plain("–→2", ColourRole::muted), tr("no bid, took 2")});
    if (has_row(&ScoreSheetRow::has_foul))
        legend.push_back({plain("⚠", ColourRole::missed), tr("against the rules, but it stands")});
    if (has_row(&ScoreSheetRow::has_skipped_formula))
        legend.push_back({plain("?"), tr("a formula was skipped")});
    for (const ScoreSheetRow& row : sheet.rows) {
        if (row.special && std::ranges::count(legend, row.special->title, &LegendEntry::meaning) == 0)
            legend.push_back({plain(row.special->mark), row.special->title});
    }
    return legend;
}

}  // namespace ohhell
