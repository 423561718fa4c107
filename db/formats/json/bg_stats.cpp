#include <nlohmann/json.hpp>

#include "db/formats/json/json_file.hpp"
#include "db/formats/json/json_text.hpp"
#include "model/game/scoreboard.hpp"
#include "model/game/transcript.hpp"
#include "model/guest.hpp"
#include "model/rules/presets.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

using Json = nlohmann::json;

/// Older exports write 0 and 1.
bool is_set(const Json& object, const char* key) {
    return text_at(object, key) == "true" || text_at(object, key) == "1";
}

/// Null unless the game is Oh Hell or a related one.
const Preset* preset_for(const Json& game) {
    // By their numbers at BoardGameGeek.
    static const std::map<std::string, std::string> numbered{
        {"1116", "traditional"}, {"1465", "wizard"}, {"568", "rage"}, {"150145", "skull-king"}};
    if (const auto known = numbered.find(text_at(game, "bggId")); known != numbered.end())
        return find_preset(known->second);
    for (const char* key : {"name", "bggName"}) {
        const std::string name = text::skeleton(text_at(game, key));
        for (const char* other : {"ohhell", "ohheck", "ohdarn", "ohpshaw", "ohwell", "ohshit", "germanbridge",
                                  "upanddowntheriver", "stichansagen", "escalier", "ascenseur"}) {
            if (name == other) return &default_preset();
        }
        for (const Preset& preset : presets()) {
            if (name == text::skeleton(preset.rules.name)) return &preset;
        }
    }
    return nullptr;
}

using Why = sheet_note::PlaySkipped::Why;

/// A score may be written as a sum, such as 20+16+16, and one that is still being added up ends in a sign.
tl::expected<Points, Why> score_in(const Json& result) {
    std::string typed = text::tidy(text_at(result, "score"));
    typed.erase(typed.find_last_not_of("+- ") + 1);
    if (typed.empty()) return tl::unexpected(Why::no_scores);
    if (const auto number = text::whole_number(typed)) {
        if (!limits::within_limit(*number)) return tl::unexpected(Why::score_past_limit);
        return *number;
    }
    const auto sum = typed.find_first_not_of("0123456789+-*() ") == std::string::npos
                         ? Formula::parse(typed)
                         : tl::unexpected(FormulaProblem{});
    if (!sum) return tl::unexpected(Why::unreadable_score);
    const auto points = sum->evaluate({});
    if (!points) return tl::unexpected(Why::score_past_limit);
    return *points;
}

/// A play may have its own way of scoring, in place of its game's.
bool lowest_wins(const Json& play, const Json& game) {
    const std::string own = text_at(play, "scoringSetting");
    if (own == "1" || own == "2") return own == "2";
    return game.contains("highestWins") && !is_set(game, "highestWins");
}

bool is_asked_for(const Json& game, const SheetOptions& options) {
    return std::ranges::any_of(options.game_names, [&](const std::string& name) {
        return text::fold(name) == text::fold(text_at(game, "name")) ||
               text::fold(name) == text::fold(text_at(game, "bggName"));
    });
}

using ById = std::map<std::string, const Json*>;

ById by_id(const Json& list) {
    ById all;
    for (const Json& each : list) all.emplace(text_at(each, "id"), &each);
    return all;
}

void read_play(const Json& play, const Rules& rules, const ById& people, const TakeGame& take,
               FileContents& contents) {
    SheetReport& report = contents.report;
    if (is_set(play, "ignored")) return report.note({0, sheet_note::PlaySkipped{Why::ignored}});
    const Json scores = play.value("playerScores", Json::array());
    std::vector<Json> results(scores.begin(), scores.end());
    const auto seat_of = [](const Json& result) {
        return text::whole_number(text_at(result, "seatOrder")).value_or(0);
    };
    std::ranges::stable_sort(results, {}, seat_of);
    std::vector<Player> players;
    int guests = 0;
    for (const Json& result : results) {
        const auto person = people.find(text_at(result, "playerRefId"));
        if (person == people.end()) return report.note({0, sheet_note::PlaySkipped{Why::bad_table}});
        // BG Stats has one anonymous player, who stands for anybody.
        const auto name = is_set(*person->second, "isAnonymous")
                              ? guest_name(++guests)
                              : Name::parse(text_at(*person->second, "name"));
        const auto score = score_in(result);
        if (!name || !score)
            return report.note({0, sheet_note::PlaySkipped{name ? score.error() : Why::bad_table}});
        players.push_back({*name, *score});
    }
    const auto step = transcribe_totals(players);
    if (!step) return report.note({0, sheet_note::PlaySkipped{Why::bad_table}});

    const std::string typed = text_at(play, "playDate");
    const auto date = parse_date(typed);
    if (!date && !typed.empty()) return report.problem({0, sheet_note::BadDate{date.error(), typed}});
    IncomingGame incoming = incoming_game(rules, *step, date ? std::optional(*date) : std::nullopt);
    incoming.record.uuid = text::fold(text_at(play, "uuid"));
    if (const std::string note = text::shortened(text_at(play, "comments"), limits::note_length);
        text::is_note(note))
        incoming.record.note = note;
    constexpr int a_day = 24 * 60;
    if (const int minutes = text::whole_number(text_at(play, "durationMin")).value_or(0);
        date && minutes > 0 && minutes <= a_day)
        incoming.record.finished =
            Instant{static_cast<std::int64_t>(date->instant) + std::int64_t{60} * minutes};

    const Scoreboard board(incoming.game);
    const bool names_winner =
        std::ranges::any_of(results, [](const Json& result) { return is_set(result, "winner"); });
    const auto disagrees = [&](Participant who) {
        return is_set(results[index_of(who)], "winner") != (board.standing(who).rank == 1);
    };
    if (names_winner && std::ranges::any_of(incoming.game.participants(), disagrees))
        report.note({0, sheet_note::OtherWinner{}});
    while (count_of(contents.players) < guests)
        contents.players.push_back({guest_name(count_of(contents.players) + 1), {}, /*hidden=*/true});
    take(std::move(incoming));
}

}  // namespace

void read_bg_stats(const Json& file, const SheetOptions& options, const TakeGame& take,
                   FileContents& contents) {
    SheetReport& report = contents.report;
    const ById games = by_id(file.at("games"));
    const ById people = by_id(file.at("players"));
    std::map<std::string, int> others;
    int place = 0;
    int ours = 0;
    for (const Json& play : file.at("plays")) {
        report.where = ++place;
        const auto game = games.find(text_at(play, "gameRefId"));
        const Preset* preset = game == games.end() ? nullptr : preset_for(*game->second);
        if (preset == nullptr && game != games.end() && is_asked_for(*game->second, options))
            preset = &default_preset();
        if (preset == nullptr) {
            ++others[game == games.end() ? "?" : text_at(*game->second, "name")];
            continue;
        }
        ++ours;
        Rules rules = preset->rules;
        rules.scoring.lowest_wins = lowest_wins(play, *game->second);
        read_play(play, options.rules.value_or(rules), people, take, contents);
    }
    report.where = {};
    if (ours > 0) report.note({0, sheet_note::TotalsOnly{}});
    if (!contents.players.empty()) report.note({0, sheet_note::GuestsNumbered{}});
    sheet_note::OtherGames skipped;
    for (const auto& [name, plays] : others) {
        skipped.names.push_back(name);
        skipped.plays += plays;
    }
    std::ranges::stable_sort(skipped.names, std::greater{},
                             [&](const std::string& name) { return others.at(name); });
    if (skipped.plays > 0) report.note({0, skipped});
    if (ours == 0) report.problem({0, sheet_note::NoGames{}});
}

}  // namespace ohhell
