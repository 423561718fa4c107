#include <algorithm>
#include <iostream>

#include "app/cli/commands.hpp"
#include "app/cli/rules_argument.hpp"
#include "app/present/words/message.hpp"
#include "app/present/words/tr.hpp"
#include "db/store/database.hpp"
#include "model/text.hpp"

namespace ohhell::cli {
namespace {

void open_window(const Context& context, const std::optional<GameSetup>& new_game) {
    const auto print_links = [](const PhoneLinks& links) {
        std::cout << links.table << '\n' << links.scorer << '\n' << std::flush;
    };
    if (!context.show_window({context.history, new_game, context.share, print_links})) {
        throw Refused(
            tr("There is no display to open the window on. Run this from a desktop, or set DISPLAY. "
               "“ohhell --help” lists the commands that need none."));
    }
}

std::vector<Name> names_in(const std::string& list) {
    std::vector<Name> names;
    for (const std::string& typed : text::split(list, ',')) {
        const auto name = Name::parse(typed);
        if (!name) throw Refused(message_for(name.error(), count_of(names) + 1).text());
        names.push_back(*name);
    }
    return names;
}

Participant dealer_among(const std::vector<Name>& names, const std::optional<std::string>& typed) {
    if (!typed) return participant_at(names.size() - 1);
    const auto found = std::ranges::find(names, text::fold(*typed), &Name::key);
    if (found == names.end())
        throw Refused(tr("The dealer, {}, is not one of the players.", in_quotes(*typed)));
    return participant_at(static_cast<std::size_t>(found - names.begin()));
}

}  // namespace

void run(const OpenWindow& /*command*/, const Context& context) {
    open_window(context, std::nullopt);
}

void run(const NewGame& command, const Context& context) {
    open_window(context, setup_of(command, context));
}

GameSetup setup_of(const NewGame& command, const Context& context) {
    const std::vector<Name> names = names_in(command.players);
    const Participant dealer = dealer_among(names, command.dealer);
    const RulesArgument rules(command.rules.value_or(default_preset().id), context);
    rules.plan_for(count_of(names));

    GameSetup setup{rules.rules(), {names, dealer}};
    // A command that is refused must not leave a new history behind.
    if (std::error_code unreachable; exists(context.history, unreachable)) {
        Database history(context.history);
        setup = with_known_names(history, setup);
    }
    if (const auto game = unplayed_game(setup); !game) throw Refused(message_for(game.error(), {}).text());
    return setup;
}

}  // namespace ohhell::cli
