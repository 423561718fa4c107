#include "app/ui/table/table_forms.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/platform/platform.hpp"
#include "model/game/table_change.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

using Reading = tl::expected<Move, std::string>;

std::vector<Participant> absent(const Game& game) {
    std::vector<Participant> away = game.participants();
    std::erase_if(away, [&](Participant who) { return !can_come_back(game, who); });
    return away;
}

tl::expected<int, std::string> number_in(const wxTextCtrl& field) {
    const std::string typed = text::tidy(from_wx(field.GetValue()));
    if (const auto number = text::whole_number(typed)) return *number;
    return tl::unexpected(
        typed.empty() || typed == "-" ? "" : tr("{}: type a whole number.", from_wx(field.GetName())));
}

/// Buttons that fill in a field.
wxSizer* make_offers(wxTextCtrl& field,
                     const std::vector<std::pair<std::string, std::function<std::string()>>>& offers) {
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->AddStretchSpacer();
    for (const auto& [label, value] : offers) {
        row->Add(make_button(
                     field.GetParent(), label, [&field, value = value] { field.SetValue(to_wx(value())); },
                     Look::chip),
                 wxSizerFlags().Border(wxLEFT, gap / 2));
    }
    return row;
}

void ask_join(MoveForm& form, Database& history) {
    const Game& game = form.game();
    wxTextCtrl* name = form.add_text(tr("Name"));
    const auto after = form.add_player(tr("Sits on the left of"), game.seats, game.seats.back());
    wxTextCtrl* score = form.add_text(tr("Starting score"));
    score->ChangeValue(to_wx("0"));
    const StartingScores usual = starting_scores(game);
    const auto always = [](Points points) { return [points] { return std::to_string(points); }; };
    form.add_below(
        make_offers(*score, {{"0", always(0)},
                             {tr("The lowest, {}", points_text(usual.lowest)), always(usual.lowest)},
                             {tr("The average, {}", points_text(usual.average)), always(usual.average)}}));
    std::vector<std::string> known;
    for (const KnownPlayer& player : known_players(history)) known.push_back(player.name.text());
    platform::complete_from(*name, known);
    name->SetFocus();
    form.ask(tr("Join"), [=, &history]() -> Reading {
        const auto typed = Name::parse(from_wx(name->GetValue()));
        if (!typed)
            return tl::unexpected(typed.error() == NameProblem::empty ? ""
                                                                      : message_for(typed.error()).text());
        return number_in(*score).map(
            [&](Points points) { return Move(Join{known_as(history, *typed), after(), points}); });
    });
}

void ask_rounds(MoveForm& form) {
    const Game& game = form.game();
    std::vector<int> planned;
    for (std::size_t i = index_of(game.next_deal()); i < game.rounds.size(); ++i)
        planned.push_back(game.rounds[i].cards);
    wxTextCtrl* field = form.add_text(tr("Hand sizes"));
    field->ChangeValue(to_wx(number_list(planned)));
    const auto typed = [field]() -> tl::expected<std::vector<int>, std::string> {
        std::string words = text::tidy(from_wx(field->GetValue()));
        std::ranges::replace(words, ',', ' ');
        std::vector<int> sizes;
        for (const std::string& word : text::split(words, ' ')) {
            const auto size = text::whole_number(word);
            if (!size && !word.empty()) return tl::unexpected(tr("{} is no hand size.", in_quotes(word)));
            if (size) sizes.push_back(*size);
        }
        return sizes;
    };
    const auto resized = [last = game.rounds.back().cards](std::vector<int> sizes, std::size_t count) {
        sizes.resize(count, sizes.empty() ? last : sizes.back());
        return number_list(sizes);
    };
    const auto only = [=](int count) {
        return std::pair(tr("{} more", count),
                         [=] { return resized(planned, static_cast<std::size_t>(count)); });
    };
    const auto add_one = [=] {
        const std::vector<int> sizes = typed().value_or(planned);
        return resized(sizes, sizes.size() + 1);
    };
    form.add_below(make_offers(*field, {only(1), only(2), only(3), {tr("Add a round"), add_one}}));
    form.ask(tr("Change"),
             [=] { return typed().map([](const auto& sizes) { return Move(PlanRounds{sizes}); }); });
}

void ask_adjustment(MoveForm& form) {
    const Game& game = form.game();
    const auto who = form.add_player(tr("Player"), game.participants());
    wxChoice* kind = form.add_choice(tr("Gets"), {tr("a penalty"), tr("a credit")});
    wxTextCtrl* points = form.add_text(tr("Points"));
    wxTextCtrl* note = form.add_text(tr("Note"));
    note->SetHint(to_wx(tr("revoke, misdeal…")));
    std::vector<std::string> rounds;
    for (int number = 1; number <= game.rounds_played() + (game.finished() ? 0 : 1); ++number)
        rounds.push_back(std::to_string(number));
    wxChoice* round = form.add_choice(tr("In round"), rounds);
    // Until the next round has a bid, the quarrel is about the last, if this player was in it.
    const auto likely_round = [&game, last = count_of(rounds) - 1](Participant player) {
        const int recent = std::clamp(number_of(game.next_deal()) - 2, 0, last);
        return game.rounds[static_cast<std::size_t>(recent)].hand_of(player) != nullptr ? recent : last;
    };
    form.ask(tr("Give"), [=, asked = std::optional<Participant>()]() mutable {
        if (std::exchange(asked, who()) != who()) round->SetSelection(likely_round(who()));
        return number_in(*points).map([&](Points typed) {
            // "-5" for a penalty is not a credit.
            const Points amount = chosen_in(*kind) == 0 && typed > 0 ? -typed : typed;
            return Move(Adjust{round_at(chosen_in(*round)), who(), amount, from_wx(note->GetValue())});
        });
    });
}

std::string title_for(Command command) {
    switch (command) {
        case Command::join: return tr("Someone joins");
        case Command::sit_out: return tr("Someone sits out a round");
        case Command::leave: return tr("Someone leaves");
        case Command::come_back: return tr("Someone comes back");
        case Command::swap_seats: return tr("Swap seats");
        case Command::change_dealer: return tr("Someone else dealt");
        case Command::plan_rounds: return tr("Rounds to come");
        case Command::correct_score: return tr("Correct a score");
        default: return tr("Penalty or credit");
    }
}

}  // namespace

bool can_ask_table(Command command, const Game& game) {
    switch (command) {
        case Command::join:
        case Command::sit_out:
        case Command::leave:
        case Command::swap_seats:
        case Command::change_dealer: return !game.finished();
        case Command::come_back: return !game.finished() && !absent(game).empty();
        case Command::plan_rounds: return !game.ended;

        case Command::adjust: return !game.finished() || game.previous_round();
        default: return false;
    }
}

void ask_table(Command command, wxWindow* parent, Database& history, const Game& game, SaveStep save) {
    MoveForm form(parent, title_for(command), game, std::move(save));
    switch (command) {
        case Command::join: ask_join(form, history); break;
        case Command::plan_rounds: ask_rounds(form); break;
        case Command::correct_score: {
            const auto who = form.add_player(tr("Player"), game.participants());
            wxTextCtrl* score = form.add_text(game.totals_only() ? tr("Total") : tr("Starting score"));
            form.ask(tr("Save"), [=] {
                return number_in(*score).map(
                    [&](Points points) { return Move(SetStartingScore{who(), points}); });
            });
            break;
        }
        case Command::sit_out:
            form.ask(tr("Sit out"),
                     [who = form.add_player(tr("Player"), game.seats)] { return Move(SitOut{who()}); });
            break;
        case Command::leave:
            form.ask(tr("Leave"),
                     [who = form.add_player(tr("Player"), game.seats)] { return Move(Leave{who()}); });
            break;
        case Command::come_back: {
            const auto who = form.add_player(tr("Player"), absent(game));
            const bool needs_seat = game.seats.size() < game.players.size();
            const auto after =
                needs_seat ? form.add_player(tr("Sits on the left of"), game.seats, game.seats.back()) : who;
            form.ask(tr("Come back"), [=] { return Move(ComeBack{who(), after()}); });
            break;
        }
        case Command::swap_seats: {
            const auto one = form.add_player(tr("Player"), game.seats);
            const auto other = form.add_player(tr("Swaps with"), game.seats, game.seats.at(1));
            form.ask(tr("Swap"), [=] { return Move(SwapSeats{one(), other()}); });
            break;
        }
        case Command::change_dealer:
            form.ask(tr("Change"), [who = form.add_player(tr("The dealer was"), at_the_table(game))] {
                return Move(ChangeDealer{who()});
            });
            break;
        default: ask_adjustment(form);
    }
}

}  // namespace ohhell::ui
