#include <algorithm>

#include "db/formats/layouts/layout_toml.hpp"
#include "model/rules/presets.hpp"
#include "tests/db/random_sheet.hpp"
#include "tests/db/read_games.hpp"
#include "tests/support/property.hpp"
#include "tests/support/random_play.hpp"

namespace ohhell::test {
namespace {

std::vector<Numbers> totals_of(const ReadGames& read) {
    std::vector<Numbers> totals;
    for (const IncomingGame& incoming : read.games) totals.push_back(totals_in(incoming.game));
    return totals;
}

TEST_CASE("a game in any layout is read rightly or refused, and nine in ten are read") {
    int sheets = 0;
    int refused = 0;
    check_property(200, [&] {
        const RandomSheet sheet = random_sheet();
        note(sheet.csv);
        const ReadGames read = read_games(sheet.csv);
        ++sheets;
        if (!read.report.problems.empty()) {
            ++refused;
            return;
        }
        require(totals_of(read) == sheet.totals, "the totals are the family's own");
        for (const IncomingGame& incoming : read.games) {
            const auto name_of = [](const Player& player) { return player.name.text(); };
            require(std::ranges::equal(incoming.game.players, sheet.names, {}, name_of),
                    "the players are those who played");
        }
        const auto saved = read_layout(write_layout(read.layout.value()));
        require(saved.value() == read.layout.value(), "the saved layout loads equal");
        require(totals_of(read_games(sheet.csv, {.layout = *saved})) == sheet.totals,
                "the saved layout gives the same totals");
    });
    MESSAGE((sheets - refused), " of ", sheets, " sheets were read");
    CHECK(10 * refused <= sheets);
}

/// With the running totals that the program itself showed during play, and nothing about the rules.
std::string paper_sheet_of(const Game& game) {
    const Scoreboard board(game);
    std::string sheet = "Cards";
    for (const Participant who : game.participants()) sheet += ',' + game.name_of(who) + ",,";
    sheet += '\n';
    for (std::size_t seat = 0; seat < game.players.size(); ++seat) sheet += ",Bid,Won,Score";
    for (std::size_t i = 0; i < game.rounds.size() && game.rounds[i].closed; ++i) {
        sheet += '\n' + std::to_string(game.rounds[i].cards);
        for (const Participant who : game.participants()) {
            const Hand* hand = game.rounds[i].hand_of(who);
            sheet += hand == nullptr ? ",,,"
                                     : ',' + (hand->bid ? std::to_string(*hand->bid) : "") + ',' +
                                           std::to_string(hand->tricks.value()) + ',' +
                                           std::to_string(board.score(round_at(i), who).value().total);
        }
    }
    return sheet + '\n';
}

TEST_CASE("a faultless sheet under any preset gives its own totals, with no slip") {
    for (const Preset& preset : presets()) {
        CAPTURE(preset.id);
        check_property(2, [&] {
            Table table(preset.rules, pick(preset.rules.table.fewest_players,
                                           std::min(5, preset.rules.table.most_players)));
            while (!table.game().finished() && table.game().rounds_played() < limits::max_rounds / 4)
                table.play(next_entry(table.game()));
            const std::string sheet = paper_sheet_of(table.game());
            note(sheet);
            const ReadGames read = read_games(sheet);
            require(read.report.problems.empty(), "it is read");
            require(totals_of(read) == std::vector<Numbers>{table.totals()},
                    "the totals are the sheet's own");
            require(such<sheet_note::ScoreDiffers>(read.report.notes).empty(), "no hand is taken for a slip");
            require(such<sheet_note::RulesNotInferred>(read.report.notes).empty(),
                    "a scoring explains the points");
        });
    }
}

}  // namespace

}  // namespace ohhell::test
