#include "app/present/player_charts.hpp"

#include <algorithm>
#include "db/system/clock.hpp"
#include "model/stats/rating.hpp"

namespace ohhell {
namespace {

using HandTest = std::function<bool(const HandCount&)>;

/// A bar chart of one player's hands, as it is put together.
class HandsChart {
public:
    HandsChart(const Person& person, const std::vector<HandCount>& hands, ChartData titles) : hands_(hands) {
        chart_.link = {person.name.whole + " · " + titles.title,
                       games_with(hands, [](const HandCount& /*hand*/) { return true; })};
        chart_.data = std::move(titles);
    }

    /// The share of the hands that pass the test in which the bid was made.
    void add_bids_made(const std::string& label, const Tally& tally, ColourRole fill, const HandTest& test) {
        add({label, tally.percent().value_or(0), fmt::format("({})", tally.rounds), fill}, test);
    }

    void add(const ChartBar& bar, const HandTest& test) {
        chart_.data.bars.push_back(bar);
        chart_.bar_links.push_back({chart_.link.title + ": " + bar.label, games_with(hands_, test)});
    }

    [[nodiscard]] const LinkedChart& chart() const { return chart_; }

private:
    const std::vector<HandCount>& hands_;
    LinkedChart chart_;
};

ChartData bids_made_titles(const std::string& title, const std::string& x_title) {
    return {.x_title = tr("{} (rounds played)", x_title), .y_title = tr("bids made"), .title = title};
}

}  // namespace

std::vector<GameId> games_with(const std::vector<HandCount>& hands, const HandTest& test) {
    std::vector<GameId> games;
    for (const HandCount& hand : hands) {
        if (test(hand)) games.insert(games.end(), hand.games.begin(), hand.games.end());
    }
    std::ranges::sort(games);
    games.erase(std::unique(games.begin(), games.end()), games.end());
    return games;
}

LinkedChart rating_chart(const Person& person, const PlayerStats& stats, const GameLink& all_games) {
    ChartData chart{.x_title = tr("year"),
                    .y_title = {},
                    .title = tr("Rating"),
                    .explanation = tr("Everybody starts at {}. It rises when you finish ahead of others, and "
                                      "by more if they are rated higher.",
                                      Ratings().of({}))};
    chart.lines.push_back(
        {std::to_string(stats.ratings.back()), person.colour, {stats.ratings.begin(), stats.ratings.end()}});
    for (const auto& date : stats.dates) chart.steps.push_back(date ? std::to_string(year_of(*date)) : "");
    // Years make a poor axis when all the games are from one year: number the games instead.
    if (chart.steps.empty() || chart.steps.front() == chart.steps.back()) {
        chart.x_title = tr("game");
        chart.steps.clear();
    }
    return {chart, all_games};
}

std::vector<LinkedChart> bidding_charts(const Person& person, const PlayerStats& stats,
                                        const std::vector<HandCount>& hands) {
    const Tally& all = stats.bids;
    if (all.rounds == 0) return {};

    HandsChart by_cards(person, hands, bids_made_titles(tr("By hand size"), tr("cards")));
    for (const auto& [cards, tally] : stats.by_cards)
        by_cards.add_bids_made(std::to_string(cards), tally, person.colour,
                               [wanted = cards](const HandCount& hand) { return hand.cards == wanted; });

    HandsChart by_bid(person, hands, bids_made_titles(tr("By bid"), tr("bid")));
    for (const auto& [bid, tally] : stats.by_bid)
        by_bid.add_bids_made(std::to_string(bid), tally, person.colour,
                             [wanted = bid](const HandCount& hand) { return hand.bid == wanted; });

    HandsChart misses(person, hands,
                      {.x_title = tr("tricks taken"),
                       .y_title = trn("% of {} round", "% of {} rounds", all.rounds),
                       .title = tr("Over or under")});
    const auto share = [&all](int rounds) { return Tally{rounds, all.rounds}.percent().value_or(0); };
    misses.add({tr("too few"), share(stats.too_few), "", ColourRole::edge},
               [](const HandCount& hand) { return hand.tricks < hand.bid; });
    misses.add({tr("as bid"), share(all.made), "", person.colour},
               [](const HandCount& hand) { return hand.tricks == hand.bid; });
    misses.add({tr("too many"), share(stats.too_many), "", ColourRole::edge},
               [](const HandCount& hand) { return hand.tricks > hand.bid; });

    HandsChart dealing(person, hands, bids_made_titles(tr("As the dealer"), tr("seat")));
    const Tally otherwise{all.made - stats.under_hook.made, all.rounds - stats.under_hook.rounds};
    dealing.add_bids_made(tr("dealer"), stats.under_hook, person.colour,
                          [](const HandCount& hand) { return hand.hooked; });
    dealing.add_bids_made(tr("otherwise"), otherwise, ColourRole::edge,
                          [](const HandCount& hand) { return !hand.hooked; });

    return {by_cards.chart(), by_bid.chart(), misses.chart(), dealing.chart()};
}

}  // namespace ohhell
