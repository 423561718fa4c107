#include "app/draw/printout.hpp"

#include <algorithm>

#include "app/draw/page_flow.hpp"
#include "app/present/totals_chart.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/log_words.hpp"
#include "app/present/words/rules_words.hpp"
#include "app/present/words/tr.hpp"

namespace ohhell {
namespace {

constexpr double cards_column = 36;
constexpr double trump_column = 36;
constexpr double dealer_column = 52;
constexpr double before_players = cards_column + trump_column + dealer_column;
constexpr double heading_row = 20;
constexpr Type small_type{8, ColourRole::muted};

Area player_cell(const Area& row, std::size_t index, std::size_t players) {
    const double each = (row.width - before_players) / static_cast<double>(players);
    return {row.x + before_players + each * static_cast<double>(index), row.y, each, row.height};
}

void write_lead(Canvas& canvas, const Area& row, const std::array<std::string, 3>& texts, Type first,
                Type others) {
    const double middle = row.y + row.height / 2;
    canvas.write(texts[0], {row.x + cards_column - 6, middle}, first, Anchor::end, cards_column - 6);
    canvas.write(texts[1], {row.x + cards_column + trump_column / 2, middle}, others, Anchor::middle,
                 trump_column - 2);
    canvas.write(texts[2], {row.x + cards_column + trump_column + 3, middle}, others, Anchor::start,
                 dealer_column - 5);
}

void write_round(Canvas& canvas, const Area& row, const Game& game, const Round& round,
                 const std::string& mark) {
    write_lead(canvas, row,
               {joined({mark, std::to_string(round.cards)}, " "),
                round.trump ? trump_mark(game.rules, *round.trump) : "",
                round.dealer ? game.name_of(*round.dealer) : ""},
               {10.5, ColourRole::text, true}, {9, ColourRole::muted});
}

void write_names(Canvas& canvas, const Area& row, const Game& game, const std::vector<PlayerColour>& colours,
                 Anchor anchor) {
    write_lead(canvas, row, {tr("Cards"), tr("Trump"), tr("Dealer")}, small_type, small_type);
    for (const Participant who : game.participants()) {
        const Area cell = player_cell(row, index_of(who), game.players.size());
        const ColourRole colour =
            colours.empty() ? ColourRole::text : text_colour_of(colours.at(index_of(who)));
        canvas.write(
            game.name_of(who),
            {anchor == Anchor::end ? cell.right() - 4 : cell.x + cell.width / 2, cell.y + heading_row / 2},
            {11, colour, true}, anchor, cell.width - 4);
    }
    canvas.stroke({{row.x, row.bottom()}, {row.right(), row.bottom()}}, ColourRole::text, 0.8);
}

/// A game with its scores, kept for as long as its pages are.
struct ScoredGame {
    SavedGame saved;
    Scoreboard board{saved.game()};
};

void write_hands(Canvas& canvas, const Area& row, const ScoredGame& scored, RoundNumber number,
                 bool stacked) {
    const Game& game = scored.saved.game();
    for (const Participant who : game.participants()) {
        const Area cell = player_cell(row, index_of(who), game.players.size());
        const Point end{cell.right() - 4, cell.y + cell.height / 2};
        const Hand* hand = game.round(number).hand_of(who);
        const auto& score = scored.board.score(number, who);
        if (hand == nullptr || !score) {
            canvas.write(hand == nullptr ? "–"
                         : hand->bid     ? entries_mark(*hand)
                                         : "",
                         end, {9, ColourRole::muted}, Anchor::end);
            continue;
        }
        const Type mark{stacked ? 7 : 8.5, hand->made() ? ColourRole::muted : ColourRole::missed};
        canvas.write(points_text(score->total), {end.x, end.y + (stacked ? 4 : 0)},
                     {stacked ? 9 : 10.5, ColourRole::text, true}, Anchor::end,
                     stacked ? cell.width - 5 : 28);
        canvas.write(outcome_mark(*hand), stacked ? Point{end.x, end.y - 5.5} : Point{end.x - 29, end.y},
                     mark, Anchor::end, cell.width - (stacked ? 5 : 33));
    }
}

void add_sheet(PageFlow& flow, const std::shared_ptr<const ScoredGame>& scored) {
    const Game& game = scored->saved.game();
    const bool stacked = game.players.size() > 6;
    const auto rounds = game.finished() ? static_cast<std::size_t>(game.rounds_played()) : game.rounds.size();
    const std::vector<Footnote> notes = footnotes(game, rounds);
    flow.begin_table(heading_row, [scored](Canvas& canvas, const Area& row) {
        write_names(canvas, row, scored->saved.game(), scored->saved.colours, Anchor::end);
    });
    for (std::size_t i = 0; i < rounds; ++i) {
        const auto note = std::ranges::find(notes, i, &Footnote::row);
        flow.add(stacked       ? 22
                 : rounds > 20 ? 16
                               : 19,
                 [=, mark = note == notes.end() ? "" : note->mark](Canvas& canvas, const Area& row) {
                     if (i % 2 == 1) canvas.fill(row, ColourRole::stripe);
                     write_round(canvas, row, scored->saved.game(), scored->saved.game().rounds[i], mark);
                     write_hands(canvas, row, *scored, round_at(i), stacked);
                 });
    }
    flow.add(36, [scored](Canvas& canvas, const Area& row) {
        canvas.stroke({{row.x, row.y}, {row.right(), row.y}}, ColourRole::text, 0.8);
        canvas.write(tr("Total"), {row.x + 4, row.y + 13}, {11, ColourRole::text, true});
        for (const Standing& standing : scored->board.ranking()) {
            const Area cell = player_cell(row, index_of(standing.who), scored->saved.game().players.size());
            canvas.write(points_text(standing.total), {cell.right() - 4, row.y + 13},
                         {14, ColourRole::text, true}, Anchor::end, cell.width - 5);
            canvas.write(ordinal(standing.rank), {cell.right() - 4, row.y + 28}, small_type, Anchor::end);
        }
    });
    flow.end_table();
    for (const Footnote& note : notes)
        flow.add_paragraph(note.mark + ' ' + note.text, {9, ColourRole::muted});
}

/// The lines down a blank sheet, and with `titled` the words over each player's boxes.
void rule_boxes(Canvas& canvas, const Area& row, std::size_t players, bool titled) {
    const auto down = [&](double x, double from, ColourRole colour, double width) {
        canvas.stroke({{x, from}, {x, row.bottom()}}, colour, width);
    };
    // Where there is no room for three boxes, a miss is a bid struck out.
    const std::vector<std::pair<std::string, double>> boxes =
        players > 6 ? std::vector<std::pair<std::string, double>>{{tr("Bid"), 0.4}, {tr("Total"), 0.6}}
                    : std::vector<std::pair<std::string, double>>{
                          {tr("Bid"), 0.29}, {tr("Took"), 0.29}, {tr("Total"), 0.42}};
    for (std::size_t i = 0; i < players; ++i) {
        const Area cell = player_cell(row, i, players);
        down(cell.x, row.y, ColourRole::text, 0.8);
        double x = cell.x;
        for (const auto& [title, share] : boxes) {
            if (titled)
                canvas.write(title, {x + share * cell.width / 2, row.bottom() - 6}, {7, ColourRole::muted},
                             Anchor::middle, share * cell.width - 1);
            if (!titled && x > cell.x) down(x, row.y, ColourRole::edge, 0.3);
            x += share * cell.width;
        }
    }
    down(row.right(), row.y, ColourRole::text, 0.8);
}

}  // namespace

Printout game_printout(SavedGame saved, std::string game_name) {
    return [scored = std::make_shared<const ScoredGame>(ScoredGame{std::move(saved)}),
            game_name = std::move(game_name)](Canvas& canvas, PaperSize paper) {
        const Game& game = scored->saved.game();
        PageFlow flow(canvas, paper);
        flow.add_title(game_name, verdict_text(game, scored->board), about_text(scored->saved));
        add_sheet(flow, scored);
        flow.skip(6);
        flow.add_paragraph(scored->saved.note, {10});
        if (game.previous_round()) {
            const double least = 90 + 10.0 * count_of(game.players);
            flow.add(flow.room() < least ? 300 : std::min(flow.room(), 300.0),
                     [chart = totals_chart(scored->saved)](Canvas& on, const Area& area) {
                         draw_chart(on, area, chart, 9);
                     });
        }
        return std::move(flow).pages();
    };
}

Printout blank_printout(Game game, std::string game_name) {
    return [shared = std::make_shared<const Game>(std::move(game)), game_name = std::move(game_name)](
               Canvas& canvas, PaperSize paper) {
        const std::size_t players = shared->players.size();
        PageFlow flow(canvas, paper);
        flow.add_title(game_name, tr_preset(shared->rules.name), tr("Date") + ": ____________________");
        flow.begin_table(heading_row + 12, [=](Canvas& on, const Area& row) {
            write_names(on, row, *shared, {}, Anchor::middle);
            rule_boxes(on, row, players, true);
        });
        constexpr double room_for_rules = 90;
        const double height =
            std::clamp((flow.room() - room_for_rules) / count_of(shared->rounds), 18.0, 34.0);
        for (std::size_t i = 0; i < shared->rounds.size(); ++i) {
            flow.add(height, [=](Canvas& on, const Area& row) {
                write_round(on, row, *shared, shared->rounds[i], "");
                rule_boxes(on, row, players, false);
                on.stroke({{row.x, row.bottom()}, {row.right(), row.bottom()}}, ColourRole::edge, 0.5);
            });
        }
        flow.end_table();
        flow.skip(10);
        for (const RulesTopic& topic : describe(shared->rules, static_cast<int>(players))) {
            if (topic.title == tr("Scoring") || topic.title == tr("Bidding"))
                flow.add_paragraph(topic.sentences, {9, ColourRole::muted});
        }
        return std::move(flow).pages();
    };
}

}  // namespace ohhell
