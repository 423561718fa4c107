#include "app/present/ending.hpp"

#include <algorithm>
#include "app/present/standings.hpp"
#include "app/present/words/ending_words.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"

namespace ohhell {
namespace {

Person person_in(const StandingLine& line) {
    return {line.name, line.colour, line.fill};
}

std::string about_ending(const SavedGame& saved) {
    const Game& game = saved.game();
    std::string rounds = game.totals_only() ? "" : trn("{} round", "{} rounds", game.rounds_played());
    if (game.ended_early())
        rounds = tr("ended after {} of {} rounds", game.rounds_played(), game.rounds.size());
    return joined(
        {date_text(saved.started), tr_preset(game.rules.name),
         game.rules.scoring.lowest_wins ? tr("the lowest total wins") : "", rounds, duration_text(saved)},
        " · ");
}

EndingPlace place_in_game(const StandingLine& line) {
    EndingPlace place{
        person_in(line), line.rank, line.place, line.total, line.has_played ? line.bids_made : "",
        line.left_early};
    if (line.left_early) place.detail = tr("left early");
    return place;
}

AwardCard award_card(const Award& award, const Game& game, const Standings& standings) {
    constexpr std::size_t letters_for_names = 30;
    std::vector<Badge> badges;
    std::vector<std::string> names;
    for (const Participant who : award.players) {
        const Person person = person_in(standings.of(who));
        badges.push_back(person.badge());
        names.push_back(award.players.size() == 1
                            ? person.name.whole
                            : person.name.within(letters_for_names / award.players.size()));
    }
    return {badges, all_of(names), award_title(award.kind), award_detail(award, game)};
}

}  // namespace

std::span<const EndingPlace> Ending::podium() const {
    constexpr int last_rank = 3;
    constexpr std::size_t most_steps = 5;
    std::size_t steps = 0;
    for (std::size_t count = 1;
         count <= std::min(places.size(), most_steps) && places[count - 1].rank <= last_rank; ++count) {
        const bool ends_a_rank = count == places.size() || places[count].rank != places[count - 1].rank;
        if (ends_a_rank) steps = count;
    }
    return std::span(places).first(steps);
}

ChartLine line_behind_leader(const Race& race, Participant who, const EndingPlace& place, bool has_won) {
    const PlayerNames& name = place.person.name;
    const std::string figure = place.left_early ? tr("{} (left)", place.figure) : place.figure;
    ChartLine line{.label = name.whole + ' ' + figure,
                   .colour = place.person.colour,
                   .values = {std::nullopt},
                   .short_label = name.brief + ' ' + figure,
                   .is_bold = has_won};
    for (std::size_t i = 0; i < static_cast<std::size_t>(race.rounds()); ++i) {
        const auto behind = race.behind(round_at(i), who);
        line.values.push_back(behind ? std::optional(-*behind) : std::nullopt);
    }
    // Those who play the first round start level.
    if (line.values.size() > 1 && line.values[1]) line.values.front() = 0;
    while (!line.values.empty() && !line.values.back()) line.values.pop_back();
    return line;
}

Ending ending_of(const SavedGame& saved) {
    const Game& game = saved.game();
    const Standings standings = standings_of(saved);
    const Race race(game);
    Ending ending{.headline = winners_headline(standings),
                  .story = story_text(game, standings),
                  .verdict = verdict_text(game, Scoreboard(game)),
                  .about = about_ending(saved),
                  .places = {},
                  .chart = {.x_title = tr("round"),
                            .y_title = {},
                            .title = tr("Points behind the leader"),
                            .zero_label = tr("Lead")}};
    for (const StandingLine& line : standings.lines) {
        ending.places.push_back(place_in_game(line));
        const bool has_won = line.place == standings.lines.front().place;
        if (race.rounds() > 0)
            ending.chart.lines.push_back(line_behind_leader(race, line.who, ending.places.back(), has_won));
    }
    for (const Award& award : awards_for(game)) ending.awards.push_back(award_card(award, game, standings));
    return ending;
}

std::string words_of(std::span<const EndingPlace> places) {
    std::vector<std::string> lines;
    for (const EndingPlace& place : places)
        lines.push_back(
            joined({place.place + ' ' + place.person.name.whole + ' ' + place.figure, place.detail}, ", "));
    return joined(lines, "\n");
}

std::string words_of(const std::vector<AwardCard>& awards) {
    std::vector<std::string> lines;
    for (const AwardCard& award : awards)
        lines.push_back(award.title + ": " + award.names + ". " + award.detail);
    return joined(lines, "\n");
}

std::string words_of(const SeriesCard& series) {
    std::vector<std::string> leaders;
    for (const SeriesCard::Leader& leader : series.leaders)
        leaders.push_back(leader.person.name.whole + ' ' + leader.figure);
    return joined({series.title, joined(leaders, ", "), series.outlook}, ". ");
}

}  // namespace ohhell
