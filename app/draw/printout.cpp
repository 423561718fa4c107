#include "app/draw/printout.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include "app/draw/chart_drawing.hpp"
#include "app/draw/ending_drawing.hpp"
#include "app/draw/page_flow.hpp"
#include "app/draw/sheet_heading.hpp"
#include "app/present/score_sheet.hpp"
#include "app/present/totals_chart.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/rules_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

constexpr double round_column = 26;
constexpr double cards_column = 36;
constexpr double trump_column = 36;
constexpr double dealer_column = 52;
constexpr std::size_t letters_for_dealer = 10;
constexpr double before_players = round_column + cards_column + trump_column + dealer_column;
constexpr double heading_row = 26;
constexpr Type small_type{8, ColourRole::muted};

Area player_cell(const Area& row, std::size_t index, std::size_t players) {
    const double each = (row.width - before_players) / static_cast<double>(players);
    return {row.x + before_players + each * static_cast<double>(index), row.y, each, row.height};
}

/// The round, the cards, the trump and the dealer.
void write_lead(Canvas& canvas, Area row, const std::string& round, const std::array<std::string, 3>& texts,
                Type first, Type others) {
    const double middle = row.y + row.height / 2;
    canvas.write(round, row.take_left(round_column).centre(), others, Anchor::middle, round_column);
    canvas.write(texts[0], {row.x + cards_column - 6, middle}, first, Anchor::end, cards_column - 6);
    canvas.write(texts[1], {row.x + cards_column + trump_column / 2, middle}, others, Anchor::middle,
                 trump_column - 2);
    canvas.write(texts[2], {row.x + cards_column + trump_column + 3, middle}, others, Anchor::start,
                 dealer_column - 5);
}

void write_round(Canvas& canvas, const Area& row, const ScoreSheet& sheet, const ScoreSheetRow& round) {
    const std::string dealer =
        round.dealer ? sheet.players.at(index_of(*round.dealer)).name.within(letters_for_dealer) : "";
    write_lead(canvas, row, std::to_string(number_of(round.number)),
               {round.marked_cards(), round.trump, dealer}, {10.5, ColourRole::text, true},
               {9, ColourRole::muted});
}

SheetHeading heading_for(const PageFlow& flow, const ScoreSheet& sheet) {
    return {flow.canvas(), sheet.players, (flow.width() - before_players) / count_of(sheet.players)};
}

void write_names(Canvas& canvas, Area row, const SheetHeading& heading, Anchor anchor) {
    canvas.stroke({{row.x, row.bottom()}, {row.right(), row.bottom()}}, ColourRole::text, 0.8);
    write_lead(canvas, row.take_left(before_players).take_bottom(heading_row), tr("Round"),
               {tr("Cards"), tr("Trump"), tr("Dealer")}, small_type, small_type);
    heading.draw(canvas, row, anchor);
}

/// `end` is the middle of the cell's right side.
void write_scored(Canvas& canvas, Point end, double width, const ScoreSheetCell& hand, bool stacked) {
    const std::string total = points_text(hand.total);
    const std::string mark = hand.mark + (hand.has_extra_points ? "*" : "");
    const ColourRole colour = hand.colour();
    if (stacked) {
        canvas.write(total, {end.x, end.y - 5}, {9, ColourRole::text, true}, Anchor::end, width - 5);
        canvas.write(mark, {end.x, end.y + 5.5}, {7, colour}, Anchor::end, width - 5);
    } else {
        canvas.write(total, end, {10.5, ColourRole::text, true}, Anchor::end, 28);
        canvas.write(mark, {end.x - 29, end.y}, {8.5, colour}, Anchor::end, width - 33);
    }
}

void write_hands(Canvas& canvas, const Area& row, const ScoreSheetRow& round, bool stacked) {
    for (std::size_t i = 0; i < round.cells.size(); ++i) {
        const ScoreSheetCell& hand = round.cells[i];
        const Area cell = player_cell(row, i, round.cells.size());
        const Point end{cell.right() - 4, cell.y + cell.height / 2};
        switch (hand.state) {
            using enum ScoreSheetCell::State;
            case sat_out: canvas.write("–", end, {9, ColourRole::muted}, Anchor::end); break;
            case not_begun:
                canvas.write(hand.deals ? deals_mark : "", end, {9, ColourRole::edge}, Anchor::end);
                break;
            case begun: canvas.write(hand.mark, end, {9, ColourRole::muted}, Anchor::end); break;
            case scored: write_scored(canvas, end, cell.width, hand, stacked); break;
        }
    }
}

/// The pages are drawn later, so they share the sheet.
void add_sheet(PageFlow& flow, const std::string& title, const std::shared_ptr<const ScoreSheet>& sheet) {
    const bool stacked = sheet->players.size() > 6;
    const double unstacked_height = sheet->rows.size() > 20 ? 16 : 19;
    const double row_height = stacked ? 22 : unstacked_height;
    const SheetHeading heading = heading_for(flow, *sheet);
    constexpr double title_totals_and_legend = 76;
    flow.keep_together(heading.height() + count_of(sheet->rows) * row_height + title_totals_and_legend);
    flow.add_paragraph(title, {11, ColourRole::text, true});
    flow.begin_table(heading.height(), [heading](Canvas& canvas, const Area& row) {
        write_names(canvas, row, heading, Anchor::end);
    });
    for (std::size_t i = 0; i < sheet->rows.size(); ++i) {
        flow.add(row_height, [=](Canvas& canvas, const Area& row) {
            if (i % 2 == 1) canvas.fill(row, ColourRole::stripe);
            write_round(canvas, row, *sheet, sheet->rows[i]);
            write_hands(canvas, row, sheet->rows[i], stacked);
        });
    }
    flow.add(36, [sheet](Canvas& canvas, const Area& row) {
        canvas.stroke({{row.x, row.y}, {row.right(), row.y}}, ColourRole::text, 0.8);
        canvas.write(tr("Total"), {row.x + 4, row.y + 13}, {11, ColourRole::text, true});
        for (const StandingLine& player : sheet->players) {
            const Area cell = player_cell(row, index_of(player.who), sheet->players.size());
            canvas.write(player.total, {cell.right() - 4, row.y + 13}, {14, ColourRole::text, true},
                         Anchor::end, cell.width - 5);
            canvas.write(player.place, {cell.right() - 4, row.y + 28}, small_type, Anchor::end);
        }
    });
    flow.end_table();
    std::vector<std::string> legend;
    for (const LegendEntry& entry : legend_of(*sheet))
        legend.push_back(entry.mark.text + " = " + entry.meaning);
    if (!sheet->rows.empty()) flow.add_paragraph(joined(legend, "   ·   "), small_type);
    for (const Footnote& note : sheet->notes)
        flow.add_paragraph(note.mark + ' ' + note.text, {9, ColourRole::muted});
}

/// How the game was won, the standings and the awards.
void add_result(PageFlow& flow, const std::shared_ptr<const Ending>& ending) {
    constexpr double em = 9;
    // Of a tie, the title has said it all.
    if (ending->places.at(1).rank > 1) flow.add_paragraph(text::capitalised(ending->story) + '.', {12});
    flow.skip(6);
    flow.add(count_of(ending->places) * 2 * em, [ending](Canvas& canvas, const Area& area) {
        draw_places(canvas, area, ending->places, 1, em);
    });
    flow.skip(8);
    if (ending->awards.empty()) return;
    flow.add(height_of_awards(ending->awards, em),
             [ending](Canvas& canvas, const Area& area) { draw_awards(canvas, area, ending->awards, em); });
    flow.skip(8);
}

/// What each mark beside a hand size means.
void add_special_rounds(PageFlow& flow, const Game& game, Type type) {
    std::vector<std::string> told;
    for (const Round& round : game.rounds) {
        const auto special = special_round(game.rules, round.place.part);
        if (!special) continue;
        const std::string line = joined(
            {special->mark + ' ' + special->title, part_text(game.rules, round.place.part.value())}, ": ");
        if (std::ranges::count(told, line) == 0) flow.add_paragraph(told.emplace_back(line), type);
    }
}

void add_rules(PageFlow& flow, const Game& game) {
    constexpr double usual_height = 80;
    flow.keep_together(usual_height);
    flow.add_paragraph(tr("The rules: {}", tr_preset(game.rules.name)), {11, ColourRole::text, true});
    for (const RulesTopic& topic : describe(game.rules, count_of(game.rounds.front().hands))) {
        // The sheet shows the hands that were really played.
        if (topic.title != tr("Hands"))
            flow.add_paragraph(topic.title + ": " + topic.sentences, {8.5, ColourRole::muted});
    }
    add_special_rounds(flow, game, {8.5, ColourRole::muted});
    flow.skip(8);
}

void add_chart(PageFlow& flow, const ChartData& chart) {
    flow.add(std::max(190.0, 100 + 10.0 * count_of(chart.lines)),
             [chart](Canvas& canvas, const Area& area) { draw_chart(canvas, area, chart, 9); });
    flow.skip(8);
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
    return [saved = std::move(saved), game_name = std::move(game_name)](Canvas& canvas, PaperSize paper) {
        const Game& game = saved.game();
        PageFlow flow(canvas, paper);
        const auto ending = game.finished() ? std::make_shared<const Ending>(ending_of(saved)) : nullptr;
        flow.add_title(game_name, verdict_text(game, Scoreboard(game)),
                       ending ? ending->about : about_text(saved));
        if (ending) add_result(flow, ending);
        flow.add_paragraph(saved.note, {10});
        if (game.totals_only()) return std::move(flow).pages();

        if (ending && game.previous_round()) add_chart(flow, ending->chart);
        add_rules(flow, game);
        add_sheet(flow, tr("Score sheet") + " · " + date_text(saved.started),
                  std::make_shared<const ScoreSheet>(score_sheet_of(game, standings_of(saved))));
        if (!ending && game.previous_round()) add_chart(flow, totals_chart(saved));
        return std::move(flow).pages();
    };
}

Printout blank_printout(Game game, std::string game_name) {
    return [game = std::move(game), game_name = std::move(game_name)](Canvas& canvas, PaperSize paper) {
        const auto sheet = std::make_shared<const ScoreSheet>(score_sheet_of(game, standings_of(game)));
        const std::size_t players = sheet->players.size();
        PageFlow flow(canvas, paper);
        flow.add_title(game_name, tr_preset(game.rules.name), tr("Date") + ": ____________________");
        const SheetHeading heading = heading_for(flow, *sheet);
        flow.begin_table(heading.height() + 12, [=](Canvas& on, const Area& row) {
            write_names(on, row, heading, Anchor::middle);
            rule_boxes(on, row, players, true);
        });
        constexpr double room_for_rules = 90;
        const double height = std::clamp((flow.room() - room_for_rules) / count_of(sheet->rows), 18.0, 34.0);
        for (const ScoreSheetRow& round : sheet->rows) {
            flow.add(height, [=](Canvas& on, const Area& row) {
                write_round(on, row, *sheet, round);
                rule_boxes(on, row, players, false);
                on.stroke({{row.x, row.bottom()}, {row.right(), row.bottom()}}, ColourRole::edge, 0.5);
            });
        }
        flow.end_table();
        flow.skip(10);
        add_special_rounds(flow, game, {9, ColourRole::muted});
        for (const RulesTopic& topic : describe(game.rules, static_cast<int>(players))) {
            if (topic.title == tr("Scoring") || topic.title == tr("Bidding"))
                flow.add_paragraph(topic.sentences, {9, ColourRole::muted});
        }
        return std::move(flow).pages();
    };
}

}  // namespace ohhell
