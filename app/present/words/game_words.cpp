#include "app/present/words/game_words.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "app/present/words/card_words.hpp"
#include "app/present/words/tr.hpp"
#include "db/system/clock.hpp"
#include "model/text.hpp"

namespace ohhell {

std::string cards_text(int cards) {
    return trn("{} card", "{} cards", cards);
}

std::string tricks_text(int tricks) {
    return trn("{} trick", "{} tricks", tricks);
}

std::string points_text(Points points) {
    return fmt::format("{}{}", points < 0 ? "−" : "", std::abs(std::int64_t{points}));
}

std::string counted_points(Points points) {
    return trn("{1} point", "{1} points", points, points_text(points));
}

std::string gain_text(Points points) {
    return (points < 0 ? "" : "+") + points_text(points);
}

std::string ordinal(int rank) {
    // No table is large enough for a 21st.
    switch (rank) {
        case 1: return tr("1st");
        case 2: return tr("2nd");
        case 3: return tr("3rd");
        default: return tr("{}th", rank);
    }
}

std::string trump_name(const Trump& trump) {
    if (trump.is_none()) return tr("No trump");
    const auto suit = trump.standard_suit();
    if (!suit) return text::capitalised(tr_preset(trump.name));
    return suit_name(*suit);
}

std::string trump_mark(const Rules& rules, const Trump& trump) {
    if (trump.is_none()) return "–";
    if (const auto suit = trump.standard_suit()) return std::string(symbol_of(*suit));
    constexpr std::size_t most_letters = 3;
    std::vector<std::string> suits;
    for (const std::string& suit : rules.table.suits) suits.push_back(tr_preset(suit));
    const Trump translated{tr_preset(trump.name)};
    std::string mark;
    for (const std::string& letter : text::characters(translated.name)) {
        mark += letter;
        if (text::length(mark) == most_letters || find_trump(suits, mark) == translated) break;
    }
    return text::capitalised(mark);
}

std::string tick_for(const Hand& hand) {
    if (hand.has_no_bid) return {};
    return hand.made() ? "✓ " : "✗ ";
}

std::string entries_mark(const Hand& hand, std::string_view between) {
    const char* const missing = hand.has_no_bid ? "–" : "…";
    const std::string bid = hand.bid ? std::to_string(*hand.bid) : missing;
    return hand.tricks ? fmt::format("{}{}{}", bid, between, *hand.tricks) : bid;
}

std::array<std::string, months_in_year> short_month_names() {
    return {tr("Jan"), tr("Feb"), tr("Mar"), tr("Apr"), tr("May"), tr("Jun"),
            tr("Jul"), tr("Aug"), tr("Sep"), tr("Oct"), tr("Nov"), tr("Dec")};
}

std::string date_text(const std::optional<When>& when) {
    if (!when) return tr("Date unknown");
    const std::tm time = calendar_time(*when);
    const int year = time.tm_year + 1900;
    if (when->precision == When::Precision::year) return std::to_string(year);
    const auto months = short_month_names();
    // TRANSLATORS: day, month, year
    return tr("{0} {1} {2}", time.tm_mday, months.at(static_cast<std::size_t>(time.tm_mon)), year);
}

std::string period_text(const std::optional<When>& first, const std::optional<When>& last) {
    if (!first || date_text(first) == date_text(last)) return date_text(last);
    // TRANSLATORS: two dates
    return tr("{0} to {1}", date_text(first), date_text(last));
}

std::string duration_text(const SavedGame& saved) {
    if (!saved.finished || !saved.started || saved.started->precision != When::Precision::second) return {};
    constexpr int hour = 60;
    const auto minutes = (seconds_between(saved.started->instant, *saved.finished) + 30) / 60;
    if (minutes < 1 || minutes > std::int64_t{24} * hour) return {};
    if (minutes < std::int64_t{2} * hour) return trn("{} minute", "{} minutes", static_cast<int>(minutes));
    return tr("{} h {:02} min", minutes / hour, minutes % hour);
}

std::string verdict_text(const Game& game, const Scoreboard& board) {
    if (const auto round = game.current_round())
        return tr("Round {} of {}", number_of(*round), game.rounds.size());
    const std::vector<Participant> winners = board.leaders();
    const std::string total = points_text(board.standing(winners.front()).total);
    if (winners.size() == 1) return tr("{} wins with {}", game.name_of(winners.front()), total);
    if (winners.size() == game.players.size() && winners.size() > 2)
        return tr("Everyone ties with {}", total);
    std::vector<std::string> names;
    names.reserve(winners.size());
    for (const Participant who : winners) names.push_back(game.name_of(who));
    return tr("{} win with {}", all_of(names), total);
}

std::string winner_text(const GameSummary& game) {
    if (!game.finished) return tr("round {} of {}", game.rounds_played + 1, game.rounds_planned);
    std::vector<std::string> names;
    Points total = 0;
    for (const PlayerResult& player : game.players) {
        if (player.rank != 1) continue;
        names.push_back(player.name.text());
        total = player.total;
    }
    return joined(names, ", ") + ' ' + points_text(total);
}

std::string players_text(const GameSummary& game) {
    std::vector<std::string> names;
    names.reserve(game.players.size());
    for (const PlayerResult& player : game.players) names.push_back(player.name.text());
    return joined(names, ", ");
}

std::string time_text(Instant instant) {
    const std::tm time = calendar_time(When{instant});
    return fmt::format("{:02}:{:02}:{:02}", time.tm_hour, time.tm_min, time.tm_sec);
}

namespace {

/// A move that enters numbers is named after those that it changed, or else after the round that it closed.
std::optional<std::string> entries_name(const std::vector<std::string>& names, const Step& step) {
    const auto is_entry = [](const Fact& fact) { return std::holds_alternative<Enter>(fact); };
    if (std::ranges::count_if(step.facts, is_entry) > 1) return tr("the last tricks");
    if (const auto* entry = step.find<Enter>()) {
        const std::string& name = names.at(index_of(entry->who));
        return entry->phase == Phase::bid ? tr("{}’s bid", name) : tr("{}’s tricks", name);
    }
    if (const auto* closed = step.find<RoundClosed>())
        return tr("closing round {}", number_of(closed->round));
    return std::nullopt;
}

}  // namespace

std::string step_name(const std::vector<std::string>& names, const Step& step) {
    switch (step.move) {
        case MoveKind::enter:
        case MoveKind::rest_took_none:
        case MoveKind::took_all:
        case MoveKind::let_stand:
        case MoveKind::let_bid_stand:
            if (const auto name = entries_name(names, step)) return *name;
            break;
        case MoveKind::call_trump: return tr("the trump");
        case MoveKind::give_bonus:
            if (const auto* bonus = step.find<GiveBonus>())
                return tr("{}’s bonus", names.at(index_of(bonus->who)));
            break;
        case MoveKind::make_call:
            if (const auto* call = step.find<MakeCall>())
                return tr("{}’s call", names.at(index_of(call->who)));
            break;
        case MoveKind::write_round:
            if (const auto* written = step.find<RoundWritten>())
                return tr("correcting round {}", number_of(written->round));
            break;
        case MoveKind::end_game: return tr("ending the game");
        case MoveKind::adjust:
            if (const auto* event = step.find<Event>())
                return event->amount < 0 ? tr("the penalty") : tr("the credit");
            break;
        case MoveKind::join:
        case MoveKind::sit_out:
        case MoveKind::leave:
        case MoveKind::come_back:
        case MoveKind::swap_seats:
        case MoveKind::plan_rounds:
        case MoveKind::change_dealer: return tr("the table change");
        case MoveKind::redeal: return tr("the redeal");
        case MoveKind::change_rules: return tr("the change of rules");
        case MoveKind::open_game:
        case MoveKind::set_starting_score: break;
    }
    return tr("the last change");
}

std::vector<std::string> names_of(const Game& game) {
    std::vector<std::string> names;
    for (const Player& player : game.players) names.push_back(player.name.text());
    return names;
}

std::string about_text(const SavedGame& saved) {
    return joined({date_text(saved.started), tr_preset(saved.game().rules.name),
                   saved.game().ended_early() ? tr("ended early") : "", duration_text(saved)},
                  " · ");
}

}  // namespace ohhell
