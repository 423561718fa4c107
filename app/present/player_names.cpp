#include "app/present/player_names.hpp"

#include <algorithm>
#include <cstdint>

#include <set>
#include "model/text.hpp"

namespace ohhell {
namespace {

/// When two players would be called the same, the one with the weaker claim gives way. If the claims are
/// equal, both do.
enum class Claim : std::uint8_t { made_up, chosen, last_resort };

struct Candidate {
    std::string text;
    Claim claim = Claim::made_up;
    std::string key = text::fold(text);
};

/// From the best to the last resort, which is nobody else's last resort.
using Candidates = std::vector<Candidate>;

/// Gives each player their best candidate that nobody else has.
std::vector<std::string> without_collisions(const std::vector<Candidates>& table) {
    std::vector<std::size_t> tried(table.size());
    const auto must_give_way = [&](std::size_t player) {
        const Candidate& own = table[player][tried[player]];
        for (std::size_t other = 0; other < table.size() && own.claim != Claim::last_resort; ++other) {
            const Candidate& theirs = table[other][tried[other]];
            const bool collides = theirs.key == own.key && theirs.claim >= own.claim;
            if (other != player && (collides || table[other].back().key == own.key)) return true;
        }
        return false;
    };
    for (bool settled = false; !settled;) {
        std::vector<std::size_t> next = tried;
        for (std::size_t player = 0; player < table.size(); ++player) {
            if (must_give_way(player)) ++next[player];
        }
        settled = next == tried;
        tried = next;
    }
    std::vector<std::string> names;
    for (std::size_t player = 0; player < table.size(); ++player)
        names.push_back(table[player][tried[player]].text);
    return names;
}

/// Whether the word says nothing without the name after it, as in "Little Eva".
bool only_describes(const std::string& word) {
    static const std::set<std::string> words{
        "little", "big",     "old",   "young", "great",  "mr",    "mrs",    "ms",      "dr",     "klein",
        "kleine", "kleiner", "grote", "petit", "petite", "grand", "grande", "pequeno", "pequena"};
    return words.contains(text::skeleton(word));
}

/// "Aunt", "Aunt W", "Aunt Wi" and so on.
Candidates short_candidates(const Name& name, const std::optional<Name>& chosen) {
    Candidates candidates;
    if (chosen) candidates.push_back({chosen->text(), Claim::chosen});

    const std::string& whole = name.text();
    const std::vector<std::string> words = text::split(whole, ' ');
    if (words.size() > 1 && only_describes(words.front())) candidates.push_back({words[1]});
    std::string begun = words.front();
    const std::vector<std::string> letters = text::characters(whole.substr(begun.size()));
    // To cut off only a letter or two would look like a slip.
    constexpr std::size_t fewest_cut = 3;
    for (std::size_t i = 0; i < letters.size(); ++i) {
        const bool cuts_enough = letters[i] == " " || letters.size() - i >= fewest_cut;
        if (cuts_enough && !begun.ends_with(' ') && !begun.ends_with('-') && !only_describes(begun))
            candidates.push_back({begun});
        begun += letters[i];
    }
    candidates.push_back({whole, Claim::last_resort});
    return candidates;
}

/// "AW", "Wi" and "Wl" for "Aunt Wil", or "An" and "Ae" for "Anne".
Candidates initials_candidates(const std::string& brief, std::size_t seat) {
    const std::vector<std::string> words = text::split(brief, ' ');
    const std::string first = text::capitalised(text::characters(brief).front());
    const std::vector<std::string> last_word = text::characters(text::capitalised(words.back()));
    Candidates candidates;
    if (words.size() > 1) candidates.push_back({first + last_word.front()});
    for (std::size_t i = 1; i < last_word.size(); ++i)
        candidates.push_back({last_word.front() + last_word[i]});
    candidates.push_back({first});
    candidates.push_back({first + std::to_string(seat + 1), Claim::last_resort});
    return candidates;
}

}  // namespace

const std::string& PlayerNames::within(std::size_t letters) const {
    return text::length(whole) <= letters ? whole : brief;
}

std::vector<PlayerNames> table_names(const std::vector<Player>& players,
                                     const std::vector<std::optional<Name>>& short_names) {
    std::vector<Candidates> for_short_names;
    for (std::size_t i = 0; i < players.size(); ++i)
        for_short_names.push_back(
            short_candidates(players[i].name, short_names.empty() ? std::nullopt : short_names.at(i)));
    const std::vector<std::string> brief = without_collisions(for_short_names);

    std::vector<Candidates> for_initials;
    for (std::size_t i = 0; i < players.size(); ++i) for_initials.push_back(initials_candidates(brief[i], i));
    const std::vector<std::string> initials = without_collisions(for_initials);

    std::vector<PlayerNames> names;
    for (std::size_t i = 0; i < players.size(); ++i)
        names.push_back({players[i].name.text(), brief[i], initials[i]});
    return names;
}

Run badge(const std::string& initials, ColourRole fill, double scale) {
    return {.text = ' ' + initials + ' ',
            .colour = ColourRole::white,
            .scale = scale,
            .bold = true,
            .ground = fill};
}

}  // namespace ohhell
