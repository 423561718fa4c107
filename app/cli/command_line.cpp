#include "app/cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <functional>
#include <iostream>
#include <memory>
#include <optional>

#include "app/cli/commands.hpp"
#include "app/cli/printable_output.hpp"
#include "app/present/words/error_message.hpp"
#include "app/present/words/language.hpp"
#include "app/present/words/tr.hpp"
#include "app/session/settings.hpp"
#include "db/store/database.hpp"
#include "db/system/atomic_file.hpp"
#include "db/system/paths.hpp"
#include "db/system/places.hpp"
#include "model/text.hpp"

namespace ohhell::cli {
namespace {

constexpr int failure = 1;
constexpr int wrong_usage = 2;

/// CLI11 takes an empty value for none, so `--db "$UNSET"` would use the family's own history.
void require_values(CLI::App& app) {
    for (CLI::Option* option : app.get_options()) {
        if (option->get_expected_min() == 0) continue;
        option->check([](const std::string& value) { return value.empty() ? tr("the value is empty") : ""; });
    }
}

/// CLI11 reads 010 as eight, and 08 as no number.
CLI::Validator decimal() {
    return {[](std::string& value) {
                const auto number = text::whole_number(value);
                if (!number || *number < 0) return tr("{} is not a whole number from 0 up", in_quotes(value));
                value = std::to_string(*number);
                return std::string();
            },
            ""};
}

bool working_folder_is_gone() {
    std::error_code error;
    return std::filesystem::current_path(error).empty() && error == std::errc::no_such_file_or_directory;
}

class CommandLine {
public:
    CommandLine() {
        app_.description(tr(
            "Oh Hell: a score-keeper and referee for the card game. With no command, it opens the window."));
        app_.footer(
            tr("RULES is a preset’s id, the name of a saved rule set, or a .toml file.\n"
               "Exit status: 0 success, 1 refused input or a failure, 2 wrong usage."));
        app_.set_version_flag("--version", "ohhell " OHHELL_VERSION);
        add_common_options(app_);
        add_share_option(app_);
        require_values(app_);
        app_.require_subcommand(0, 1);
        add_commands();
        add_file_commands();
        add_share_option(*app_.get_subcommand("new"));
    }

    int run(int argc, const char* const* argv, const ShowWindow& show_window) {
        try {
            app_.parse(argc, argv);
            if (share_ && !app_.get_subcommands().empty() && !app_.got_subcommand("new"))
                throw CLI::ValidationError("--share", tr("it goes with “new”, or with no command"));
        } catch (const CLI::ParseError& error) {
            return app_.exit(error) == 0 ? 0 : wrong_usage;
        }
        // JSON escapes control characters in its own way.
        std::optional<PrintableOutput> results;
        if (!json_) results.emplace(std::cout);
        const auto history = history_ ? path_from_utf8(*history_) : default_history_file();
        remove_leftovers_of(history);
        chosen_({history, json_, show_window, share_});
        if (!std::cout.flush()) throw Refused(tr("The result could not be written."));
        return 0;
    }

private:
    void add_common_options(CLI::App& app) {
        app.add_option("--db", history_,
                       tr("The history; else $OHHELL_DB, else {}", utf8_of(usual_history_file())))
            ->type_name("FILE");
        app.add_flag("--json", json_, tr("Print JSON instead of a table"));
    }

    void add_share_option(CLI::App& app) {
        const auto take = [this](const std::string& typed) {
            share_ = Endpoint::parse(typed);
            if (!share_)
                throw CLI::ValidationError(
                    "--share",
                    tr("{} is not an address and a port, such as 192.168.1.20:4355", in_quotes(typed)));
        };
        app.add_option_function<std::string>("--share", take,
                                             tr("Share the game with phones, and print the two links"))
            ->type_name("ADDRESS:PORT");
    }

    static void add_file(CLI::App& app, const char* name, std::filesystem::path& file,
                         const std::string& help) {
        const auto take = [&file](const std::string& typed) { file = path_from_utf8(typed); };
        app.add_option_function<std::string>(name, take, help)->type_name("")->required();
    }

    static void add_rules_option(CLI::App& app, std::optional<std::string>& rules, const std::string& help) {
        app.add_option("--rules", rules, help)->type_name("RULES");
    }

    static void add_table_options(CLI::App& app, NewGame& table) {
        app.add_option("--players", table.players, tr("The names, clockwise round the table"))
            ->type_name("A,B,C")
            ->required();
        add_rules_option(app, table.rules, tr("The rules; traditional if not given"));
        app.add_option("--dealer", table.dealer, tr("Who deals first; the last named if not given"))
            ->type_name("NAME");
    }

    template <class Enum>
    static void add_choice(CLI::App& app, const char* name, Enum& chosen,
                           const std::vector<std::pair<std::string, Enum>>& choices,
                           const std::string& help) {
        std::vector<std::string> words;
        for (const auto& choice : choices) words.push_back(choice.first);
        const auto choose = [&chosen, choices](const std::string& word) {
            chosen = std::ranges::find(choices, word, &std::pair<std::string, Enum>::first)->second;
        };
        app.add_option_function<std::string>(name, choose, help)
            ->transform(CLI::IsMember(words, CLI::ignore_case))
            ->type_name("");
    }

    static void add_reading_options(CLI::App& app, ReadingChoice& reading) {
        add_rules_option(app, reading.rules, tr("The rules, in place of any that the sheet names"));
        app.add_flag("--keep-fouls", reading.keep_fouls,
                     tr("Let forbidden bids and miscounts stand, marked"));
        add_choice(app, "--dates", reading.dates,
                   {{"day-first", DateOrder::day_first}, {"month-first", DateOrder::month_first}},
                   tr("How to read 03/04/2026"));
        add_choice(app, "--scores", reading.scores,
                   {{"points", ScoresAre::points},
                    {"totals", ScoresAre::running_totals},
                    {"games", ScoresAre::whole_games}},
                   tr("What the figures are, in a sheet with no tricks"));
        app.add_flag("--keep-points", reading.keep_points,
                     tr("Where the sheet’s points differ from the rules’, keep the sheet’s"));
        const auto add_file = [&app](const std::string& name, std::optional<std::filesystem::path>& file,
                                     const std::string& help) {
            app.add_option_function<std::string>(
                   name, [&file](const std::string& typed) { file = path_from_utf8(typed); }, help)
                ->type_name("FILE");
        };
        add_file("--layout", reading.layout, tr("Read sheets as this file says"));
        add_file("--save-layout", reading.save_layout,
                 tr("Write how the sheet was read to this file, which you can edit"));
        app.add_option("--game-name", reading.game_names,
                       tr("Also take the BG Stats plays logged under this name"))
            ->type_name("NAME")
            ->allow_extra_args(false);
    }

    static void add_paper_option(CLI::App& app, Paper& paper) {
        add_choice(app, "--paper", paper, {{"a4", Paper::a4}, {"letter", Paper::letter}},
                   tr("For a PDF; your country’s if not given"));
    }

    void add_file_commands() {
        add<ImportFiles>("import", tr("Add games to the history"), [](CLI::App& app, ImportFiles& command) {
            const auto take_files = [&command](const std::vector<std::string>& typed) {
                for (const std::string& file : typed) command.files.push_back(path_from_utf8(file));
            };
            app.add_option_function<std::vector<std::string>>(
                   "FILE", take_files, tr("CSV, TSV, xlsx, our JSON or a BG Stats export"))
                ->type_name("")
                ->required();
            add_reading_options(app, command.reading);
            app.add_option("--who", command.who, tr("A name in the files is this player; may be repeated"))
                ->type_name("NAME=PLAYER")
                ->allow_extra_args(false);
            app.add_option("--save-rules", command.save_rules,
                           tr("Save rules that the points show, under this name"))
                ->type_name("NAME");
            app.add_flag("--prefer-file", command.prefer_file,
                         tr("Where a game differs here and in the file, use the file’s version"));
            app.add_flag("--dry-run", command.dry_run, tr("Only say what would happen"));
        });
        add<ExportGames>("export", tr("Write all games, or one, to a file"),
                         [](CLI::App& app, ExportGames& command) {
                             add_file(app, "FILE", command.file,
                                      tr("Its ending says which kind: .csv, .xlsx, .json, .pdf or .png"));
                             app.add_option("--game", command.game, tr("The game’s id, as history lists it"))
                                 ->type_name("ID")
                                 ->transform(decimal());
                             add_paper_option(app, command.paper);
                         });
        add<WriteBlank>("blank", tr("Write a sheet to fill in by hand"),
                        [](CLI::App& app, WriteBlank& command) {
                            add_file(app, "FILE", command.file, tr("The PDF to write"));
                            add_table_options(app, command.table);
                            add_paper_option(app, command.paper);
                        });
        add<MakeBackup>("backup", tr("Copy the history"), [](CLI::App& app, MakeBackup& command) {
            add_file(app, "FILE", command.file, tr("The copy"));
        });
        add<RestoreBackup>("restore", tr("Bring a copy back, and keep what it replaces"),
                           [](CLI::App& app, RestoreBackup& command) {
                               add_file(app, "FILE", command.file, tr("The copy"));
                               app.add_flag("--force", command.force,
                                            tr("Restore it even if it holds damaged games"));
                           });
        add<VerifyHistory>("verify", tr("Check the history, and replay every game"),
                           [](CLI::App& /*app*/, VerifyHistory& /*command*/) {});
    }

    static void add_players_option(CLI::App& app, GameChoice& games) {
        app.add_option("--player", games.players, tr("Only games that this player was in; may be repeated"))
            ->type_name("NAME")
            ->allow_extra_args(false);
    }

    static void add_period_and_rules(CLI::App& app, GameChoice& games) {
        app.add_option("--since", games.since, tr("Only games from this day or year on"))->type_name("DATE");
        app.add_option("--until", games.until, tr("Only games up to this day or year"))->type_name("DATE");
        add_rules_option(app, games.rules, tr("Only games by the rules of this name"));
        app.add_option("--series", games.series, tr("Only the games of this series"))->type_name("NAME");
    }

    template <class Command>
    void add(const char* name, const std::string& help, void (*add_options)(CLI::App&, Command&)) {
        const auto command = std::make_shared<Command>();
        CLI::App& app = *app_.add_subcommand(name, help);
        add_options(app, *command);
        add_common_options(app);
        require_values(app);
        app.callback([this, command] {
            chosen_ = [command](const Context& context) { cli::run(*command, context); };
        });
    }

    void add_commands() {
        add<NewGame>("new", tr("Open the window on a new game"),
                     [](CLI::App& app, NewGame& command) { add_table_options(app, command); });
        add<ExplainRules>(
            "rules", tr("List the rule sets, or explain one"), [](CLI::App& app, ExplainRules& command) {
                app.add_option("RULES", command.rules, tr("The rules to explain"))->type_name("");
                app.add_option("--players", command.players, tr("The size of the table"))
                    ->type_name("N")
                    ->transform(decimal());
            });
        add<ScoreASheet>("score", tr("Referee and score a sheet, storing nothing"),
                         [](CLI::App& app, ScoreASheet& command) {
                             add_file(app, "SHEET", command.sheet,
                                      tr("CSV, TSV, xlsx, our JSON or a BG Stats export"));
                             add_reading_options(app, command.reading);
                         });
        add<ListGames>("history", tr("List games, newest first"), [](CLI::App& app, ListGames& command) {
            GameChoice& games = command.games;
            add_players_option(app, games);
            app.add_option("--winner", games.winner, tr("Only games that this player won"))
                ->type_name("NAME");
            app.add_option(
                   "--search", games.search,
                   tr("Only games with these words in a name, the note, the date, the rules or the series"))
                ->type_name("WORDS");
            app.add_flag("--bin", games.bin, tr("The games that were deleted"));
            add_period_and_rules(app, games);
            app.add_option("--limit", command.limit, tr("At most this many"))
                ->type_name("N")
                ->transform(decimal());
        });
        add<ShowStats>(
            "stats", tr("Print the leaderboard, or one player’s record"),
            [](CLI::App& app, ShowStats& command) {
                app.add_option("--player", command.player, tr("This player’s record"))->type_name("NAME");
                app.add_flag("--hidden", command.hidden, tr("Also list the players who are hidden"));
                add_period_and_rules(app, command.games);
            });
        add<ShowRecords>("records", tr("Print the family’s records and champions"),
                         [](CLI::App& app, ShowRecords& command) {
                             add_players_option(app, command.games);
                             app.add_flag("--hidden")
                                 ->description(tr("Changes nothing: hidden players keep their records"));
                             add_period_and_rules(app, command.games);
                         });
        add<ShowGame>("show", tr("Print one game’s sheet"), [](CLI::App& app, ShowGame& command) {
            app.add_option("ID", command.id, tr("The game’s id, as history lists it"))
                ->type_name("")
                ->transform(decimal())
                ->required();
        });
        add<JudgeTrick>("trick", tr("Say who wins a trick"), [](CLI::App& app, JudgeTrick& command) {
            app.add_option("CARD", command.cards, tr("The cards in the order played: 7S 10H QD AC"))
                ->type_name("")
                ->required();
            app.add_option("--trump", command.trump, tr("spades, hearts, diamonds, clubs or none"))
                ->type_name("SUIT")
                ->required();
            app.add_option("--decks", command.decks, tr("How many decks are in play; one if not given"))
                ->type_name("N")
                ->transform(decimal());
            app.add_option("--holding", command.holding,
                           tr("The next player’s cards: say which may be played"))
                ->type_name("CARDS");
        });
    }

    CLI::App app_{"", "ohhell"};
    std::optional<std::string> history_;
    bool json_ = false;
    std::optional<Endpoint> share_;
    std::function<void(const Context&)> chosen_ = [](const Context& context) {
        cli::run(OpenWindow{}, context);
    };
};

}  // namespace

int run_command_line(int argc, const char* const* argv, const ShowWindow& show_window) {
    use_language(load_settings().language);
    const PrintableOutput messages(std::cerr);
    try {
        return CommandLine().run(argc, argv, show_window);
    } catch (const Refused& refused) {
        std::cerr << refused.what() << '\n';
    } catch (const CannotShare& error) {
        std::cerr << error.what() << '\n';
    } catch (const std::filesystem::filesystem_error&) {
        if (!working_folder_is_gone()) std::cerr << message_for(std::current_exception()).text() << '\n';
    } catch (const std::exception&) {
        std::cerr << message_for(std::current_exception()).text() << '\n';
    }
    if (working_folder_is_gone())
        std::cerr << tr("The current folder has been deleted. Change to another, and try again.") << '\n';
    return failure;
}

}  // namespace ohhell::cli
