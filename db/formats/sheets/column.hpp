#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ohhell {

/// In the order that an export writes them.
enum class Column : std::uint8_t {
    game,
    date,
    rules,
    round,
    cards,
    trump,
    dealer,
    seat,
    player,
    bid,
    tricks,
    bonus,
    adjustment,
    points,
    total,
    uuid,
    status,
    foul,
    note,
    rules_toml,
    /// Points or a running total: the heading does not say which. No export writes it.
    score,
};

struct ColumnName {
    Column column;
    std::string_view name;
};

/// Every column, with the heading that an export gives it.
inline constexpr auto column_names = std::to_array<ColumnName>({{Column::game, "game"},
                                                                {Column::date, "date"},
                                                                {Column::rules, "rules"},
                                                                {Column::round, "round"},
                                                                {Column::cards, "cards"},
                                                                {Column::trump, "trump"},
                                                                {Column::dealer, "dealer"},
                                                                {Column::seat, "seat"},
                                                                {Column::player, "player"},
                                                                {Column::bid, "bid"},
                                                                {Column::tricks, "tricks"},
                                                                {Column::bonus, "bonus"},
                                                                {Column::adjustment, "adjustment"},
                                                                {Column::points, "points"},
                                                                {Column::total, "total"},
                                                                {Column::uuid, "uuid"},
                                                                {Column::status, "status"},
                                                                {Column::foul, "foul"},
                                                                {Column::note, "note"},
                                                                {Column::rules_toml, "rules_toml"},
                                                                {Column::score, "score"}});

constexpr std::string_view name_of(Column column) {
    for (const ColumnName& each : column_names) {
        if (each.column == column) return each.name;
    }
    return {};
}

// Only some house rules have these columns, and one for each call. Under other rules they are somebody
// else's.
inline constexpr const char* first_heading = "first";
/// The order of play, from 1, with the dealer last. The seats do not give it once somebody has changed
/// theirs.
inline constexpr const char* turn_heading = "turn";
inline constexpr const char* part_heading = "part";
inline constexpr const char* part_ends_heading = "part_ends";
inline constexpr const char* asked_heading = "asked";

/// The status of a hand that was played with no bid.
inline constexpr const char* no_bid_status = "no-bid";

/// Whether each player has their own value in this column, rather than one for the whole round.
constexpr bool is_per_player(Column column) {
    return (column >= Column::bid && column <= Column::total) || column == Column::score;
}

/// Whether the column holds points or running totals.
constexpr bool is_score(Column column) {
    return column == Column::points || column == Column::total || column == Column::score;
}

struct Heading {
    Column column{};
    /// Of two headings for one column, the one with the lower rank is used: "Tricks" before "Made".
    int rank = 0;
};

/// What a heading in any of our five languages stands for.
[[nodiscard]] std::optional<Heading> read_heading(std::string_view heading);

/// The words of a heading, as text::skeleton() gives them: "adjusted" and "bid" for "adjustedBid".
[[nodiscard]] std::vector<std::string> words_in_heading(std::string_view heading);

/// Whether the word, as text::skeleton() gives it, is in a list of words that has spaces between them.
[[nodiscard]] bool is_among(std::string_view words, std::string_view word);

/// "Total", "Summe" and the like.
[[nodiscard]] bool is_sum_word(std::string_view word);
/// "Subtotal" and the like: the game goes on after it.
[[nodiscard]] bool is_subtotal_word(std::string_view word);
/// "Lost", "Minus" and the like, which may be said of points or of tricks.
[[nodiscard]] bool is_loss_word(std::string_view word);
/// Any of those, or "Penalty" and the like.
[[nodiscard]] bool is_penalty_word(std::string_view word);
inline constexpr std::array<std::string_view, 4> dashes{"-", "--", "–", "—"};
[[nodiscard]] bool is_minus_sign(std::string_view heading);
/// Whether the heading surely stands over penalties.
[[nodiscard]] bool heads_penalties(const std::string& heading);
/// Whether the heading, or any word of it, names a bonus or a penalty.
[[nodiscard]] bool heads_extra_points(const std::string& heading);
/// For a column beside the bids: as "adjustedBid", "Final bid" and "Bid 2" do.
[[nodiscard]] bool heads_a_changed_bid(std::string_view heading);
/// "Rounds" may head the length of each game in a list.
[[nodiscard]] bool is_word_for_rounds(std::string_view word);
[[nodiscard]] bool is_average_word(std::string_view word);
[[nodiscard]] bool is_winner_word(std::string_view word);
/// "Rank", "Winner" and the like.
[[nodiscard]] bool is_rank_word(std::string_view word);
/// Whether some word of the heading is such a word or "wins", as in "Ann place".
[[nodiscard]] bool heads_standings(std::string_view heading);
/// Whether the heading is the name, or has it among its words.
[[nodiscard]] bool has_name_in_it(std::string_view heading, std::string_view name);
/// Whether the heading is of something beside the game, and not a name: "Winner", "Number of rounds".
[[nodiscard]] bool is_aside_word(std::string_view heading);
/// "Pot" or "Left", which may be a name or may not.
[[nodiscard]] bool may_be_aside_word(std::string_view heading);
/// Whether some word of the heading is like "Streak" or "Rating", whose figures may follow the play as scores
/// do.
[[nodiscard]] bool heads_a_statistic(std::string_view heading);
/// Whether it is a heading of ours, or a word that labels sums or statistics, such as "best" or "missed".
[[nodiscard]] bool is_a_word_for_figures(std::string_view word);
/// "DNP", "x" and the like, where a player's figure would be.
[[nodiscard]] bool is_absence_word(std::string_view word);
/// Whether a column with this heading may as well say if the bid was made, as how many tricks were taken.
[[nodiscard]] bool may_head_yes_or_no(std::string_view heading);
/// Translates a standard suit, or "no trump", from our other languages. Any other word is returned as it is.
[[nodiscard]] std::string suit_in_english(const std::string& word);

/// "No." or "#", which may head the numbers of the rounds or of anything else.
[[nodiscard]] bool may_head_any_number(std::string_view heading);

}  // namespace ohhell
