#include "app/present/import_summary.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "app/present/player_names.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/layout_words.hpp"
#include "app/present/words/rules_words.hpp"
#include "app/present/words/tr.hpp"
#include "db/store/players.hpp"

namespace ohhell {
namespace {

/// By Name::key(). New players have the colours that fewest others have, as they will once they are stored.
std::map<std::string, PlayerColour> colours_for(Database& history, const ImportOutcome& outcome) {
    std::map<std::string, PlayerColour> colours;
    std::array<int, player_colours> uses{};
    for (const KnownPlayer& player : known_players(history, Hidden::included)) {
        colours.emplace(player.name.key(), player.colour);
        ++uses.at(static_cast<std::size_t>(player.colour));
    }
    for (const ImportedGame& game : outcome.games) {
        for (const auto& player : game.summary.players) {
            auto* const least_used = std::ranges::min_element(uses);
            if (colours.emplace(player.name.key(), static_cast<PlayerColour>(least_used - uses.begin()))
                    .second)
                ++*least_used;
        }
    }
    return colours;
}

std::vector<IncomingGameFace::Line> lines_of(const std::map<std::string, PlayerColour>& colours,
                                             const GameSummary& game) {
    std::vector<Player> players;
    for (const auto& player : game.players) players.push_back({player.name});
    const std::vector<PlayerNames> names = table_names(players);
    std::vector<IncomingGameFace::Line> lines;
    for (std::size_t i = 0; i < players.size(); ++i) {
        const Run mark = badge(names[i].initials, fill_of(colours.at(players[i].name.key())));
        lines.push_back({mark, names[i].whole, points_text(game.players[i].total)});
    }
    return lines;
}

IncomingGameFace face_of(const std::map<std::string, PlayerColour>& colours, const ImportedGame& imported) {
    const GameSummary& game = imported.summary;
    const std::string rounds =
        game.rounds_planned == 0 ? tr("Totals only") : trn("{} round", "{} rounds", game.rounds_played);
    const bool is_known =
        imported.fate == ImportedGame::Fate::known || imported.fate == ImportedGame::Fate::known_in_bin;
    return {{plain(rounds + " · "), bold(date_text(game.started))},
            joined({imported.date_source ? date_source_text(*imported.date_source) : "",
                    is_known ? tr("The history has this game already.") : ""},
                   " "),
            lines_of(colours, game)};
}

std::string confirmed_text(const std::vector<const ImportedGame*>& games, const SheetReport& report) {
    const auto is_foul = [](const SheetNote& note) {
        return note.is_any_of<sheet_note::FoulStands, sheet_note::Unfinished>();
    };
    const auto has_rounds = [](const ImportedGame* game) { return game->summary.rounds_planned > 0; };
    const auto has_own_totals = [](const ImportedGame* game) {
        return game->check.hands > 0 && game->check.totals_agree;
    };
    const auto infers_sizes = &SheetNote::is_any_of<sheet_note::HandSizesInferred>;
    const bool is_in_doubt =
        std::ranges::any_of(report.notes, &SheetNote::is_any_of<sheet_note::LayoutContradicted>);
    if (games.empty() || report.problem_count > 0 || is_in_doubt || !std::ranges::all_of(games, has_rounds))
        return {};
    const bool tricks_add_up =
        std::ranges::none_of(report.notes, is_foul) && std::ranges::none_of(report.notes, infers_sizes);
    if (!std::ranges::all_of(games, has_own_totals))
        return tricks_add_up ? tr("The tricks add up in every round.") : "";
    return tricks_add_up ? tr("These totals are the sheet’s own, and the tricks add up in every round.")
                         : tr("These totals are the sheet’s own.");
}

std::string scoring_found(const std::vector<const ImportedGame*>& games, const SheetReport& report) {
    std::vector<std::string> sentences;
    bool is_explained = true;
    for (const SheetNote& note : report.notes) {
        std::string sentence;
        if (const auto* fitted = std::get_if<sheet_note::RulesInferred>(&note.what))
            sentence = scoring_text(fitted->rules.scoring);
        if (const auto* known = std::get_if<sheet_note::RulesMatched>(&note.what))
            sentence = tr_preset(known->rules.name) + ". " + scoring_text(known->rules.scoring);
        if (note.is_any_of<sheet_note::RulesNotInferred>()) {
            sentence = tr("No scoring explains the sheet’s points, so they stand as written.");
            is_explained = false;
        }
        if (!sentence.empty() && std::ranges::count(sentences, sentence) == 0) sentences.push_back(sentence);
    }
    int hands = 0;
    int differing = 0;
    for (const ImportedGame* game : games) {
        hands += game->check.hands;
        differing += game->check.differing;
    }
    if (!sentences.empty() && is_explained && hands > 1)
        sentences.push_back(differing == 0
                                ? tr("That explains all {} of the sheet’s scores.", hands)
                                : tr("That explains {} of the sheet’s {} scores.", hands - differing, hands));
    return joined(sentences, " ");
}

/// With no points in the sheet, nothing shows whether these are the family's rules.
std::string scoring_assumed(const std::vector<const ImportedGame*>& games) {
    const auto has_no_points = [](const ImportedGame* game) {
        return game->summary.rounds_played > 0 && game->check.hands == 0;
    };
    const auto game = std::ranges::find_if(games, has_no_points);
    if (game == games.end()) return {};
    return tr("The points are worked out by the rules “{}”. You can choose other rules below.",
              tr_preset((*game)->summary.rules_name));
}

}  // namespace

ImportSummary import_summary(Database& history, const ImportOutcome& outcome, std::size_t file) {
    const int problems = outcome.problems();
    const int known = count_of(outcome.games) - outcome.added() - outcome.updated();
    ImportSummary summary;
    summary.headline =
        problems > 0 ? bold(trn("{} problem to put right first", "{} problems to put right first", problems),
                            ColourRole::missed)
                     : bold(trn("{} game to add", "{} games to add", outcome.added()));
    summary.detail = joined(
        {outcome.updated() > 0 ? trn("{} game to update", "{} games to update", outcome.updated()) : "",
         known > 0 ? trn("{} is in the history already", "{} are in the history already", known) : ""},
        " · ");
    const int changed = outcome.added() + outcome.updated();
    summary.action =
        problems == 0 && changed > 1 ? trn("Import {} game", "Import {} games", changed) : tr("Import");

    std::vector<const ImportedGame*> games;
    for (const ImportedGame& game : outcome.games) {
        if (game.file == file) games.push_back(&game);
    }
    const std::map<std::string, PlayerColour> colours = colours_for(history, outcome);
    constexpr int most_shown = 2;
    for (const ImportedGame* game : games) {
        if (count_of(summary.games) < most_shown) summary.games.push_back(face_of(colours, *game));
    }
    if (count_of(games) > most_shown)
        summary.more_games = trn("And {} more game in this file.", "And {} more games in this file.",
                                 count_of(games) - most_shown);
    const SheetReport& report = outcome.reports.at(file);
    const bool is_a_sheet = outcome.layouts.at(file).layout.has_value();
    if (is_a_sheet) summary.confirmed = confirmed_text(games, report);
    summary.scoring = scoring_found(games, report);
    if (is_a_sheet && summary.scoring.empty()) summary.scoring = scoring_assumed(games);
    return summary;
}

bool is_in_summary(const SheetNote& note) {
    const auto* borrowed = std::get_if<sheet_note::DateBorrowed>(&note.what);
    return note.is_any_of<sheet_note::RulesInferred, sheet_note::RulesMatched,
                          sheet_note::RulesNotInferred>() ||
           (borrowed != nullptr && borrowed->date);
}

}  // namespace ohhell
