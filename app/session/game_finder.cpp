#include "app/session/game_finder.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/uuid_io.hpp>
#include <cstdint>
#include <cstdlib>
#include <ctime>
#include <optional>
#include <string_view>
#include <utility>

#include "db/system/clock.hpp"

namespace ohhell {
namespace {

/// From UTC−12 to UTC+14.
constexpr std::int64_t widest_zone_gap = std::int64_t{26} * 60 * 60;
constexpr std::string_view origin_prefix = "version of ";

/// Who played what. The rules and the seats are left out, because reading the file with other options may
/// change them. Released histories hold digests of the start followed by this text, so it must never change.
std::string play_text(const Game& game) {
    std::vector<std::string> players;
    for (const Participant who : game.participants()) {
        std::string& own = players.emplace_back(game.player(who).name.key() + '\n' +
                                                std::to_string(game.player(who).starting_score));
        for (const Round& round : game.rounds) {
            const Hand* hand = round.hand_of(who);
            for (const Phase phase : {Phase::bid, Phase::tricks})
                own += static_cast<char>('a' + (hand != nullptr ? (*hand)[phase].value_or(-1) : -2));
        }
    }
    std::ranges::sort(players);
    std::string all;
    for (const std::string& own : players) all += '\n' + own;
    return all;
}

std::string digest_of(const std::string& text) {
    return to_string(boost::uuids::name_generator_sha1(boost::uuids::ns::oid())(text));
}

/// The start as a sheet has it, with no time zone. Histories hold digests of this too.
std::string written_start(const std::optional<When>& started) {
    if (!started) return "";
    if (started->precision != When::Precision::second) return started->iso();
    const std::tm clock = calendar_time(*started);
    return fmt::format("{} {}:{}:{}", local_day(*started).iso(), clock.tm_hour, clock.tm_min, clock.tm_sec);
}

/// Whether the uuid is of version 4, and so was not made from a sheet's contents.
bool is_random(const std::string& uuid) {
    constexpr std::size_t version_digit = 14;
    return uuid.size() > version_digit && uuid[version_digit] == '4';
}

/// A year may be that of a day, and an unknown date may be any.
bool are_different_days(const When& one, const std::optional<When>& other) {
    return other && !one.iso().starts_with(other->iso()) && !other->iso().starts_with(one.iso());
}

struct Origin {
    std::string uuid;
    std::string fingerprint;
};

/// A game that is not a second version is its own origin.
Origin origin_of(const std::string& uuid, const std::string& fingerprint) {
    const std::size_t gap = fingerprint.rfind(' ');
    if (!fingerprint.starts_with(origin_prefix) || gap < origin_prefix.size()) return {uuid, fingerprint};
    return {fingerprint.substr(origin_prefix.size(), gap - origin_prefix.size()),
            fingerprint.substr(gap + 1)};
}

/// The game as its first entry has it, if that holds any play. Otherwise it was begun in the program.
std::optional<Game> as_first_written(const IncomingGame& incoming) {
    const GameRecord& record = incoming.record;
    Game first =
        record.log.size() == 1 ? incoming.game : GameLog(record.rules, {record.log.front().entry}).game();
    if (!first.finished() && std::ranges::none_of(first.rounds, &Round::begun)) return std::nullopt;
    return first;
}

}  // namespace

GameFinder::GameFinder(std::vector<GameIdentity> stored) : stored_(std::move(stored)) {
    for (std::size_t i = 0; i < stored_.size(); ++i) {
        const GameIdentity& game = stored_[i];
        const Origin origin = origin_of(game.uuid, game.fingerprint);
        by_key_.emplace(game.uuid, i);
        if (origin.uuid != game.uuid) by_key_.emplace(origin.uuid, i);
        if (origin.fingerprint.empty()) continue;
        by_key_.emplace(origin.fingerprint, i);
        if (game.started && game.started->precision == When::Precision::second)
            by_start_.emplace(game.started->instant, i);
    }
}

GameFinder::Places GameFinder::with_key(const std::string& key) const {
    Places places;
    for (auto [each, end] = by_key_.equal_range(key); each != end; ++each) places.insert(each->second);
    return places;
}

GameFinder::Places GameFinder::read_as_another_time(const std::string& play, const When& started,
                                                    const std::string& number,
                                                    const std::string& origin_uuid) const {
    std::set<std::string> starts;
    // Release 1.0.0 took a year of two digits up to 68 to be in this century.
    if (const std::string iso = started.iso(); iso.starts_with("19") && iso < "1969")
        starts.insert("20" + iso.substr(2));
    const auto seconds = static_cast<std::int64_t>(started.instant);
    const auto end = by_start_.upper_bound(Instant{seconds + widest_zone_gap});
    for (auto near = by_start_.lower_bound(Instant{seconds - widest_zone_gap}); near != end; ++near) {
        const bool either_is_random = is_random(origin_uuid) || is_random(stored_[near->second].uuid);
        if (either_is_random && differ_by_time_zone(started, When{near->first}))
            starts.insert(When{near->first}.iso());
    }
    for (const std::string& start : starts) {
        Places places = with_key(digest_of(start + play) + number);
        // Two games of one evening may have gone exactly alike.
        std::erase_if(places, [&](std::size_t place) {
            return found_as_.contains(place) && found_as_.at(place) != origin_uuid;
        });
        if (!places.empty()) return places;
    }
    return {};
}

GameFinder::Found GameFinder::find(const IncomingGame& incoming) {
    const GameRecord& record = incoming.record;
    const std::string play = play_text(incoming.game);
    // A file may be renamed, and release 1.0.0 took no date from a title.
    const bool has_own_date = record.started && !incoming.date_source;
    const std::string digest = digest_of((has_own_date ? record.started->iso() : "") + play);
    // Two games in one file may have gone exactly alike, so they are also numbered.
    const std::string number = '/' + std::to_string(++times_seen_[digest]);
    const bool has_uuid = !record.uuid.empty();
    Found found{{},
                has_uuid ? record.uuid : digest_of("sheet " + written_start(record.started) + play + number),
                record.fingerprint.value_or(digest + number)};

    const Origin origin = origin_of(found.uuid, found.fingerprint);
    Places places = with_key(found.uuid);
    places.merge(with_key(origin.uuid));
    const std::optional<Game> written = as_first_written(incoming);
    const bool has_own_fingerprint = !has_uuid || record.fingerprint.has_value();
    // A play from BG Stats has only totals, and two plays can end alike. Its uuid alone says which it is.
    const bool known_by_uuid_alone =
        !has_own_fingerprint && incoming.game.totals_only() && is_random(found.uuid);
    if (!has_uuid || (written && !known_by_uuid_alone)) {
        Places alike = with_key(origin.fingerprint);
        // Where uuids were made from sheets, they tell games apart better than a fingerprint that is read in
        // another time zone, or worked out from a spreadsheet export.
        const bool uuids_decide = !is_random(origin.uuid) && (!places.empty() || !has_own_fingerprint);
        std::erase_if(alike, [&](std::size_t place) {
            const GameIdentity& game = stored_[place];
            if (incoming.date_source && are_different_days(record.started.value(), game.started)) return true;
            return uuids_decide && !is_random(origin_of(game.uuid, game.fingerprint).uuid);
        });
        places.merge(alike);
    }
    if (places.empty() && written && has_own_fingerprint && record.started) {
        const std::size_t slash = origin.fingerprint.rfind('/');
        places = read_as_another_time(play_text(*written), *record.started,
                                      slash == std::string::npos ? number : origin.fingerprint.substr(slash),
                                      origin.uuid);
    }

    for (const std::size_t place : places) {
        found.versions.push_back(stored_[place]);
        found_as_.emplace(place, origin.uuid);
    }
    return found;
}

std::string origin_mark(const GameIdentity& first) {
    const Origin origin = origin_of(first.uuid, first.fingerprint);
    return fmt::format("{}{} {}", origin_prefix, origin.uuid, origin.fingerprint);
}

bool differ_by_time_zone(const When& one, const When& other) {
    constexpr std::int64_t quarter_of_an_hour = std::int64_t{15} * 60;
    const std::int64_t gap = std::abs(seconds_between(one.instant, other.instant));
    return one.precision == When::Precision::second && other.precision == When::Precision::second &&
           gap <= widest_zone_gap && gap % quarter_of_an_hour == 0;
}

}  // namespace ohhell
