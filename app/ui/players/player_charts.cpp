#include "app/ui/players/player_charts.hpp"

#include "app/present/words/tr.hpp"
#include "db/system/clock.hpp"

namespace ohhell::ui {
namespace {

ChartData rating_chart(const KnownPlayer& player, const PlayerStats& stats) {
    ChartData chart{.x_title = tr("year"), .y_title = tr("rating"), .title = tr("Rating")};
    chart.lines.push_back({std::to_string(stats.ratings.back()),
                           text_colour_of(player.colour),
                           {stats.ratings.begin(), stats.ratings.end()}});
    for (const auto& date : stats.dates)
        chart.steps.push_back(date ? std::to_string(calendar_time(*date).tm_year + 1900) : "");
    // Years make a poor axis when all the games are from one year: number the games instead.
    if (chart.steps.empty() || chart.steps.front() == chart.steps.back()) {
        chart.x_title = tr("game");
        chart.steps.clear();
    }
    return chart;
}

std::string rounds_note(const Tally& tally) {
    return fmt::format("({})", tally.rounds);
}

ChartData bids_made_chart(const std::string& title, const std::string& x_title,
                          const std::map<int, Tally>& tallies, ColourRole colour) {
    ChartData chart{.x_title = tr("{} (rounds played)", x_title), .y_title = tr("bids made"), .title = title};
    for (const auto& [number, tally] : tallies)
        chart.bars.push_back(
            {std::to_string(number), tally.percent().value_or(0), rounds_note(tally), colour});
    return chart;
}

}  // namespace

std::array<ChartData, player_chart_count> player_charts(const KnownPlayer& player, const PlayerStats& stats) {
    const ColourRole colour = text_colour_of(player.colour);
    const Tally& all_bids = stats.bids;
    const auto share_of_rounds_bar = [&all_bids](const std::string& label, int rounds, ColourRole fill) {
        const Tally part{rounds, all_bids.rounds};
        return ChartBar{label, part.percent().value_or(0), "", fill};
    };
    const auto bids_made_bar = [](const std::string& label, const Tally& tally, ColourRole fill) {
        return ChartBar{label, tally.percent().value_or(0), rounds_note(tally), fill};
    };
    const Tally not_under_hook{all_bids.made - stats.under_hook.made,
                               all_bids.rounds - stats.under_hook.rounds};
    std::array<ChartData, player_chart_count> charts{
        rating_chart(player, stats),
        bids_made_chart(tr("By hand size"), tr("cards"), stats.by_cards, colour),
        bids_made_chart(tr("By bid"), tr("bid"), stats.by_bid, colour),
        {.x_title = tr("tricks taken"),
         .y_title = trn("% of {} round", "% of {} rounds", all_bids.rounds),
         .bars = {share_of_rounds_bar(tr("too few"), stats.too_few, ColourRole::edge),
                  share_of_rounds_bar(tr("as bid"), all_bids.made, colour),
                  share_of_rounds_bar(tr("too many"), stats.too_many, ColourRole::edge)},
         .title = tr("Over or under")},
        {.x_title = tr("{} (rounds played)", tr("seat")),
         .y_title = tr("bids made"),
         .bars = {bids_made_bar(tr("dealer"), stats.under_hook, colour),
                  bids_made_bar(tr("otherwise"), not_under_hook, ColourRole::edge)},
         .title = tr("As the dealer")}};
    for (ChartData& chart : charts) {
        if (all_bids.rounds == 0) chart.bars.clear();
    }
    return charts;
}

}  // namespace ohhell::ui
