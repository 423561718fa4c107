#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "db/formats/sheets/sheet_options.hpp"
#include "db/store/transfer.hpp"

namespace ohhell {

/// Recognises the games of one file among those that the history had before it. A game is known by:
///
/// - its uuid. A sheet has none, so one is made from what the sheet says, the same on every computer.
/// - its fingerprint, a digest of the game as it was first imported. Release 1.0.0 gave sheets random uuids,
///   so this is all that two of its histories have in common.
/// - its origin. A game that was changed on two computers is kept in two versions, and where the fingerprint
///   would be, the later one has the uuid and the fingerprint of the first.
class GameFinder {
public:
    struct Found {
        /// The stored versions of the game, in the order stored. Empty if it is new.
        std::vector<GameIdentity> versions;
        /// What to store it with, if it is new.
        std::string uuid;
        std::string fingerprint;
    };

    explicit GameFinder(std::vector<GameIdentity> stored);

    /// Call this once for each game of the file, in order, with the names as the file has them.
    [[nodiscard]] Found find(const IncomingGame& incoming);

private:
    /// Indexes into `stored_`.
    using Places = std::set<std::size_t>;

    [[nodiscard]] Places with_key(const std::string& key) const;
    /// Finds a sheet that release 1.0.0 read as another time: in another time zone, or a century late.
    [[nodiscard]] Places read_as_another_time(const std::string& play, const When& started,
                                              const std::string& number,
                                              const std::string& origin_uuid) const;

    std::vector<GameIdentity> stored_;
    /// By uuid and by fingerprint, its own and its origin's.
    std::multimap<std::string, std::size_t> by_key_;
    /// The imported games that have a time of day.
    std::multimap<Instant, std::size_t> by_start_;
    /// Those that earlier games of the file have turned out to be, each with the uuid of that game's origin.
    std::map<std::size_t, std::string> found_as_;
    std::map<std::string, int> times_seen_;
};

/// What a second version of this stored game has in place of a fingerprint.
[[nodiscard]] std::string origin_mark(const GameIdentity& first);

/// Whether one time on a sheet gives these two starts, when it is read in two time zones.
[[nodiscard]] bool differ_by_time_zone(const When& one, const When& other);

}  // namespace ohhell
