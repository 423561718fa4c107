#include "app/ui/players/player_charts.hpp"

#include "app/present/words/stats_words.hpp"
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
    if (chart.steps.empty() || chart.steps.front() == chart.steps.back()) {
        chart.x_title = tr("game");
        chart.steps.clear();
    }
    return chart;
}

ChartData made_chart(const std::string& title, const std::string& by, const std::map<int, Tally>& tallies,
                     ColourRole colour) {
    ChartData chart{.x_title = by, .y_title = tr("% made; above, how many rounds"), .title = title};
    for (const auto& [number, tally] : tallies)
        chart.bars.push_back(
            {std::to_string(number), tally.percent().value_or(0), std::to_string(tally.rounds), colour});
    return chart;
}

}  // namespace

std::array<ChartData, player_chart_count> player_charts(const KnownPlayer& player, const PlayerStats& stats) {
    const ColourRole colour = text_colour_of(player.colour);
    const Tally& all = stats.bids;
    const auto share = [&all](const std::string& label, int rounds, ColourRole fill) {
        const Tally part{rounds, all.rounds};
        return ChartBar{label, part.percent().value_or(0), percent_text(part), fill};
    };
    const auto made = [](const std::string& label, const Tally& tally, ColourRole fill) {
        return ChartBar{label, tally.percent().value_or(0), share_text(tally), fill};
    };
    const Tally otherwise{all.made - stats.under_hook.made, all.rounds - stats.under_hook.rounds};
    std::array<ChartData, player_chart_count> charts{
        rating_chart(player, stats),
        made_chart(tr("By hand size"), tr("cards"), stats.by_cards, colour),
        made_chart(tr("By bid"), tr("bid"), stats.by_bid, colour),
        {.x_title = tr("tricks taken"),
         .y_title = trn("% of {} round", "% of {} rounds", all.rounds),
         .bars = {share(tr("too few"), stats.too_few, ColourRole::edge),
                  share(tr("as bid"), all.made, colour),
                  share(tr("too many"), stats.too_many, ColourRole::edge)},
         .title = tr("Over or under")},
        {.x_title = tr("seat"),
         .y_title = tr("% made; above, how many rounds"),
         .bars = {made(tr("dealer"), stats.under_hook, colour),
                  made(tr("otherwise"), otherwise, ColourRole::edge)},
         .title = tr("Under the hook")}};
    for (ChartData& chart : charts) {
        if (all.rounds == 0) chart.bars.clear();
    }
    return charts;
}

}  // namespace ohhell::ui
