#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "db/formats/json/entry_json.hpp"
#include "db/formats/json/games_json.hpp"
#include "db/formats/json/json_file.hpp"
#include "db/formats/json/json_text.hpp"
#include "db/formats/sheets/sheet_export.hpp"
#include "db/formats/sheets/table_games.hpp"
#include "db/system/clock.hpp"
#include "model/game/referee.hpp"
#include "model/game/scoreboard.hpp"
#include "model/rules/presets.hpp"
#include "model/rules/rules_toml.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

using Json = nlohmann::json;

std::optional<When> date_at(const Json& game, const char* key) {
    const std::string typed = text_at(game, key);
    if (typed.empty()) return std::nullopt;
    const auto when = parse_date(typed);
    if (!when) throw DamagedLog("a date that is none");
    return *when;
}

std::optional<Series> series_in(const Json& game) {
    const Json series = game.value("series", Json());
    if (series.is_null()) return std::nullopt;
    const auto name = Name::parse(text_at(series, "name"));
    if (!name) throw DamagedLog("not a name");
    const auto length = text::whole_number(text_at(series, "length"));
    return Series{name->text(), text_at(series, "by") == "points" ? Series::By::points : Series::By::wins,
                  length > 0 ? length : std::nullopt, series.value("closed", false)};
}

void require_allowed(const Game& table, RoundNumber number, const Round& round) {
    if (!refusals_of_contents(table, {number, round, true}, false).empty())
        throw DamagedLog("a round that its rules do not allow");
}

void require_allowed(const Game& table, const Step& step) {
    for (const Fact& fact : step.facts) {
        if (const auto* written = std::get_if<RoundWritten>(&fact))
            require_allowed(table, written->round, written->contents);
        const auto* planned = std::get_if<Planned>(&fact);
        for (std::size_t i = 0; planned != nullptr && i < planned->rounds.size(); ++i)
            require_allowed(table, round_at(index_of(planned->first) + i), planned->rounds[i]);
    }
}

/// Our referee has never seen a log that comes from a file. So check every round that it ever held, by the
/// rules that were then in force, because an undo could bring any of them back.
void require_playable(const GameRecord& record) {
    Game table{record.rules};
    table.players.resize(limits::max_players, {*Name::parse("?")});
    // Following the game step by step is slow, and needed only once its rules have changed.
    std::optional<GameLog> followed;
    for (auto timed = record.log.begin(); timed != record.log.end(); ++timed) {
        const auto* step = std::get_if<Step>(&timed->entry);
        const bool changes_rules = step != nullptr && step->find<ChangeRules>() != nullptr;
        if (followed) {
            followed->append(timed->entry);
        } else if (changes_rules) {
            followed = GameRecord{record.rules, {record.log.begin(), timed + 1}}.replayed();
        }
        if (followed) table.rules = followed->game().rules;
        if (changes_rules) {
            require_allowed(table,
                            {MoveKind::change_rules, {Planned{round_at(0), followed.value().game().rounds}}});
        } else if (step != nullptr) {
            require_allowed(table, *step);
        }
    }
}

IncomingGame game_from_log(const Json& game) {
    const std::string toml =
        text_at(game, game.contains("first_rules_toml") ? "first_rules_toml" : "rules_toml");
    if (toml.empty()) throw DamagedLog("rules that cannot be read");
    GameRecord record{rules_from_stored(toml),
                      {},
                      date_at(game, "started"),
                      text::fold(text_at(game, "uuid")),
                      text::tidy(text_at(game, "rules")),
                      text_at(game, "note")};
    if (const auto ended = date_at(game, "ended")) record.finished = ended->instant;
    for (const Json& timed : game.at("log")) {
        const bool is_time = timed.at(0).is_number_integer() && is_on_calendar(timed.at(0).get<Instant>());
        if (!is_time) throw DamagedLog("a date that is none");
        record.log.push_back({timed.at(0).get<Instant>(), entry_from_tree(timed.at(1))});
    }
    if (!text::is_note(record.note)) throw DamagedLog("not a note");
    require_playable(record);
    Game played = record.replayed().game();
    for (const Player& player : played.players) {
        if (std::ranges::count(played.players, player.name, &Player::name) > 1)
            throw DamagedLog("a table of unknown or repeated players");
    }
    return {std::move(record), std::move(played)};
}

/// Turns a game without a log, as `show` and `score` print them, into the rows of a sheet.
class JsonRows {
public:
    JsonRows(const Json& game, const SheetOptions& options, CellPool& pool)
        : game_(game), players_(game.at("players")), pool_(pool) {
        const std::string rules = text_at(game, "rules");
        const bool known =
            find_preset(rules) != nullptr || (options.find_saved_rules && options.find_saved_rules(rules));
        put(common_, Column::rules, known ? rules : "");
        put(common_, Column::date, text_at(game, "started"));
        for (const Column column : {Column::uuid, Column::note, Column::rules_toml})
            put(common_, column, text_at(game, std::string(name_of(column)).c_str()));
        common_.is_exported = !common_[Column::uuid].blank;
    }

    SheetTable table() {
        const Json rounds = game_.value("rounds", Json::array());
        if (count_of(players_) > limits::max_players || count_of(rounds) > limits::max_rounds)
            throw DamagedLog("too many players or rounds");
        std::vector<std::int64_t> starts;
        for (const Json& player : players_)
            starts.push_back(text::whole_number(text_at(player, "total")).value_or(0));
        for (std::size_t i = 0; i < rounds.size(); ++i) {
            for (std::size_t who = 0; who < players_.size(); ++who)
                starts[who] -= add_hand(rounds.at(i), i, who);
        }
        for (std::size_t who = 0; who < players_.size(); ++who) {
            SheetRow row = row_for(who);
            put(row, Column::status, "start");
            put(row, Column::total,
                text_at(players_.at(who), "total").empty() ? "" : std::to_string(starts[who]));
            table_.rows.push_back(row);
        }
        return std::move(table_);
    }

private:
    void put(SheetRow& row, Column column, const std::string& text) {
        // The pool removes the apostrophe with which an export guards a cell, so a real one needs a guard.
        row.set(column, pool_(text.starts_with('\'') ? '\'' + text : text, column));
    }

    SheetRow row_for(std::size_t who) {
        SheetRow row = common_;
        put(row, Column::player, text_at(players_.at(who), "name"));
        put(row, Column::seat, std::to_string(who));
        return row;
    }

    /// Returns the hand's points.
    int add_hand(const Json& round, std::size_t index, std::size_t who) {
        const auto own = [&](const char* key) {
            return !round.contains(key) || round.at(key).at(who).is_null() ? ""
                                                                           : round.at(key).at(who).dump();
        };
        const auto is_scored = [](const Json& points) { return !points.is_null(); };
        const bool closed = std::ranges::any_of(round.value("points", Json::array()), is_scored);
        if (closed && own("bids").empty() && own("tricks").empty()) return 0;
        SheetRow row = row_for(who);
        put(row, Column::round, std::to_string(index + 1));
        for (const Column column : {Column::cards, Column::dealer, Column::trump, Column::foul})
            put(row, column, text_at(round, std::string(name_of(column)).c_str()));
        put(row, Column::bid, own("bids"));
        put(row, Column::tricks, own("tricks"));
        put(row, Column::points, own("points"));
        if (!closed && round.contains("points"))
            put(row, Column::status, game_.value("finished", false) ? "unplayed" : "open");
        if (closed && own("bids").empty()) put(row, Column::status, no_bid_status);
        add_house_rules(row, round, who);
        table_.rows.push_back(row);
        return row[Column::points].number.value_or(0);
    }

    void add_house_rules(SheetRow& row, const Json& round, std::size_t who) {
        const auto add = [&](const std::string& heading, const std::string& cell) {
            if (!cell.empty())
                row.others.push_back({&pool_(text::skeleton(heading)), &pool_(guarded_text(cell))});
        };
        for (const char* key : {first_heading, part_heading, part_ends_heading})
            add(key, text_at(round, key));
        if (round.contains(turn_heading)) add(turn_heading, round.at(turn_heading).at(who).dump());
        if (!round.contains("calls")) return;
        for (const auto& [name, values] : round.at("calls").items()) add(name, values.at(who).dump());
    }

    const Json& game_;
    const Json& players_;
    CellPool& pool_;
    SheetRow common_;
    SheetTable table_;
};

/// The game with its one step changed by `change`.
template <class Change>
IncomingGame with_changed_record(IncomingGame incoming, const Change& change) {
    change(incoming.record.rules, std::get<Step>(incoming.record.log.front().entry));
    incoming.game = incoming.record.replayed().game();
    return incoming;
}

/// `show` prints neither house rules nor bonuses and penalties, only the points that came of them. So
/// whatever the rules do not explain becomes an adjustment.
IncomingGame with_points_as_written(const IncomingGame& incoming, const Json& game) {
    const Scoreboard board(incoming.game);
    const auto adjust = [&](Round& round, std::size_t index) {
        const Json points = game.at("rounds").at(index).value("points", Json::array());
        for (Hand& hand : round.hands) {
            const auto& score = board.score(round_at(index), hand.who);
            if (!score || index_of(hand.who) >= points.size()) continue;
            const auto written = text::whole_number(points.at(index_of(hand.who)).dump());
            if (!written) continue;
            const std::int64_t adjustment = std::int64_t{hand.adjustment} + *written - score->points;
            if (std::abs(adjustment) > limits::max_points) throw DamagedLog("points past the limit");
            hand.adjustment = static_cast<Points>(adjustment);
        }
    };
    return with_changed_record(incoming, [&](Rules& /*rules*/, Step& step) {
        for (Fact& fact : step.facts) {
            auto* planned = std::get_if<Planned>(&fact);
            for (std::size_t i = 0; planned != nullptr && i < planned->rounds.size(); ++i)
                adjust(planned->rounds[i], i);
        }
    });
}

int written_rank(const Json& game, Participant who) {
    return text::whole_number(text_at(game.at("players").at(index_of(who)), "rank")).value_or(0);
}

bool has_ranks_as_written(const Game& played, const Json& game) {
    const Scoreboard board(played);
    return std::ranges::all_of(played.participants(), [&](Participant who) {
        return board.standing(who).rank == written_rank(game, who);
    });
}

/// Those who played the last round, or rank no lower than somebody who did.
std::vector<Participant> still_at_table(const Game& played, const Json& game) {
    int lowest = 0;
    for (const Hand& hand : played.rounds.back().hands)
        lowest = std::max(lowest, written_rank(game, hand.who));
    std::vector<Participant> seats = played.seats;
    std::erase_if(seats, [&](Participant who) { return written_rank(game, who) > lowest; });
    return seats;
}

/// Only the ranks show that somebody left, or that under house rules the lowest total wins. If neither
/// explains them, the game stays as it is.
IncomingGame with_ranks_as_written(const IncomingGame& incoming, const Json& game) {
    if (incoming.game.totals_only() || has_ranks_as_written(incoming.game, game)) return incoming;
    const bool is_inferred =
        text_at(game, "rules_toml").empty() && find_preset(text_at(game, "rules")) == nullptr;
    for (const bool lowest_wins : {incoming.game.rules.scoring.lowest_wins, is_inferred}) {
        IncomingGame tried = with_changed_record(incoming, [&](Rules& rules, Step& step) {
            rules.scoring.lowest_wins = lowest_wins;
            for (Fact& fact : step.facts) {
                if (auto* seated = std::get_if<Seated>(&fact))
                    seated->clockwise = still_at_table(incoming.game, game);
            }
        });
        if (has_ranks_as_written(tried.game, game)) return tried;
    }
    return incoming;
}

/// Adds what was found in one game to the file's report.
void add_to_report(SheetReport found, bool points_stand, SheetReport& report) {
    report.problem_count += found.problem_count - count_of(found.problems);
    for (SheetNote& problem : found.problems) {
        problem.rows.clear();
        report.problem(std::move(problem));
    }
    for (SheetNote& note : found.notes) {
        if (!points_stand || !std::holds_alternative<sheet_note::ScoreDiffers>(note.what))
            report.note(std::move(note));
    }
}

}  // namespace

void read_json_game(const Json& game, bool binned, const SheetOptions& options, const TakeGame& take,
                    SheetReport& report) {
    const TakeGame finish = [&](IncomingGame incoming) {
        incoming.record.binned = binned;
        if (game.contains("fingerprint")) incoming.record.fingerprint = text_at(game, "fingerprint");
        incoming.series = series_in(game);
        take(std::move(incoming));
    };
    if (game.contains("log") && !options.rules) {
        IncomingGame incoming = game_from_log(game);
        const Json played = play_json(incoming.game);
        if (played.at("players") == game.at("players") && played.at("rounds") == game.at("rounds"))
            return finish(std::move(incoming));
        report.note({0, sheet_note::LogSetAside{}});
    }
    // Corrections refer to rows by number. Here each game numbers its rows from 0, so they cannot be applied.
    SheetOptions uncorrected = options;
    uncorrected.corrections.clear();
    // Not if other rules were asked for, nor in an export whose rounds were edited after they were scored.
    const bool points_stand = !options.rules && !game.contains("log");
    const TakeGame finish_rows = [&](IncomingGame incoming) {
        if (points_stand) incoming = with_ranks_as_written(with_points_as_written(incoming, game), game);
        finish(std::move(incoming));
    };
    SheetReport found;
    TableGames games(uncorrected);
    SheetTable table = JsonRows(game, options, games.pool()).table();
    if (table.rows.empty()) found.problem({0, sheet_note::Refused{refusal::TableSize{0}, {}}});
    games.prepare(table);
    games.read(table, finish_rows, found);
    add_to_report(std::move(found), points_stand, report);
}

}  // namespace ohhell
