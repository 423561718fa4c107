#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace ohhell {

/// A player's calls or tallies, by name. One that is not there is 0.
using NamedNumbers = std::map<std::string, int, std::less<>>;

[[nodiscard]] inline int number_named(const NamedNumbers& numbers, std::string_view name) {
    const auto found = numbers.find(name);
    return found == numbers.end() ? 0 : found->second;
}

/// What a formula may know about one player's hand. Whatever is left empty is not known.
struct Situation {
    using Value = std::optional<int>;

    Value bid{}, tricks{}, cards{}, round{}, players{};
    Value bonus{}, points{};
    Value dealer{}, first{}, last{};
    Value bids{}, high_bid{}, makers{}, part_ends{}, most{};
    Value total{}, place{}, behind{}, ahead{}, all_totals{};
    /// The player was not asked to bid. `bid` is then 0, but they neither make it nor are off.
    bool has_no_bid = false;

    // These are borrowed, so a Situation must not outlive the round that it describes.

    /// As suit_word() spells it.
    const std::string* trump = nullptr;
    const NamedNumbers* calls = nullptr;
    /// Without them, only the calls that are listed are known.
    const NamedNumbers* tallies = nullptr;

    [[nodiscard]] Value made() const;
    [[nodiscard]] Value off() const;
    /// A call or a tally.
    [[nodiscard]] Value own(std::string_view name) const;
};

/// When a formula is worked out. That decides which names it may use.
enum class Moment : std::uint8_t {
    /// The players have sat down.
    seating,
    /// The rounds are being planned.
    planning,
    /// The cards are dealt, and nobody has bid.
    deal,
    bid,
    /// The tricks are counted.
    tricks,
    /// The hand has points.
    points,
    /// Between rounds, where there are only standings.
    ranking,
};

/// A name that every formula knows.
struct BuiltInName {
    std::string_view name;
    Moment known_from;
    /// Null for `trump`, which is no number.
    Situation::Value (*value)(const Situation&);
    bool is_known_in_ranking = false;

    [[nodiscard]] bool is_known_at(Moment moment) const;
};

[[nodiscard]] std::span<const BuiltInName> built_in_names();
/// Null if there is none of that name.
[[nodiscard]] const BuiltInName* find_built_in(std::string_view name);

/// A suit's name in the form in which a formula compares it.
[[nodiscard]] std::string suit_word(std::string_view name);

}  // namespace ohhell
