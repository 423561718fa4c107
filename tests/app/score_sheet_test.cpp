#include <optional>
#include <string>
#include <vector>

#include "app/present/move_preview.hpp"
#include "app/present/name_fitting.hpp"
#include "app/present/score_sheet.hpp"
#include "app/present/totals_chart.hpp"
#include "tests/app/sitting.hpp"

namespace ohhell::test {
namespace {

Strings column_of(const Standings& standings, std::string StandingLine::* field) {
    Strings column;
    for (const StandingLine& line : standings.lines) column.push_back(line.*field);
    return column;
}

Strings marks_of(const ScoreSheetRow& row) {
    Strings marks;
    for (const ScoreSheetCell& cell : row.cells) marks.push_back(cell.mark);
    return marks;
}

TEST_CASE("the standings say who leads, and by how much") {
    const Standings standings = standings_of(sample_game().game());
    CHECK(standings.lines.front().name.whole == "Ann");
    CHECK(column_of(standings, &StandingLine::total) == Strings{"31", "21", "12"});
    CHECK(column_of(standings, &StandingLine::position) ==
          Strings{"Leading", "2nd, 10 behind", "3rd, 19 behind"});
    CHECK(standings.has_sole_leader);
    CHECK(must(standings.of(cy).last_hand).points == "+11");
    CHECK_FALSE(must(standings.of(ben).last_hand).made);
}

TEST_CASE("leaders who tie are level, and someone who left ranks last") {
    Table table(three_hands(), 4);
    table.round("0/0 0/1 0/0 0/0");
    table.play(Leave{ann});
    const Standings standings = standings_of(table.game());
    CHECK(column_of(standings, &StandingLine::place) == Strings{"1st", "1st", "3rd", "4th"});
    CHECK(column_of(standings, &StandingLine::position) ==
          Strings{"Joint leader", "Joint leader", "3rd, 10 behind", "Left early"});
    CHECK_FALSE(standings.has_sole_leader);
}

TEST_CASE("the sheet has the rounds played, the round in play and those to come") {
    using Cell = ScoreSheetCell::State;
    using Row = ScoreSheetRow::State;
    Table table(three_hands(), 3);
    table.play(CallTrump{table.now(), Trump{"hearts"}});
    table.round("0/0 0/1 0/0");
    table.bid(ben, 2);
    table.play(SitOut{cy});
    const ScoreSheet sheet = score_sheet_of(table.game(), standings_of(table.game()));

    REQUIRE(sheet.rows.size() == 3);
    CHECK(marks_of(sheet.rows[0]) == Strings{"✓ 0", "✗ 0→1", "✓ 0"});
    CHECK(sheet.rows[0].cells[0].total == 10);
    CHECK(sheet.rows[0].trump == "♥");
    CHECK(sheet.rows[0].trump_is_red);
    CHECK(sheet.rows[1].state == Row::in_play);
    CHECK(marks_of(sheet.rows[1]) == Strings{"…", "2", "…"});
    CHECK(sheet.rows[1].cells[1].state == Cell::begun);
    CHECK(sheet.rows[2].state == Row::to_come);
    CHECK(sheet.rows[2].dealer == ben);
    CHECK(sheet.rows[2].cells[1].deals);
    CHECK(sheet.rows[2].cells[2].state == Cell::sat_out);
    REQUIRE(sheet.notes.size() == 1);
    CHECK(sheet.notes[0].text == "Cy sits out");
    CHECK(sheet.rows[2].note_mark == sheet.notes[0].mark);
    CHECK(sheet.players[1].name.whole == "Ben");
    CHECK(sheet.players[1].place == "3rd");
}

TEST_CASE("the sheet marks fouls and extra points, and stops where the game was ended") {
    Table table(three_hands(), 3);
    table.bids({0, 0, 0});
    table.tricks({1, 1, 0});
    table.play(LetStand{table.now()});
    table.play(Adjust{round_at(0), cy, -5});
    table.play(EndGame{});
    const ScoreSheet sheet = score_sheet_of(table.game(), standings_of(table.game()));
    REQUIRE(sheet.rows.size() == 1);
    CHECK(sheet.rows[0].has_foul);
    CHECK(sheet.rows[0].cells[2].has_extra_points);
    CHECK(sheet.rows[0].cells[2].total == 5);
    CHECK_FALSE(sheet.rows[0].cells[0].has_extra_points);
    Strings explained;
    for (const LegendEntry& entry : legend_of(sheet)) explained.push_back(entry.mark.text);
    CHECK(explained == Strings{"✓ 2", "✗ 1→0", "20", "*", "⚠"});
    CHECK(score_sheet_of(table.game(), standings_of(table.game()), UnplayedRounds::shown).rows.size() == 3);
}

TEST_CASE_FIXTURE(Sitting, "the chart has each player's running total") {
    const ChartData chart = totals_chart(open(sample_game())->saved());
    REQUIRE(chart.lines.size() == 3);
    CHECK(chart.lines[1].label == "Ben 12");
    CHECK(chart.lines[0].values == std::vector<std::optional<int>>{0, 10, 20, 31});
    CHECK(chart.lines[1].values == std::vector<std::optional<int>>{0, 0, 12, 12});
}

TEST_CASE("a chart shortens a name only where that makes room") {
    const auto line = [](const char* whole, const char* brief) {
        return ChartLine{.label = whole, .values = {}, .short_label = brief};
    };
    const TextWidth letters = [](const std::string& label) { return static_cast<double>(label.size()); };
    using Labels = std::vector<std::string>;
    std::vector lines{line("Grandma Josephine", "Grandma"), line("Uncle Bart", "Uncle")};
    CHECK(fit_line_labels(lines, 17, letters) == Labels{"Grandma Josephine", "Uncle Bart"});
    CHECK(fit_line_labels(lines, 16, letters) == Labels{"Grandma", "Uncle Bart"});
    CHECK(fit_line_labels(lines, 9, letters) == Labels{"Grandma", "Uncle"});

    lines.push_back(line("Maximiliane-Charlotte", "Maximiliane-Charlotte"));
    CHECK(fit_line_labels(lines, 9, letters) ==
          Labels{"Grandma Josephine", "Uncle Bart", "Maximiliane-Charlotte"});
}

TEST_CASE("a form says what its move would lead to") {
    Table table(three_hands(), 3);
    table.round("0/0 0/1 0/0");
    const auto preview = [&](const Move& move) {
        return consequence_text(table.game(), must(referee(table.game(), move)), std::nullopt, Instant{});
    };
    CHECK(preview(SitOut{ann}) == "Ben deals round 2. Hands from then on: 2, 3.");
    CHECK(preview(Adjust{round_at(0), ann, -3}) == "Ann’s total becomes 7.");
    CHECK(preview(Leave{ann}).starts_with("Ann ranks below everybody who stays."));
    CHECK(preview(Leave{ann, true}).starts_with("Ann can still win with these points."));
    table.bid(ben, 0);
    CHECK(preview(PlanRounds{}) == "The hand in play is played out first. The game then ends.");
}

}  // namespace
}  // namespace ohhell::test
