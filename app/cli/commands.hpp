#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "app/cli/open_window.hpp"
#include "app/draw/pdf.hpp"
#include "db/formats/sheets/sheet_options.hpp"

namespace ohhell::cli {

/// What every command is given.
struct Context {
    std::filesystem::path history;
    bool json = false;
    ShowWindow show_window{};
    /// Where the window shares its game with phones.
    std::optional<Endpoint> share{};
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
/// The game that these options would start, which the rules are known to allow. Throws Refused.
[[nodiscard]] GameSetup setup_of(const NewGame& command, const Context& context);

struct ExplainRules {
    std::optional<std::string> rules;
    std::optional<int> players;
};
void run(const ExplainRules& command, const Context& context);

/// How to read a file of games, as typed.
struct ReadingChoice {
    std::optional<std::string> rules;
    bool keep_fouls = false;
    DateOrder dates = DateOrder::unknown;
    ScoresAre scores = ScoresAre::unknown;
    bool keep_points = false;
    std::optional<std::filesystem::path> layout;
    std::optional<std::filesystem::path> save_layout;
    std::vector<std::string> game_names;
};

struct ImportFiles {
    std::vector<std::filesystem::path> files;
    ReadingChoice reading;
    /// Each is NAME=PLAYER.
    std::vector<std::string> who;
    std::optional<std::string> save_rules;
    bool dry_run = false;
    bool prefer_file = false;
};
void run(const ImportFiles& command, const Context& context);

struct ExportGames {
    std::filesystem::path file;
    std::optional<std::int64_t> game;
    Paper paper = usual_paper();
};
void run(const ExportGames& command, const Context& context);

struct WriteBlank {
    std::filesystem::path file;
    NewGame table;
    Paper paper = usual_paper();
};
void run(const WriteBlank& command, const Context& context);

struct MakeBackup {
    std::filesystem::path file;
};
void run(const MakeBackup& command, const Context& context);

struct RestoreBackup {
    std::filesystem::path file;
    bool force = false;
};
void run(const RestoreBackup& command, const Context& context);

struct VerifyHistory {};
void run(const VerifyHistory& command, const Context& context);

struct ScoreASheet {
    std::filesystem::path sheet;
    ReadingChoice reading;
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

struct ShowRecords {
    GameChoice games;
};
void run(const ShowRecords& command, const Context& context);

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
