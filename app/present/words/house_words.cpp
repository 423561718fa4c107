#include "app/present/words/house_words.hpp"

#include <algorithm>

#include "app/present/words/game_words.hpp"
#include "app/present/words/rules_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/text.hpp"

namespace ohhell {

std::string label_of(const CallRule& call) {
    return call.label.empty() ? text::capitalised(call.name) : tr_preset(call.label);
}

std::string call_text(const CallRule& call, int value) {
    if (value == 0 || call.is_yes_or_no()) return label_of(call);
    return label_of(call) + (call.bonus != 0 ? " ×" : " ") + points_text(value);
}

std::string calls_text(const Rules& rules, const Hand& hand) {
    std::vector<std::string> made;
    for (const CallRule& call : rules.calls) {
        if (const int value = hand.call(call.name); value != 0) made.push_back(call_text(call, value));
    }
    return joined(made, ", ");
}

std::string when_allowed_text(const CallRule& call) {
    if (!call.allowed) return {};
    const std::vector<std::string>& tokens = call.allowed->tokens();
    if (tokens.size() == 3 && tokens[0] == "behind" && tokens[1] == ">=")
        return tr("It is only for a player who is at least {} behind.", tokens[2]);
    return tr("It is allowed only if {}.", call.allowed->typeset());
}

std::string reason_of(const ForbidLine& line) {
    return line.why.empty() ? tr("A bid is forbidden if {}", line.when.typeset()) : tr_preset(line.why);
}

std::string rule_text_of(const CallRule& call) {
    const std::string label = in_quotes(label_of(call));
    std::string what = tr("A player may call {}.", label);
    if (call.bonus != 0) {
        what = tr("{} is a bonus of {}.", label, gain_text(call.bonus));
    } else if (!call.is_yes_or_no()) {
        what = tr("A player may call {}, of {}.", label, numbers_in_words(call.values));
    }
    return joined({what, when_allowed_text(call)}, " ");
}

std::string rule_text_of(const ThenLine& line) {
    if (!line.note.empty()) return as_sentence(tr_preset(line.note));
    const std::string points = line.points.typeset();
    if (line.name.empty()) {
        return line.when ? tr("If {}, the points become {}.", line.when->typeset(), points)
                         : tr("The points become {}.", points);
    }
    return line.when
               ? tr("{}: if {}, the points become {}.", tr_preset(line.name), line.when->typeset(), points)
               : tr("{}: the points become {}.", tr_preset(line.name), points);
}

std::string rule_text_of(const ForbidLine& line) {
    return as_sentence(reason_of(line));
}

std::string rule_text_of(const TallyRule& tally) {
    if (tally.per == TallyRule::Span::part)
        return tr("“{}” starts at 0 in each part, and after each round becomes {}.", tally.name,
                  tally.next.typeset());
    return tr("“{}” starts at 0, and after each round becomes {}.", tally.name, tally.next.typeset());
}

std::string who_bids_text(const Formula& asked) {
    if (asked == Formula("0")) return tr("Nobody bids.");
    if (asked == Formula("not dealer")) return tr("The dealer does not bid.");
    return tr("A player bids only if {}.", asked.typeset());
}

std::vector<std::string> about_end(const EndRules& end) {
    std::vector<std::string> sentences;
    if (end.start != 0) sentences.push_back(tr("Everyone starts with {}.", counted_points(end.start)));
    if (end.out) {
        sentences.push_back(*end.out == Formula("total <= 0")
                                ? tr("A player with no points left is out.")
                                : tr("A player is out once {}.", end.out->typeset()));
        sentences.push_back(tr("The last one left wins, and whoever went out later ranks higher."));
    }
    std::vector<std::string> formulas;
    for (const Formula& formula : end.rank) formulas.push_back(formula.typeset());
    if (!formulas.empty())
        sentences.push_back(
            tr("Players are ranked by these in turn, the highest first: {}.", joined(formulas, "; ")));
    return sentences;
}

std::vector<std::string> bidding_twists_text(const Twists& twists) {
    std::vector<std::string> sentences;
    if (twists.canadian) {
        sentences.push_back(
            tr("The last to bid may not make the bids add up to the hand size while they alone "
               "have the best total, but may always bid 0."));
    }
    if (twists.most_zeros) {
        sentences.push_back(trn("After {} bid of 0, a player must bid at least 1.",
                                "After {} bids of 0 in a row, a player must bid at least 1.",
                                *twists.most_zeros));
    }
    return sentences;
}

std::vector<std::string> scoring_twists_text(const Rules& rules, const Twists& twists) {
    std::vector<std::string> sentences;
    for (const std::string& suit : rules.table.suits) {
        if (suit_word(suit) == twists.doubling_suit)
            sentences.push_back(
                tr("With {} as trump, gains and losses are doubled.", suit_words(Trump{suit})));
    }
    if (twists.blind_bids) {
        sentences.push_back(
            tr("A player may bid blind, before looking at their cards. If they make it, their points are "
               "doubled."));
        if (twists.blind_when_behind > 0)
            sentences.push_back(
                tr("It is only for a player who is at least {} behind.", twists.blind_when_behind));
    }
    if (twists.stakes)
        sentences.push_back(
            tr("A player may stake 5 or 10 points, which are won with the bid and lost with a miss."));
    return sentences;
}

}  // namespace ohhell
