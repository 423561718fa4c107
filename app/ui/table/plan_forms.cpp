#include "app/ui/table/plan_forms.hpp"

#include <algorithm>
#include <cstdint>

#include "app/present/outlook.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/table/move_form.hpp"
#include "db/system/clock.hpp"
#include "model/game/dealing.hpp"
#include "model/text.hpp"

namespace ohhell::ui {

void ask_rounds_to_come(wxWindow* parent, LiveGame& live) {
    MoveForm form(parent, tr("Rounds to come"), live);
    form.set_hint(tr("Type the number of cards for each round that is still to be played."));
    const Game& game = form.game();
    std::vector<int> planned;
    for (std::size_t i = index_of(game.next_deal()); i < game.rounds.size(); ++i)
        planned.push_back(game.rounds[i].cards);
    wxTextCtrl* field = form.add_text(tr("Cards in each hand"));
    field->ChangeValue(to_wx(number_list(planned)));
    const auto typed = [field]() -> tl::expected<std::vector<int>, std::string> {
        std::string words = text::tidy(from_wx(field->GetValue()));
        std::ranges::replace(words, ',', ' ');
        std::vector<int> sizes;
        for (const std::string& word : text::split(words, ' ')) {
            const auto size = text::whole_number(word);
            if (!size && !word.empty())
                return tl::unexpected(tr("{} is not a number of cards.", in_quotes(word)));
            if (size) sizes.push_back(*size);
        }
        return sizes;
    };
    const auto resized = [last = game.rounds.back().cards](std::vector<int> sizes, std::size_t count) {
        sizes.resize(count, sizes.empty() ? last : sizes.back());
        return number_list(sizes);
    };
    const auto only = [=](int count) {
        return MoveForm::Offer{tr("Stop after {} more", count),
                               [=] { return resized(planned, static_cast<std::size_t>(count)); }};
    };
    const auto add_one = [=] {
        const std::vector<int> sizes = typed().value_or(planned);
        return resized(sizes, sizes.size() + 1);
    };
    form.add_offers(*field, {only(1), only(2), only(3), {tr("Add a round"), add_one}});
    form.ask(tr("Change"),
             [=] { return typed().map([](const auto& sizes) { return Move(PlanRounds{sizes}); }); });
}

void ask_when_to_stop(wxWindow* parent, LiveGame& live) {
    const auto pace = live.pace();
    if (!pace) {
        return show_news(parent, {tr("It is too early to tell how fast you play"),
                                  tr("That takes two rounds at your real pace. Until then, choose the hands "
                                     "under Table, Rounds to come.")});
    }
    MoveForm form(parent, tr("Stop by a certain time"), live);
    const Game& game = form.game();
    wxTextCtrl* field = form.add_number(tr("Stop by"));
    constexpr std::int64_t quarter_of_an_hour = std::int64_t{15} * 60;
    std::vector<MoveForm::Offer> offers;
    for (const int quarters : {2, 3, 4, 6}) {
        const std::string time = clock_text(
            Instant{(static_cast<std::int64_t>(now()) / quarter_of_an_hour + quarters) * quarter_of_an_hour});
        offers.push_back({time, [typed = time] { return typed; }});
    }
    field->ChangeValue(to_wx(offers.front().label));
    field->SelectAll();
    form.add_offers(*field, offers);
    form.ask(tr("Shorten the game"), [&]() -> tl::expected<Move, std::string> {
        const auto deadline = next_time_of_day(from_wx(field->GetValue()), now());
        if (!deadline) return tl::unexpected(tr("Type a time, such as 22:00."));
        constexpr std::int64_t longest_evening = std::int64_t{18} * 60 * 60;
        if (seconds_between(now(), *deadline) > longest_evening)
            return tl::unexpected(tr("That time has passed."));
        const std::vector<int> hands = pace->hands_until(game, now(), *deadline);
        if (index_of(game.next_deal()) + hands.size() == game.rounds.size() && !is_open_ended(game))
            return tl::unexpected(tr("At your pace, all the rounds that are planned will be over by {}.",
                                     clock_text(*deadline)));
        return PlanRounds{hands};
    });
}

}  // namespace ohhell::ui
