// Feeds one reader whatever libFuzzer makes up. It may refuse, but what it accepts must be playable.

#include <zip.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "db/formats/game_file.hpp"
#include "db/formats/json/entry_json.hpp"
#include "db/formats/layouts/layout_toml.hpp"
#include "db/formats/spreadsheets/layout_edit.hpp"
#include "db/system/read_file.hpp"
#include "model/game/dealing.hpp"
#include "model/game/referee.hpp"
#include "model/game/scoreboard.hpp"
#include "model/rules/rules_toml.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

void insist(bool holds) {
    if (!holds) std::abort();
}

FileContents fuzz_games(std::string bytes, const SheetOptions& options = {}) {
    const auto take = [](const IncomingGame& incoming) {
        insist(incoming.record.replayed().game() == incoming.game);
        insist(!Scoreboard(incoming.game).leaders().empty());
        insist(read_stored_rules(write_rules(incoming.game.rules)).has_value());
        for (const TimedEntry& timed : incoming.record.log)
            insist(entry_from_json(entry_to_json(timed.entry)) == timed.entry);
    };
    return read_game_bytes(std::move(bytes), "fuzz", options, take);
}

/// Whatever is recognised can be saved, and whatever the user then does to it can be read with.
void fuzz_sheet(const std::string& text) {
    const FileContents contents = fuzz_games(text, {.keeps_cells = true});
    if (!contents.layout || contents.layout->tables.empty() || contents.worksheets.empty()) return;
    const std::string saved = write_layout(*contents.layout);
    insist(saved.size() > limits::rules_file_bytes || read_layout(saved).value() == *contents.layout);

    const std::vector<GivenRole> roles{
        NoRole{},       Column::player,     Column::cards,   Column::bid,
        Column::tricks, Column::total,      Column::date,    RolesInOneCell{Column::bid, Column::points},
        LineMark::sums, LineMark::new_game, LineMark::entry, LineMark::adjustment};
    std::size_t choices = std::hash<std::string>{}(text);
    const auto choose = [&](std::size_t count) { return std::exchange(choices, choices / count) % count; };
    const Spot first{static_cast<int>(choose(6)), static_cast<int>(choose(6))};
    const CellRange cells{
        first, {first.line + static_cast<int>(choose(2) * 9), first.place + static_cast<int>(choose(2) * 9)}};
    const Layout edited = LayoutEditor(*contents.layout, contents.worksheets.front(), RoundsRun::down)
                              .with_role(cells, roles[choose(roles.size())]);
    fuzz_games(text, {.keep_points = true, .layout = edited});
}

/// The input is a layout, then a line with only a ~, and then a sheet to read with it.
void fuzz_layout(const std::string& input) {
    const std::size_t end = std::min(input.find("\n~\n"), input.size());
    const auto layout = read_layout(as_text(input.substr(0, end), "fuzz"));
    if (!layout) return;
    insist(read_layout(write_layout(*layout)).value() == *layout);
    fuzz_games(input.substr(std::min(end + 3, input.size())), {.layout = *layout, .keeps_cells = true});
}

/// Makes the first move of these that the referee allows.
bool play_one_of(GameLog& log, const std::vector<Move>& moves) {
    return std::ranges::any_of(moves, [&](const Move& move) {
        const auto step = referee(log.game(), move);
        if (step && !step->empty()) log.append(*step);
        return step && !step->empty();
    });
}

/// Whatever the rules, there must be a way on.
void play_some_rounds(const Rules& rules) {
    const auto opening = open_game(rules, {*Name::parse("Ann"), *Name::parse("Ben"), *Name::parse("Cy")}, {});
    if (!opening) return;
    GameLog log(rules, {*opening});
    for (int moves = 0; moves < 30 && !log.game().finished(); ++moves) {
        const RoundNumber number = log.game().current_round().value();
        const Round round = log.game().round(number);
        const Participant who = round.awaited(round.phase()).value();
        std::vector<Move> choices{TookAll{number, who}, CallTrump{number, round.trump.value_or(Trump{})}};
        for (const Hand& hand : round.hands) {
            for (int bid = 0; bid <= round.cards && !hand.bid; ++bid)
                choices.emplace_back(Enter{number, hand.who, Phase::bid, bid});
        }
        if (!rules.calls.empty())
            play_one_of(log, {MakeCall{number, who, rules.calls[0].name, rules.calls[0].values.back()}});
        insist(play_one_of(log, choices) || log.game().round(number) != round);
    }
    insist(!Scoreboard(log.game()).leaders().empty());
}

void fuzz_rules(std::string bytes) {
    const auto written = read_rules(as_text(std::move(bytes), "fuzz"), "Fuzz");
    if (!written) return;
    const auto again = read_stored_rules(write_rules(written->rules));
    insist(again && *again == written->rules);
    play_some_rounds(written->rules);
}

/// The input is a workbook's parts with a | between them, since a fuzzer cannot guess a zip's checksums.
std::string zipped(const std::string& input, const std::vector<const char*>& names) {
    const std::vector<std::string> parts = text::split(input, '|');
    zip_source_t* memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(memory);
    zip_t* archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
    for (std::size_t i = 0; i < std::min(parts.size(), names.size()); ++i) {
        zip_file_add(archive, names.at(i), zip_source_buffer(archive, parts[i].data(), parts[i].size(), 0),
                     0);
        zip_set_file_compression(archive, i, ZIP_CM_STORE, 0);
    }
    zip_close(archive);
    std::string bytes(input.size() + 4096, '\0');
    zip_source_open(memory);
    bytes.resize(static_cast<std::size_t>(zip_source_read(memory, bytes.data(), bytes.size())));
    zip_source_close(memory);
    zip_source_free(memory);
    return bytes;
}

}  // namespace
}  // namespace ohhell

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace ohhell;
    constexpr std::string_view reader = FUZZED_READER;
    const std::string input(data, size);
    try {
        if (reader == "rules") {
            fuzz_rules(input);
        } else if (reader == "xlsx") {
            fuzz_games(zipped(input, {"xl/_rels/workbook.xml.rels", "xl/workbook.xml", "xl/sharedStrings.xml",
                                      "xl/styles.xml", "xl/s.xml"}));
        } else if (reader == "ods") {
            fuzz_games(zipped(input, {"content.xml"}));
        } else if (reader == "layout") {
            fuzz_layout(input);
        } else if (reader == "json" && input.starts_with('{')) {
            fuzz_games(input);
        } else if (reader == "sheet" && !input.starts_with('{')) {
            fuzz_sheet(input);
        }
    } catch (const FileError&) {
        return 0;
    }
    return 0;
}
