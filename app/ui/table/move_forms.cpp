#include "app/ui/table/move_forms.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/platform/platform.hpp"
#include "app/ui/table/move_form.hpp"
#include "model/game/table_change.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

using Reading = tl::expected<Move, std::string>;

tl::expected<int, std::string> number_in(const wxTextCtrl& field) {
    const std::string typed = text::tidy(from_wx(field.GetValue()));
    if (const auto number = text::whole_number(typed)) return *number;
    return tl::unexpected(
        typed.empty() || typed == "-" ? "" : tr("{}: type a whole number.", from_wx(field.GetName())));
}

}  // namespace

void ask_who_joins(wxWindow* parent, LiveGame& live, Database& history) {
    MoveForm form(parent, tr("Someone joins"), live);
    form.set_hint(tr("Type the newcomer’s name. They play from the next deal."));
    const Game& game = form.game();
    wxTextCtrl* name = form.add_text(tr("Name"));
    const auto after = form.add_player(tr("Sits on the left of"), game.seats, game.seats.back());
    wxTextCtrl* score = form.add_number(tr("Starting score"));
    score->ChangeValue(to_wx(std::to_string(game.rules.end.start)));
    const StartingScores usual = starting_scores(game);
    const auto always = [](Points points) { return [points] { return std::to_string(points); }; };
    form.add_offers(*score, {{points_text(game.rules.end.start), always(game.rules.end.start)},
                             {tr("The lowest, {}", points_text(usual.lowest)), always(usual.lowest)},
                             {tr("The average, {}", points_text(usual.average)), always(usual.average)}});
    std::vector<std::string> known;
    for (const KnownPlayer& player : known_players(history)) known.push_back(player.name.text());
    platform::complete_from(*name, known);
    form.ask(tr("Join"), [=, &history]() -> Reading {
        const auto typed = Name::parse(from_wx(name->GetValue()));
        if (!typed)
            return tl::unexpected(typed.error() == NameProblem::empty ? ""
                                                                      : message_for(typed.error()).text());
        return number_in(*score).map(
            [&](Points points) { return Move(Join{known_as(history, *typed), after(), points}); });
    });
}

void ask_penalty_or_credit(wxWindow* parent, LiveGame& live) {
    MoveForm form(parent, tr("Penalty or credit"), live);
    form.set_hint(tr("Type how many points the player loses or gets."));
    const Game& game = form.game();
    const auto who = form.add_player(tr("Player"), game.participants());
    wxChoice* kind = form.add_choice(tr("Gets"), {tr("a penalty"), tr("a credit")});
    wxTextCtrl* points = form.add_number(tr("Points"));
    wxTextCtrl* note = form.add_text(tr("Note"));
    note->SetHint(to_wx(tr("revoke, misdeal…")));
    std::vector<std::string> rounds;
    for (int number = 1; number <= game.rounds_played() + (game.finished() ? 0 : 1); ++number)
        rounds.push_back(std::to_string(number));
    wxChoice* round = form.add_choice(tr("In round"), rounds);
    // Until the next round has a bid, a penalty is most likely about the round before, if the player was in
    // it.
    const auto likely_round = [&game, last = count_of(rounds) - 1](Participant player) {
        const int recent = std::clamp(number_of(game.next_deal()) - 2, 0, last);
        return game.rounds[static_cast<std::size_t>(recent)].hand_of(player) != nullptr ? recent : last;
    };
    form.ask(tr("Give"), [=, last_chosen = std::optional<Participant>()]() mutable {
        if (last_chosen != who()) round->SetSelection(likely_round(who()));
        last_chosen = who();
        return number_in(*points).map([&](Points typed) {
            // "-5" for a penalty is not a credit.
            const Points amount = chosen_in(*kind) == 0 && typed > 0 ? -typed : typed;
            return Move(Adjust{round_at(chosen_in(*round)), who(), amount, from_wx(note->GetValue())});
        });
    });
}

void ask_starting_score(wxWindow* parent, LiveGame& live) {
    MoveForm form(parent, tr("Correct a score"), live);
    form.set_hint(tr("Pick the player, and type the right score."));
    const auto who = form.add_player(tr("Player"), form.game().participants());
    wxTextCtrl* score = form.add_number(form.game().totals_only() ? tr("Total") : tr("Starting score"));
    form.ask(tr("Save"), [=] {
        return number_in(*score).map([&](Points points) { return Move(SetStartingScore{who(), points}); });
    });
}

void ask_who_sits_out(wxWindow* parent, LiveGame& live) {
    MoveForm form(parent, tr("Someone sits out a round"), live);
    const auto who = form.add_player(tr("Player"), form.game().seats);
    form.ask(tr("Sit out"), [=] { return Move(SitOut{who()}); });
}

void ask_who_leaves(wxWindow* parent, LiveGame& live) {
    MoveForm form(parent, tr("Someone leaves"), live);
    const auto who = form.add_player(tr("Player"), form.game().seats);
    const wxCheckBox* keeps_place = form.add_check_box(tr("They keep their place in the ranking"));
    form.ask(tr("Leave"), [=] { return Move(Leave{who(), keeps_place->GetValue()}); });
}

void ask_who_comes_back(wxWindow* parent, LiveGame& live) {
    MoveForm form(parent, tr("Someone comes back"), live);
    const Game& game = form.game();
    const auto who = form.add_player(tr("Player"), who_can_come_back(game));
    // Someone who only sits out has kept their seat.
    const bool somebody_left = game.seats.size() < game.players.size();
    const auto after =
        somebody_left ? form.add_player(tr("Sits on the left of"), game.seats, game.seats.back()) : who;
    form.ask(tr("Come back"), [=] { return Move(ComeBack{who(), after()}); });
}

void ask_who_swaps_seats(wxWindow* parent, LiveGame& live) {
    MoveForm form(parent, tr("Swap seats"), live);
    form.set_hint(tr("Pick two different players."));
    const std::vector<Participant>& seats = form.game().seats;
    const auto one = form.add_player(tr("Player"), seats);
    const auto other = form.add_player(tr("Swaps with"), seats, seats.at(1));
    form.ask(tr("Swap"), [=] { return Move(SwapSeats{one(), other()}); });
}

void ask_to_change_bid(wxWindow* parent, LiveGame& live) {
    MoveForm form(parent, tr("Change a bid"), live);
    form.set_hint(tr("Pick the player, and type what they really bid."));
    const RoundNumber round = form.game().current_round().value();
    std::vector<Participant> have_bid = at_the_table(form.game());
    std::erase_if(have_bid, [&](Participant who) {
        const Hand* hand = form.game().round(round).hand_of(who);
        return hand == nullptr || !hand->bid;
    });
    const auto who = form.add_player(tr("Player"), have_bid);
    const wxTextCtrl* bid = form.add_number(tr("The right bid"));
    form.ask(tr("Change"), [=] {
        return number_in(*bid).map([&](int number) { return Move(Enter{round, who(), Phase::bid, number}); });
    });
}

void ask_who_dealt(wxWindow* parent, LiveGame& live) {
    MoveForm form(parent, tr("Someone else dealt"), live);
    form.set_hint(tr("Pick who really dealt. The bids that are in are kept."));
    const auto who = form.add_player(tr("The dealer was"), at_the_table(form.game()));
    form.ask(tr("Change"), [=] { return Move(ChangeDealer{who()}); });
}

}  // namespace ohhell::ui
