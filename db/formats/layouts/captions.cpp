#include "db/formats/layouts/captions.hpp"

#include <algorithm>
#include <regex>

#include "db/formats/layouts/title_date.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

std::optional<Column> role_of(const std::string& word) {
    const std::optional<Heading> heading = read_heading(word);
    return heading && !may_head_any_number(word) ? std::optional(heading->column) : std::nullopt;
}

bool says_page(const Cell& cell) {
    return std::ranges::any_of(words_in_heading(cell.text), [](const std::string& word) {
        return is_among("page seite pagina blad continued fortsetzung suite continuacion vervolg", word);
    });
}

/// Takes a word and its number from the start of the text, if the word is one for this role.
std::optional<int> take_number(std::string& text, Column role) {
    static const std::regex numbered(
        R"(^[-\s#,;:(/]*([^-\s\d,;:(/#]+)(?: n[or]\.?)?[ :#]*(\d{1,3})\b(?![./]\d)(?= ?([a-z]*)))");
    std::smatch found;
    if (!std::regex_search(text, found, numbered, std::regex_constants::match_continuous))
        return std::nullopt;
    // "Hand: 3 cards" is not the third hand.
    if (role_of(found.str(1)) != role || role_of(found.str(3)) == Column::cards) return std::nullopt;
    const std::optional<int> number = text::whole_number(found.str(2));
    text = found.suffix().str();
    return number;
}

}  // namespace

CaptionNumbers numbers_in_caption(const Cell& caption) {
    if (caption.is_figure() || caption.text.size() > limits::sentence_length) return {};
    if (const std::optional<NumberedLabel>& label = caption.label()) {
        if (label->counts == Column::game) return {.game = label->number};
        return {.round = label->counts == Column::round ? std::optional(label->number) : std::nullopt};
    }
    std::string rest = text::fold(caption.text);
    const std::optional<int> game = take_number(rest, Column::game);
    return {game, take_number(rest, Column::round)};
}

bool is_name_of_a_round(const Cell& name) {
    return name.label() && numbers_in_caption(name).round;
}

void Caption::add(std::span<const PlacedCell> line) {
    if (line.empty() || line.front().cell->text.size() > limits::sentence_length) return;
    const Cell& first = *line.front().cell;
    const auto [game, round] = numbers_in_caption(first);
    if (game) numbers.game = game;
    if (round) numbers.round = round;
    // Further along the line, "Page" by itself may be a name.
    for (const auto& [cell, place] : line)
        has_word_for_a_page |= says_page(*cell) && (cell == &first || cell->key != "page");
    if (first.is_comment()) return;
    if (auto found = date_among(line)) {
        date = std::move(found);
    } else if (line.size() == 1 && first.number >= 0 && first.number <= limits::max_rounds) {
        numbers.round = first.number;
    }
    has_word_for_a_round |= first.label() && first.label()->counts == Column::cards;
    for (const std::string& word : words_in_heading(first.text)) {
        const std::optional<Column> role = role_of(word);
        has_word_for_a_game |= role == Column::game || is_among("rematch revanche revancha", word);
        has_word_for_a_round |=
            role == Column::round || role == Column::cards || role == Column::trump || role == Column::dealer;
        has_word_for_sums |= is_sum_word(word) || is_among("standings ranking", word);
    }
}

GameBreak CaptionedGames::take_hand(const std::string& player, const Caption& caption,
                                    std::optional<GameBreak> told) {
    GameBreak found = game_.rounds == 0 ? GameBreak::none : break_at(caption, player);
    if (found == GameBreak::begins ? may_call_a_round_a_game(caption) : may_have_been_a_whole_game(caption)) {
        answer_for_small_tables_ = told.value_or(answer_for_small_tables_);
        found = answer_for_small_tables_;
        // One question is enough. The later tables are taken for rounds until it is answered.
        if (found == GameBreak::unclear) answer_for_small_tables_ = GameBreak::none;
    }
    found = told.value_or(found);

    if (found == GameBreak::begins) begin_game();
    if (caption.date) game_.date = caption.date;
    if (caption.numbers.game) game_.last_numbers.game = caption.numbers.game;
    if (const auto round = caption.numbers.round) {
        game_.last_numbers.round = round;
        game_.number_of_first_round = *round - game_.rounds;
    }
    game_.rounds = std::max(game_.rounds, ++game_.hands_of_player[player]);
    return found;
}

GameBreak CaptionedGames::break_at(const Caption& caption, const std::string& player) const {
    const auto [game, round] = caption.numbers;
    const bool is_next_round = round == game_.number_of_first_round + game_.rounds;
    if (game && game != game_.last_numbers.game.value_or(1)) {
        // "Game 2 is tomorrow" may be a remark.
        const bool is_a_caption = caption.is_followed_by_headings || game_.last_numbers.game;
        return is_a_caption && !is_next_round ? GameBreak::begins : GameBreak::unclear;
    }
    if (round && !is_next_round) {
        // If no other round has had a number, this may be a remark about round 1.
        const bool starts_again = round == 1 && game_.last_numbers.round > 1;
        return starts_again ? GameBreak::begins : GameBreak::unclear;
    }
    const bool heads_a_table = caption.is_followed_by_headings && !caption.is_of_a_round();
    // A game may go on another day, and the "rounds" of a league are whole games.
    if (caption.date && !(game_.date && are_on_same_day(*caption.date, *game_.date)))
        return heads_a_table && game_.date ? GameBreak::begins : GameBreak::unclear;

    const bool may_name_another_game =
        caption.is_followed_by_headings && caption.has_word_for_a_game && !game && !round;
    const bool may_be_no_round =
        heads_a_table && (caption.has_word_for_sums || !game_.hands_of_player.contains(player));
    return may_name_another_game || may_be_no_round ? GameBreak::unclear : GameBreak::none;
}

/// Whether a caption such as "Spiel 2" comes after only one round, or after others that the user has
/// joined.
bool CaptionedGames::may_call_a_round_a_game(const Caption& next) const {
    const bool is_on_another_day = next.date && game_.date && !are_on_same_day(*next.date, *game_.date);
    return (game_.rounds == 1 || answer_for_small_tables_ == GameBreak::none) &&
           (layout_.has_tricks() || !is_headed_total_) && next.numbers.game > game_.last_numbers.game &&
           !next.numbers.round && !game_.last_numbers.round && !is_on_another_day;
}

/// Whether each player has had one line, and nothing shows that it was for one round.
bool CaptionedGames::may_have_been_a_whole_game(const Caption& next) const {
    return game_.rounds == 1 && next.is_followed_by_headings && !layout_.has_tricks() &&
           !layout_.has(Column::cards) && (is_headed_total_ || !next.is_of_a_round());
}

}  // namespace ohhell
