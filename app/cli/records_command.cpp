#include <iostream>
#include <nlohmann/json.hpp>
#include "app/cli/game_choice.hpp"
#include "app/cli/open_history.hpp"
#include "app/cli/text_table.hpp"
#include "app/present/family_records.hpp"
#include "db/system/clock.hpp"

namespace ohhell::cli {
namespace {

const char* json_key_of(RecordKind kind) {
    switch (kind) {
        case RecordKind::highest_score: return "highest_score";
        case RecordKind::biggest_comeback: return "biggest_comeback";
        case RecordKind::closest_finish: return "closest_finish";
        case RecordKind::biggest_win: return "biggest_win";
        case RecordKind::wins_in_a_row: return "wins_in_a_row";
        case RecordKind::bids_in_a_row: break;
    }
    return "bids_in_a_row";
}

nlohmann::ordered_json records_json(const FamilyRecords& all) {
    using Value = nlohmann::ordered_json;
    const auto names = [&](const std::vector<PlayerId>& players) {
        Value list = Value::array();
        for (const PlayerId player : players) list.push_back(all.people[player].name.whole);
        return list;
    };
    Value json{{"records", Value::object()}, {"champions", Value::array()}, {"series", Value::array()}};
    for (const RecordKind kind : record_kinds) json["records"][json_key_of(kind)] = nullptr;
    for (const auto& [kind, record] : all.records)
        json["records"][json_key_of(kind)] = {
            {"value", record.value}, {"players", names(record.players)}, {"game", record.games.back()}};
    for (const YearChampions& year : all.years)
        json["champions"].push_back(
            {{"year", year.year}, {"players", names(year.players)}, {"wins", year.wins}});
    for (const SeriesChampions& series : all.series)
        json["series"].push_back(
            {{"name", series.name}, {"players", names(series.players)}, {"games", series.games.size()}});
    return json;
}

void print_champions(const std::string& title, const std::vector<ChampionLine>& lines) {
    if (lines.empty()) return;
    TextTable table({Align::left, Align::left, Align::left});
    for (const ChampionLine& line : lines) table.add({line.contest, line.names, line.detail});
    std::cout << '\n' << title << '\n';
    table.print(std::cout);
}

void print_records(const FamilyRecords& all) {
    TextTable table({Align::left, Align::left, Align::left, Align::left, Align::left});
    for (const FigureCard& card : all.cards()) {
        const std::string game =
            card.link.games.empty() ? "" : tr("game {}", static_cast<std::int64_t>(card.link.games.back()));
        table.add({card.title, card.figure, card.names, card.detail, game});
    }
    std::cout << all.summary() << "\n\n";
    table.print(std::cout);
    print_champions(tr("Champion of the year"), all.year_lines(year_of(When{now()})));
    print_champions(tr("Champions of series"), all.series_lines());
}

}  // namespace

void run(const ShowRecords& command, const Context& context) {
    OpenedHistory history(context, IfMissing::use_stand_in);
    const FamilyRecords all =
        family_records(history.database(), filter_of(command.games, history.database(), context));
    if (context.json) {
        std::cout << records_json(all).dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace)
                  << '\n';
    } else if (all.games.empty()) {
        std::cerr << tr("No finished games match.") << '\n';
    } else {
        print_records(all);
    }
}

}  // namespace ohhell::cli
