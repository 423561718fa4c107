#include "app/present/seat_face.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/game/bonus.hpp"
#include "model/game/table_change.hpp"

namespace ohhell {
namespace {

constexpr double caption_scale = 0.4;

ColourRole colour_for(const Hand& hand) {
    return hand.made() ? ColourRole::made : ColourRole::missed;
}

Text role_of(const Scorer& scorer, const Round& round, Participant who) {
    const Rules& rules = scorer.game().rules;
    Text role;
    const auto add = [&role](Run run) {
        if (!role.empty()) role.push_back(plain(" · ", ColourRole::muted));
        role.push_back(std::move(run));
    };
    if (!scorer.game().is_seated(who)) add(plain(tr("leaving"), ColourRole::muted));
    if (round.dealer == who) add(bold(tr("dealer")));
    if (round.in_role(rules.bidding.leads) == who) add(plain(tr("leads"), ColourRole::muted));
    if (const int run = scorer.board().standing(who).run; run != 0) {
        add(plain(tr("{} {} of {}", run > 0 ? "✓" : "✗", std::abs(run), rules.scoring.streak),
                  run > 0 ? ColourRole::made : ColourRole::missed));
    }
    return role;
}

/// The number, or what has been typed towards it.
std::string number_in(const Scorer& scorer, const Hand& hand, Phase phase) {
    constexpr int ten = 10;
    if (scorer.cursor() == Cursor{hand.who, phase} && scorer.tens() > 0)
        return std::to_string(scorer.tens() / ten) + '_';
    if (const auto& number = hand[phase]) return std::to_string(*number);
    return scorer.cursor() == Cursor{hand.who, phase} ? "?" : "";
}

std::string outcome_text(const Hand& played, const HandScore& score) {
    if (score.streak_points != 0) return tr("streak {}", gain_text(score.streak_points));
    if (played.made()) return tr("made {}", played.bid.value_or(0));
    return tr("bid {}, took {}", played.bid.value_or(0), played.tricks.value_or(0));
}

void show_bidding(SeatFace& face, const Scorer& scorer, const Hand& hand) {
    face.figure = {bold(number_in(scorer, hand, Phase::bid))};
    const auto closed = scorer.round_just_closed();
    if (!closed || (face.chosen && scorer.tens() > 0)) return;
    const Hand* played = scorer.game().round(*closed).hand_of(hand.who);
    const auto& score = scorer.board().score(*closed, hand.who);
    if (played == nullptr || !score) return;
    face.figure = {bold(tick_for(*played), colour_for(*played), 0.45),
                   bold(score->points == 0 ? "0" : gain_text(score->points), colour_for(*played), 0.62)};
    face.outcome = {plain(outcome_text(*played, *score), ColourRole::muted)};
    face.last_points.clear();
}

void show_tricks(SeatFace& face, const Scorer& scorer, const Round& round, const Hand& hand) {
    face.bid = {plain(tr("bid") + ' ', ColourRole::muted, caption_scale),
                bold(number_in(scorer, hand, Phase::bid))};
    face.took = {
        plain(tr("took") + ' ', ColourRole::muted, caption_scale),
        bold(number_in(scorer, hand, Phase::tricks), hand.tricks ? colour_for(hand) : ColourRole::text)};
    if (const auto points = scorer.board().prospect(scorer.game(), hand.who)) {
        face.outcome = {
            bold(tick_for(hand) + (hand.made() || *points != 0 ? gain_text(*points) : tr("missed")),
                 colour_for(hand))};
    } else {
        face.button = {plain(round.cards == 1 ? tr("Took it") : tr("Made it"))};
    }
}

void show_standing(SeatFace& face, const Scorer& scorer, const StandingLine& standing) {
    const Game& game = scorer.game();
    face.total = {bold(standing.total)};
    if (game.previous_round())
        face.rank = {standing.rank == 1 ? bold(standing.place) : plain(standing.place, ColourRole::muted)};
    if (standing.last_hand)
        face.last_points = {plain(" · " + tr("last {}", standing.last_hand->points), ColourRole::muted)};
    // The button takes the place of the rank, so it shows only while a bonus is likely.
    const auto round = scorer.bonus_round();
    const bool likely = round && (round == game.current_round() || round == scorer.round_just_closed());
    if (const Hand* hand = likely ? game.round(*round).hand_of(standing.who) : nullptr) {
        if (!face.rank.empty())
            face.total.insert(face.total.begin(),
                              plain(standing.place + "  ", ColourRole::muted, caption_scale));
        face.bonus = {hand->bonus == 0 ? plain(tr("Bonus")) : bold(tr("Bonus {}", gain_text(hand->bonus)))};
        if (bonus_is_forfeit(game.rules, *hand))
            face.bonus = {{.text = words_of(face.bonus), .colour = ColourRole::missed, .struck = true}};
    }
}

}  // namespace

SeatFace seat_face(const Scorer& scorer, const Round& round, const StandingLine& standing) {
    const Participant who = standing.who;
    SeatFace face{{bold(scorer.game().name_of(who), ColourRole::white)}, fill_of(scorer.colour_of(who))};
    show_standing(face, scorer, standing);
    const Hand* hand = round.hand_of(who);
    if (hand == nullptr) {
        const bool newcomer =
            !sits_out(scorer.game(), scorer.game().current_round().value_or(round_at(0)), who);
        face.figure = {plain(newcomer ? tr("next hand") : tr("sits out"), ColourRole::muted, 0.3)};
        return face;
    }
    face.role = role_of(scorer, round, who);
    face.phase = round.phase();
    if (scorer.cursor().who == who) face.chosen = scorer.cursor().phase;
    if (face.phase == Phase::bid) {
        show_bidding(face, scorer, *hand);
    } else {
        show_tricks(face, scorer, round, *hand);
    }
    return face;
}

}  // namespace ohhell
