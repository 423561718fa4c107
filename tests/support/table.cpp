#include "tests/support/table.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "model/game/bidding.hpp"
#include "model/game/dealing.hpp"
#include "model/rules/presets.hpp"
#include "model/rules/rules_toml.hpp"
#include "tests/support/checks.hpp"

namespace ohhell::test {
namespace {

std::vector<Hand> hands_of(std::string_view row) {
    std::vector<Hand> hands;
    std::istringstream cells{std::string(row)};
    for (std::string cell; cells >> cell;) {
        // Somebody with no bid or no hand is never asked for the number.
        if (cell == "-" || cell.starts_with("-/")) cell = cell == "-" ? "0/0" : '0' + cell.substr(1);
        std::istringstream parts(cell);
        int bid = 0;
        char slash = 0;
        int tricks = 0;
        Points bonus = 0;
        parts >> bid >> slash >> tricks;
        if (!parts.eof()) parts >> bonus;
        if (parts.fail() || slash != '/') throw std::logic_error("not bid/tricks: " + cell);
        hands.push_back({participant_at(hands.size()), bid, tricks, bonus});
    }
    return hands;
}

}  // namespace

std::vector<Name> names(int players) {
    static const std::vector<std::string> all{"Ann", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus",
                                              "Hal", "Ida", "Jo", "Kit", "Lou", "Max"};
    std::vector<Name> some;
    for (std::size_t seat = 0; count_of(some) < players; ++seat)
        some.push_back(must(Name::parse(all.at(seat))));
    return some;
}

const Rules& preset(std::string_view id) {
    const Preset* found = find_preset(id);
    if (found == nullptr) throw std::logic_error("no such preset: " + std::string(id));
    return found->rules;
}

Rules house_rules(std::string_view toml) {
    const auto written = read_rules(toml, unnamed_rules);
    if (!written) throw std::logic_error("rules refused at '" + written.error().front().key + "'");
    return written->rules;
}

bool was_hooked(const Game& game, const Round& round, Participant who) {
    std::vector<Hand> order = round.hands;
    if (round.first) std::ranges::rotate(order, std::ranges::find(order, *round.first, &Hand::who));
    std::erase_if(order, [](const Hand& hand) { return hand.has_no_bid; });
    return !order.empty() && order.back().who == who &&
           rules_in_part(game.rules, round.place.part).bidding.hooks(round.cards);
}

Table::Table(const Rules& rules, int players)
    : Table(rules, players, participant_at(static_cast<std::size_t>(players) - 1)) {}

Table::Table(const Rules& rules, int players, Participant first_dealer)
    : Table(rules, std::vector<Entry>{must(open_game(rules, names(players), first_dealer))}) {}

Table::Table(const Rules& rules, std::vector<Entry> entries)
    : entries_(std::move(entries)), log_(rules, entries_) {}

void Table::play(const Move& move) {
    const auto step = referee(game(), move);
    if (!step) {
        throw std::logic_error("move of kind " + std::to_string(move.index()) + " met refusal of kind " +
                               std::to_string(step.error().index()) + " after " +
                               std::to_string(game().rounds_played()) + " rounds");
    }
    if (!step->empty()) append(*step);
}

Refusal Table::refusal(const Move& move) const {
    return error_of(referee(game(), move));
}

void Table::append(const Entry& entry) {
    log_.append(entry);
    entries_.push_back(entry);
}

void Table::enter(Phase phase, const Numbers& numbers) {
    const RoundNumber number = now();
    const Round dealt = current();
    for (const Hand* hand : phase == Phase::bid ? dealt.bidders() : dealt.in_turn())
        play(Enter{number, hand->who, phase, numbers.at(index_of(hand->who))});
}

void Table::round(std::string_view row) {
    const RoundNumber number = now();
    Numbers bid;
    Numbers taken;
    for (const Hand& hand : hands_of(row)) {
        bid.push_back(must(hand.bid));
        taken.push_back(must(hand.tricks));
        if (hand.bonus != 0) play(GiveBonus{number, hand.who, hand.bonus});
    }
    bids(bid);
    tricks(taken);
    if (game().round(number).closed) return;
    if (is_miscounted(game().rules, current())) throw std::logic_error("miscounted: " + std::string(row));
    play(LetStand{number});
}

void Table::rounds(const std::vector<std::string_view>& rows) {
    for (const std::string_view row : rows) round(row);
}

WriteRound Table::correction(int number, std::string_view row) const {
    const auto which = static_cast<RoundNumber>(number);
    const std::vector<Hand> written = hands_of(row);
    Round contents = game().round(which);
    for (Hand& hand : contents.hands) hand = written.at(index_of(hand.who));
    return {which, contents};
}

RoundNumber Table::now() const {
    const auto number = game().current_round();
    if (!number) throw std::logic_error("the game is finished");
    return *number;
}

Numbers Table::hand_sizes() const {
    Numbers sizes;
    for (const Round& each : game().rounds) sizes.push_back(each.cards);
    return sizes;
}

Numbers Table::totals() const {
    const Scoreboard board(game());
    Numbers all;
    for (const Participant who : game().participants()) all.push_back(board.standing(who).total);
    return all;
}

Numbers Table::forbidden(Participant who) const {
    Numbers bids;
    for (const auto& each : forbidden_bids(round_in_game(game(), now()), *current().hand_of(who)))
        bids.push_back(each.bid);
    return bids;
}

Numbers Table::ranks() const {
    const Scoreboard board(game());
    Numbers all;
    for (const Participant who : game().participants()) all.push_back(board.standing(who).rank);
    return all;
}

Numbers Table::points(int number) const {
    const Scoreboard board(game());
    Numbers all;
    for (const Participant who : game().participants()) {
        if (const auto& score = board.score(static_cast<RoundNumber>(number), who))
            all.push_back(score->points);
    }
    return all;
}

}  // namespace ohhell::test
