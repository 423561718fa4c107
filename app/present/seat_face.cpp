#include "app/present/seat_face.hpp"

#include <algorithm>
#include <cstdlib>

#include "app/present/words/game_words.hpp"
#include "app/present/words/house_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/game/bidding.hpp"
#include "model/game/bonus.hpp"
#include "model/game/last_round.hpp"
#include "model/game/table_change.hpp"

namespace ohhell {
namespace {

constexpr const char* secret_bid_mark = "✓";

ColourRole colour_for(const Hand& hand) {
    if (hand.has_no_bid) return ColourRole::text;
    return hand.made() ? ColourRole::made : ColourRole::missed;
}

Run caption(const std::string& words) {
    return plain(words, ColourRole::muted);
}

std::string role_of(const Game& game, const Round& round, Participant who) {
    const Role leader = rules_in_part(game.rules, round.place.part).bidding.leads;
    const bool is_settled = leader == Role::dealer || !awaits_first_bidder(game.rules, round);
    const bool leads = is_settled && round.in_role(leader) == who;
    if (round.dealer == who) return leads ? tr("Deals, leads") : tr("Dealer");
    return leads ? tr("Leads") : "";
}

Text streak_text(const Scorer& scorer, Participant who) {
    const int run = scorer.board().standing(who).run;
    if (run == 0) return {};
    if (run > 0) return {plain(tr("{} made in a row", run), ColourRole::made)};
    return {plain(tr("{} missed in a row", -run), ColourRole::missed)};
}

Run need_text(const Need& need, const Standings& standings) {
    const std::string& rival = standings.of(need.rival).name.brief;
    switch (need.kind) {
        using enum Need::Kind;
        case has_won: return bold(tr("Cannot be caught"), ColourRole::made);
        case wins_by_making: return bold(tr("Wins by making the bid"), ColourRole::made);
        case wins_if_rival_misses: return bold(tr("Wins if {} misses", rival));
        case wins_by_making_if_rival_misses: return bold(tr("Wins by making the bid, if {} misses", rival));
        case wins_or_ties_by_making: return bold(tr("Wins or ties by making the bid"));
        case can_win: return bold(tr("Can still win"));
        case can_tie: return plain(tr("Can tie at best"));
        case cannot_win: break;
    }
    return plain(tr("Cannot win"), ColourRole::muted);
}

/// The number, or what has been typed towards it.
std::string number_in(const Scorer& scorer, const Hand& hand, Phase phase) {
    constexpr int ten = 10;
    const bool is_asked_for = scorer.cursor() == Cursor{hand.who, phase};
    if (is_asked_for && scorer.tens() > 0) return std::to_string(scorer.tens() / ten) + '_';
    if (hand[phase] && scorer.live()->has_secret_bids()) return secret_bid_mark;
    if (const auto& number = hand[phase]) return std::to_string(*number);
    return is_asked_for ? "?" : "";
}

void show_bid(SeatFace& face, const Scorer& scorer, const Hand& hand) {
    const std::string bid = number_in(scorer, hand, Phase::bid);
    if (hand.has_no_bid) {
        face.caption = {caption(tr("no bid"))};
    } else if (!bid.empty()) {
        face.caption = {caption(bid == secret_bid_mark ? tr("has bid") : tr("bid"))};
        face.figure = {bold(bid)};
    }
    face.outcome = streak_text(scorer, hand.who);
}

/// Until the next bid, the seats show how the round before went.
void show_round_just_closed(SeatFace& face, const Scorer& scorer, RoundNumber closed) {
    const Hand* played = scorer.game().round(closed).hand_of(face.who);
    const auto& score = scorer.board().score(closed, face.who);
    if (played == nullptr || !score) return;
    face.caption = {caption(tr("scored"))};
    face.figure = {bold(score->points == 0 ? "0" : gain_text(score->points), colour_for(*played), 0.5)};
    const int bid = played->bid.value_or(0);
    std::string how =
        played->made() ? tr("made {}", bid) : tr("bid {}, took {}", bid, played->tricks.value_or(0));
    if (played->has_no_bid) how = tr("took {}", played->tricks.value_or(0));
    if (score->streak_points != 0) how = tr("streak {}", gain_text(score->streak_points));
    face.outcome = {plain(tick_for(*played) + how, colour_for(*played))};
}

void show_count(SeatFace& face, const Scorer& scorer, const Round& round, const Hand& hand) {
    const bool changes_bid = scorer.cursor() == Cursor{hand.who, Phase::bid};
    if (changes_bid) return show_bid(face, scorer, hand);
    face.caption = {caption(tr("bid") + ' '),
                    bold(number_in(scorer, hand, Phase::bid), ColourRole::text, 1.8)};
    if (hand.has_no_bid) face.caption = {caption(tr("no bid"))};
    if (const std::string tricks = number_in(scorer, hand, Phase::tricks); !tricks.empty()) {
        face.figure = {plain(tr("took") + ' ', ColourRole::muted, 0.28),
                       bold(tricks, hand.tricks ? colour_for(hand) : ColourRole::blue_text)};
    }
    if (const auto points = scorer.board().prospect(scorer.game(), hand.who)) {
        face.outcome = {
            bold(tick_for(hand) +
                     (hand.made() || hand.has_no_bid || *points != 0 ? gain_text(*points) : tr("missed")),
                 colour_for(hand))};
    } else if (hand.tricks) {
        // The points depend on tricks that are still to come.
        if (!hand.has_no_bid)
            face.outcome = {bold(tick_for(hand) + (hand.made() ? tr("made {}", *hand.tricks) : tr("missed")),
                                 colour_for(hand))};
    } else {
        face.offers_made_it = !hand.has_no_bid;
        face.offers_took_it = round.cards == 1;
    }
}

void show_standing(SeatFace& face, const Scorer& scorer, const StandingLine& standing) {
    constexpr double unit_scale = 0.45;
    const Game& game = scorer.game();
    const Run unit =
        plain(' ' + trn("point", "points", std::abs(standing.points)), ColourRole::muted, unit_scale);
    face.total = {bold(standing.total), unit};
    face.total_and_place = face.total;
    if (game.previous_round()) {
        face.position = {standing.rank == 1 ? bold(standing.position)
                                            : plain(standing.position, ColourRole::muted)};
        face.total_and_place.push_back(plain(", " + standing.place, ColourRole::muted, unit_scale));
    }
    if (standing.left_early) face.position = {plain(tr("Leaves after this hand"), ColourRole::muted)};
}

void show_bonus(SeatFace& face, const Scorer& scorer) {
    const Game& game = scorer.game();
    const auto round = scorer.bonus_round();
    const bool likely = round && (round == game.current_round() || round == scorer.round_just_closed());
    const Hand* hand = likely ? game.round(*round).hand_of(face.who) : nullptr;
    if (hand == nullptr) return;
    const std::vector<CallFace> calls = call_faces(scorer, face.who, Phase::tricks);
    if (calls.size() == 1 && !takes_bonuses(game.rules, game.round(*round))) {
        face.only_call = calls.front().name;
        face.bonus = {{.text = calls.front().label, .bold = calls.front().is_made}};
        return;
    }
    if (const Points bonus = whole_bonus(game.rules, *hand); bonus != 0) {
        face.bonus = {bold(tr("Bonus {}", gain_text(bonus)))};
    } else {
        const auto made = std::ranges::find(calls, true, &CallFace::is_made);
        face.bonus = {made != calls.end() ? bold(made->label) : plain(tr("Bonus"))};
    }
    if (bonus_is_forfeit(game.rules, game.round(*round), *hand))
        face.bonus = {{.text = words_of(face.bonus), .colour = ColourRole::missed, .struck = true}};
}

void show_calls(SeatFace& face, const Scorer& scorer, const Hand& hand) {
    std::vector<std::string> made;
    for (const CallRule& call : scorer.game().rules.calls) {
        const int value = hand.call(call.name);
        if (value != 0 && !call.after) made.push_back(call_text(call, value));
    }
    if (!made.empty() && !scorer.live()->has_secret_bids())
        face.calls_made = {bold(joined(made, ", "), ColourRole::blue_text)};
    const auto in_rules = std::ranges::count(scorer.game().rules.calls, false, &CallRule::after);
    if (scorer.stage() != Stage::counting && in_rules <= most_calls_on_a_seat)
        face.calls = call_faces(scorer, face.who, Phase::bid);
}

SeatFace seat_face(const Scorer& scorer, const StandingLine& standing) {
    const Game& game = scorer.game();
    const Round& round = *scorer.round();
    const Participant who = standing.who;
    SeatFace face{who, standing.name, standing.fill};
    show_standing(face, scorer, standing);
    show_bonus(face, scorer);
    const bool has_cursor = scorer.stage() != Stage::playing && scorer.cursor().who == who;
    face.is_chosen = scorer.bonus_for() ? scorer.bonus_for() == who : has_cursor;

    const Hand* hand = round.hand_of(who);
    if (hand == nullptr) {
        const bool is_newcomer = !sits_out(game, game.current_round().value(), who);
        face.outcome = {caption(is_newcomer ? tr("Plays from the next hand") : tr("Sits this hand out"))};
        if (standing.is_out) face.outcome = {bold(tr("Out"), ColourRole::missed)};
        return face;
    }
    show_calls(face, scorer, *hand);
    face.role = role_of(game, round, who);
    face.deals = round.dealer == who;
    if (scorer.stage() == Stage::counting) {
        show_count(face, scorer, round, *hand);
    } else {
        show_bid(face, scorer, *hand);
    }
    const auto closed = scorer.round_just_closed();
    const bool is_half_typed = has_cursor && scorer.tens() > 0;
    if (closed && !is_half_typed) show_round_just_closed(face, scorer, *closed);
    return face;
}

}  // namespace

std::vector<SeatFace> seat_faces(const Scorer& scorer, const Standings& standings, Needs needs) {
    std::vector<Need> needed;
    if (needs == Needs::shown && scorer.stage() == Stage::playing) needed = last_round_needs(scorer.game());
    std::vector<SeatFace> faces;
    for (const Participant who : at_the_table(scorer.game())) {
        SeatFace& face = faces.emplace_back(seat_face(scorer, standings.of(who)));
        face.says_need = !needed.empty() && scorer.round()->hand_of(who) != nullptr;
        if (face.says_need) face.outcome = {need_text(needed.at(index_of(who)), standings)};
    }
    return faces;
}

}  // namespace ohhell
