#include "tests/histories/histories.hpp"

#include <algorithm>
#include <random>

#include "db/store/game_writes.hpp"
#include "db/system/clock.hpp"
#include "model/game/dealing.hpp"
#include "model/game/referee.hpp"
#include "model/rules/presets.hpp"

namespace ohhell::test {

std::vector<TimedEntry> traditional_log(unsigned seed) {
    return played_log(default_preset().rules, seed);
}

std::vector<TimedEntry> played_log(const Rules& rules, unsigned seed) {
    std::mt19937 chance(seed);
    const auto up_to = [&](int most) { return std::uniform_int_distribution(0, most)(chance); };
    std::vector<Name> family;
    for (const char* name : {"Ann", "Ben", "Cy", "Dee", "Eli", "Fay"})
        family.push_back(Name::parse(name).value());
    std::ranges::shuffle(family, chance);
    family.erase(family.begin() + 4, family.end());

    std::vector<TimedEntry> log{{now(), open_game(rules, family, participant_at(3)).value()}};
    GameLog played(rules, {log.front().entry});
    const auto enter = [&](const Enter& entry) {
        log.push_back({now(), referee(played.game(), entry).value()});
        played.append(log.back().entry);
    };
    while (const auto number = played.game().current_round()) {
        const Round round = played.game().round(*number);
        std::vector<int> tricks(round.hands.size());
        for (int card = 0; card < round.cards; ++card) ++tricks[static_cast<std::size_t>(up_to(3))];
        for (std::size_t i = 0; i < tricks.size(); ++i) {
            int bid = up_to(2) > 0 ? tricks[i] : std::clamp(tricks[i] + 2 * up_to(1) - 1, 0, round.cards);
            if (bid == forbidden_bid(rules, played.game().round(*number))) bid += bid == 0 ? 1 : -1;
            while (!referee(played.game(), Enter{*number, round.hands[i].who, Phase::bid, bid}))
                bid = (bid + 1) % (round.cards + 1);
            enter({*number, round.hands[i].who, Phase::bid, bid});
        }
        for (std::size_t i = 0; i < tricks.size(); ++i)
            enter({*number, round.hands[i].who, Phase::tricks, tricks[i]});
    }
    return log;
}

std::vector<std::string> keys_for(const std::vector<TimedEntry>& log) {
    std::vector<std::string> keys;
    for (const TimedEntry& timed : log) {
        if (const auto* entry = std::get<Step>(timed.entry).find<Enter>())
            keys.push_back(entry->number == 10 ? "+0" : std::to_string(entry->number));
    }
    return keys;
}

std::filesystem::path Histories::of(int games) {
    auto file = folder_ / (std::to_string(games) + ".db");
    if (exists(file)) return file;
    constexpr std::int64_t twenty_years = std::int64_t{20} * 365 * 24 * 60 * 60;
    constexpr unsigned different_games = 500;
    std::vector<std::vector<TimedEntry>> logs;
    Database history(file);
    history.writing([&] {
        for (int i = 0; i < games; ++i) {
            const unsigned seed = static_cast<unsigned>(i) % different_games;
            if (seed == logs.size()) logs.push_back(traditional_log(seed));
            const Instant at{static_cast<std::int64_t>(now()) - twenty_years + twenty_years * i / games};
            add_game(history, {default_preset().rules, logs[seed], When{at}});
        }
    });
    return file;
}

SavedGame start_playing(Database& history, const std::vector<TimedEntry>& log, std::size_t entries,
                        const Rules& rules) {
    SavedGame saved = start_game(history, rules, std::get<Step>(log.front().entry), now());
    for (std::size_t i = 1; i <= entries; ++i) append_entry(history, saved, log.at(i).entry, now());
    return saved;
}

}  // namespace ohhell::test
