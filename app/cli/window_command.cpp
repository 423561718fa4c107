#include <algorithm>

#include "app/cli/commands.hpp"
#include "app/cli/opening.hpp"
#include "app/cli/rules_argument.hpp"
#include "app/present/words/message.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/window.hpp"
#include "db/store/players.hpp"
#include "model/game/dealing.hpp"
#include "model/text.hpp"

namespace ohhell::cli {
namespace {

void open_window(const Context& context, const std::optional<ui::Opening>& opening) {
    if (!ui::connect_to_display()) {
        throw Refused(
            tr("There is no display to open the window on. Run this from a desktop, or set DISPLAY. "
               "“ohhell --help” lists the commands that need none."));
    }
    ui::run_window(context.history, opening);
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
    open_window(context, opening_of(command, context));
}

ui::Opening opening_of(const NewGame& command, const Context& context) {
    std::vector<Name> names = names_in(command.players);
    const Participant dealer = dealer_among(names, command.dealer);
    // Two names may be one person's.
    if (std::error_code unreachable; exists(context.history, unreachable)) {
        Database history(context.history);
        for (Name& name : names) name = known_as(history, name);
    }
    const RulesArgument rules(command.rules.value_or(default_preset().id), context);
    rules.plan_for(count_of(names));
    const auto step = open_game(rules.rules(), names, dealer);
    if (!step) throw Refused(message_for(step.error(), {}).text());
    return {rules.rules(), *step};
}

}  // namespace ohhell::cli
