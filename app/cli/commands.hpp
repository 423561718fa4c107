#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace ohhell::cli {

/// What every command is given.
struct Context {
    std::filesystem::path history;
    bool json = false;
};

/// Input that a command will not take. what() is the message for the user.
struct Refused : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// A command prints its result, or throws Refused, StoreError or FileError.

struct OpenWindow {};
void run(const OpenWindow& command, const Context& context);

struct NewGame {
    std::string players;
    std::optional<std::string> rules;
    std::optional<std::string> dealer;
};
void run(const NewGame& command, const Context& context);

struct ExplainRules {
    std::optional<std::string> rules;
    std::optional<int> players;
};
void run(const ExplainRules& command, const Context& context);

struct ScoreASheet {
    std::string sheet;
    std::optional<std::string> rules;
    bool keep_fouls = false;
};
void run(const ScoreASheet& command, const Context& context);

/// Which games a command is about, as typed.
struct GameChoice {
    std::vector<std::string> players;
    std::optional<std::string> since;
    std::optional<std::string> until;
    std::optional<std::string> rules;
    std::optional<std::string> series;
    std::optional<std::string> winner;
    std::string search;
    bool bin = false;
};

struct ShowStats {
    GameChoice games;
    std::optional<std::string> player;
    bool hidden = false;
};
void run(const ShowStats& command, const Context& context);

struct ListGames {
    GameChoice games;
    std::optional<int> limit;
};
void run(const ListGames& command, const Context& context);

struct ShowGame {
    std::int64_t id = 0;
};
void run(const ShowGame& command, const Context& context);

struct JudgeTrick {
    std::string trump;
    std::vector<std::string> cards;
    int decks = 1;
    std::optional<std::string> holding;
};
void run(const JudgeTrick& command, const Context& context);

}  // namespace ohhell::cli
