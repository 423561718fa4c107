#include "app/ui/players/player_charts.hpp"

#include "app/words/stats_words.hpp"
#include "app/words/tr.hpp"
#include "db/clock.hpp"

namespace ohhell::ui {
namespace {

ChartData rating_chart(const KnownPlayer& player, const Portrait& portrait) {
    ChartData chart{.x_title = tr("year"), .y_title = tr("rating"), .title = tr("Rating")};
    chart.lines.push_back({std::to_string(portrait.ratings.back()),
                           ink_of(player.colour),
                           {portrait.ratings.begin(), portrait.ratings.end()}});
    for (const auto& date : portrait.dates)
        chart.steps.push_back(date ? std::to_string(calendar_time(*date).tm_year + 1900) : "");
    if (chart.steps.empty() || chart.steps.front() == chart.steps.back()) {
        chart.x_title = tr("game");
        chart.steps.clear();
    }
    return chart;
}

ChartData made_chart(const std::string& title, const std::string& by, const std::map<int, Tally>& tallies,
                     Ink ink) {
    ChartData chart{.x_title = by, .y_title = tr("% made; above, how many rounds"), .title = title};
    for (const auto& [number, tally] : tallies)
        chart.bars.push_back(
            {std::to_string(number), tally.percent().value_or(0), std::to_string(tally.rounds), ink});
    return chart;
}

}  // namespace

std::array<ChartData, player_chart_count> player_charts(const KnownPlayer& player, const Portrait& portrait) {
    const Ink ink = ink_of(player.colour);
    const Tally& all = portrait.bids;
    const auto share = [&all](const std::string& label, int rounds, Ink fill) {
        const Tally part{rounds, all.rounds};
        return ChartBar{label, part.percent().value_or(0), percent_text(part), fill};
    };
    const auto made = [](const std::string& label, const Tally& tally, Ink fill) {
        return ChartBar{label, tally.percent().value_or(0), share_text(tally), fill};
    };
    const Tally otherwise{all.made - portrait.under_hook.made, all.rounds - portrait.under_hook.rounds};
    std::array<ChartData, player_chart_count> charts{
        rating_chart(player, portrait),
        made_chart(tr("By hand size"), tr("cards"), portrait.by_cards, ink),
        made_chart(tr("By bid"), tr("bid"), portrait.by_bid, ink),
        {.x_title = tr("tricks taken"),
         .y_title = trn("% of {} round", "% of {} rounds", all.rounds),
         .bars = {share(tr("too few"), portrait.too_few, Ink::edge), share(tr("as bid"), all.made, ink),
                  share(tr("too many"), portrait.too_many, Ink::edge)},
         .title = tr("Over or under")},
        {.x_title = tr("seat"),
         .y_title = tr("% made; above, how many rounds"),
         .bars = {made(tr("dealer"), portrait.under_hook, ink), made(tr("otherwise"), otherwise, Ink::edge)},
         .title = tr("Under the hook")}};
    for (ChartData& chart : charts) {
        if (all.rounds == 0) chart.bars.clear();
    }
    return charts;
}

}  // namespace ohhell::ui
