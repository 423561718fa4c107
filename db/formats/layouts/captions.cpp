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
    return heading ? std::optional(heading->column) : std::nullopt;
}

/// Looks for numbers that have a word before them, as in "Game 2 - Round 1 (hearts)".
void read_numbers(const std::string& words, Caption& caption) {
    static const std::regex numbered(R"(([^\s\d,;:(/-]+)[ :#]*(\d{1,3})\b(?![./]\d)(?= ?([a-z]*)))");
    for (auto found = std::sregex_iterator(words.begin(), words.end(), numbered);
         found != std::sregex_iterator(); ++found) {
        // "Hand: 3 cards" is not the third hand.
        if (role_of(found->str(3)) == Column::cards) continue;
        const std::optional<Column> role = role_of(found->str(1));
        if (role == Column::game) caption.game = text::whole_number(found->str(2));
        if (role == Column::round) caption.round = text::whole_number(found->str(2));
    }
}

bool belongs_to_a_round(const std::string& word) {
    const std::optional<Column> role = role_of(word);
    return role == Column::round || role == Column::cards || role == Column::trump || role == Column::dealer;
}

}  // namespace

void Caption::add(std::span<const PlacedCell> line) {
    if (line.empty()) return;
    if (auto found = date_among(line)) date = std::move(found);
    const Cell& first = *line.front().cell;
    if (first.text.size() > limits::sentence_length) return;
    if (const std::optional<NumberedLabel>& label = first.label()) {
        if (label->counts == Column::game) game = label->number;
        if (label->counts == Column::round) round = label->number;
        if (label->counts == Column::cards) describes_a_round = true;
    } else if (line.size() == 1 && first.count() && !date) {
        round = first.count();
    } else {
        read_numbers(text::fold(first.text), *this);
        describes_a_round =
            describes_a_round || std::ranges::any_of(words_in_heading(first.text), belongs_to_a_round);
    }
}

GameBreak CaptionedGames::take_hand(const std::string& player, const Caption& caption,
                                    std::optional<GameBreak> told) {
    GameBreak found = game_.rounds == 0 ? GameBreak::none : break_at(caption);
    if (told && found == GameBreak::unclear && !caption.is_of_a_round()) at_bare_headings_ = *told;
    found = told.value_or(found);

    if (found == GameBreak::begins) begin_game();
    if (caption.game) game_.caption.game = caption.game;
    if (caption.date) game_.caption.date = caption.date;
    if (caption.round) {
        game_.caption.round = caption.round;
        game_.number_of_first_round = *caption.round - game_.rounds;
    }
    game_.rounds = std::max(game_.rounds, ++game_.hands_of_player[player]);
    return found;
}

GameBreak CaptionedGames::break_at(const Caption& caption) const {
    const bool is_other_day = caption.date && caption.date != game_.caption.date;
    const bool is_next_round = caption.round == game_.number_of_first_round + game_.rounds;
    if (caption.game && caption.game != game_.caption.game.value_or(1))
        return is_next_round ? GameBreak::unclear : GameBreak::begins;
    if (caption.round && !is_next_round) {
        // If no other round has had a number, this may be a remark about round 1.
        const bool starts_again = caption.round == 1 && game_.caption.round > 1;
        return starts_again ? GameBreak::begins : GameBreak::unclear;
    }
    const bool heads_a_table = caption.is_followed_by_headings && !caption.is_of_a_round();
    // A game may go on another day, and the "rounds" of a league are whole games.
    if (is_other_day) return heads_a_table && game_.caption.date ? GameBreak::begins : GameBreak::unclear;
    // Each player has had one line, and nothing shows whether that was a round or a whole game.
    const bool may_be_whole_game =
        heads_a_table && game_.rounds == 1 && !layout_.has_tricks() && !layout_.has(Column::cards);
    return may_be_whole_game ? at_bare_headings_ : GameBreak::none;
}

}  // namespace ohhell
