#include "tests/db/random_sheet.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <numeric>

#include "tests/support/property.hpp"

namespace ohhell::test {
namespace {

using Cells = std::vector<std::string>;
using Lines = std::vector<Cells>;

struct PaperScoring {
    int (*made)(int bid);
    int (*missed)(int tricks, int off);
};

const std::vector<PaperScoring> paper_scorings{
    {[](int bid) { return 10 + bid; }, [](int, int) { return 0; }},
    {[](int bid) { return 10 + bid; }, [](int tricks, int) { return tricks; }},
    {[](int bid) { return 5 + bid; }, [](int, int off) { return -off; }},
    {[](int bid) { return 20 + 10 * bid; }, [](int, int off) { return -10 * off; }},
    {[](int bid) { return 10 + 5 * bid; }, [](int, int off) { return -5 * off; }},
    {[](int bid) { return 10 + 2 * bid; }, [](int, int off) { return -2 * off; }},
    {[](int bid) { return 20 + bid; }, [](int, int) { return 0; }},
    {[](int bid) { return 12 + 4 * bid; }, [](int, int off) { return -4 * off; }},
    // The program knows no formulas of these kinds.
    {[](int bid) { return 7 + 2 * bid * bid; }, [](int, int off) { return -2 - off; }}};

enum Figure { bid, tricks, points, total };
using PaperHand = std::array<int, 4>;

struct PaperRound {
    int cards = 0;
    std::vector<PaperHand> hands;
};
using PaperGame = std::vector<PaperRound>;

/// The shrinker's first choice is 0, and a game in which every choice is the first is not like a real one. So
/// the cards are dealt by a generator of their own.
class Deck {
public:
    explicit Deck(int seed) : state_(static_cast<unsigned>(seed) * 2'654'435'761U + 1) {}
    int below(int limit) {
        state_ = state_ * 1'664'525U + 1'013'904'223U;
        return static_cast<int>((state_ >> 16) % static_cast<unsigned>(limit));
    }

private:
    unsigned state_;
};

PaperGame play_on_paper(const std::vector<int>& sizes, std::size_t players, const PaperScoring& scoring,
                        Deck& deck) {
    PaperGame game;
    std::vector<int> totals(players);
    for (const int cards : sizes) {
        std::vector<PaperHand> hands(players);
        for (int trick = 0; trick < cards; ++trick)
            ++hands.at(static_cast<std::size_t>(deck.below(static_cast<int>(players))))[tricks];
        int bids = 0;
        for (PaperHand& hand : hands) {
            constexpr std::array errors{0, 0, 0, 0, 1, -1, -1, 2};
            hand[bid] =
                std::clamp(hand[tricks] + errors.at(static_cast<std::size_t>(deck.below(8))), 0, cards);
            bids += hand[bid];
        }
        // The hook.
        if (PaperHand& dealer = hands[game.size() % players]; bids == cards)
            dealer[bid] += dealer[bid] > 0 ? -1 : 1;
        for (std::size_t seat = 0; seat < players; ++seat) {
            PaperHand& hand = hands[seat];
            hand[points] = hand[bid] == hand[tricks]
                               ? scoring.made(hand[bid])
                               : scoring.missed(hand[tricks], std::abs(hand[bid] - hand[tricks]));
            hand[total] = totals[seat] += hand[points];
        }
        game.push_back({cards, hands});
    }
    return game;
}

std::vector<int> random_sizes() {
    const int most = pick(4, 10);
    std::vector<int> sizes(static_cast<std::size_t>(most));
    std::iota(sizes.begin(), sizes.end(), 1);
    const bool turns = one_in(3);
    if (!one_in(3)) std::ranges::reverse(sizes);
    for (int i = most - 2; turns && i >= 0; --i) sizes.push_back(sizes[static_cast<std::size_t>(i)]);
    return sizes;
}

std::vector<std::string> random_names() {
    std::vector<std::string> names{"Ann", "Ben", "Cy", "Dee", "Great Aunt Eli", "Fay", "Gus"};
    names.resize(static_cast<std::size_t>(pick(2, 7)));
    if (one_in(4))
        names.at(static_cast<std::size_t>(pick(0, static_cast<int>(names.size()) - 1))) = pick_from(Cells{
            "Dag", "Ronda", "Mano", "Tour", "Nota", "Dia", "Day", "Tag", "Max", "Bet", "Total", "Game"});
    return names;
}

class SheetWriter {
public:
    explicit SheetWriter(const std::vector<std::string>& names) : names_(names) {
        const bool has_play = figures_.front() == bid && figures_[1 % figures_.size()] == tricks;
        if (shape_ == in_one_cell && !has_play) shape_ = side_by_side;
        if (shape_ == row_per_hand) has_numbers_ = true;
        // Not even the family could tell two games apart with nothing at all between them.
        if (!has_numbers_ && !has_cards_ && !repeats_headings_ && !has_totals_) has_gaps_ = true;
    }

    [[nodiscard]] bool has_scores() const { return figures_.back() >= points; }

    void add(const PaperGame& game) {
        if (lines_.empty() && one_in(3)) lines_ = {{"Oh Hell at the lake"}, {}};
        const bool is_first = games_++ == 0;
        if (!is_first && has_gaps_) lines_.emplace_back();
        if (is_first || repeats_headings_) add_headings();
        const std::size_t halfway = has_subtotals_ ? game.size() / 2 : game.size();
        for (std::size_t i = 0; i < game.size(); ++i) {
            add_round(game[i], i);
            if (i + 1 == halfway && has_subtotals_) add_line_for_players("Subtotal", totals_after(game[i]));
        }
        for (std::size_t i = 0; i < unplayed_ && shape_ != row_per_hand; ++i)
            add_round({static_cast<int>(i) + 2, std::vector<PaperHand>(names_.size())}, game.size() + i);
        const std::vector<int> totals = totals_after(game.back());
        if (has_totals_) add_line_for_players(sum_label_, totals);
        std::vector<int> ranks;
        for (const int own : totals)
            ranks.push_back(1 + static_cast<int>(
                                    std::ranges::count_if(totals, [own](int other) { return other > own; })));
        if (has_ranks_) add_line_for_players(rank_label_, ranks);
    }

    [[nodiscard]] std::string csv() const {
        std::size_t width = 0;
        for (const Cells& line : lines_) width = std::max(width, line.size());
        std::string text;
        for (std::size_t row = 0; row < (runs_across_ ? width : lines_.size()); ++row) {
            for (std::size_t column = 0; column < (runs_across_ ? lines_.size() : width); ++column) {
                const Cells& line = lines_[runs_across_ ? column : row];
                const std::size_t place = runs_across_ ? row : column;
                text += (column == 0 ? "" : ",") + (place < line.size() ? line[place] : "");
            }
            text += '\n';
        }
        return text;
    }

    static std::vector<int> totals_after(const PaperRound& round) {
        std::vector<int> totals;
        for (const PaperHand& hand : round.hands) totals.push_back(hand[total]);
        return totals;
    }

private:
    enum Shape { side_by_side, stacked, in_one_cell, row_per_hand };

    [[nodiscard]] std::string heading_for(Figure figure) const {
        if (!has_headings_) return "";
        if (figure >= points && figures_.size() > 1 && figures_[figures_.size() - 2] >= points)
            return figure == points ? "Points" : "Total";
        return figure >= points ? score_heading_ : std::array{"Bid", "Won"}.at(figure);
    }

    [[nodiscard]] std::size_t cells_per_player() const {
        return shape_ == side_by_side ? figures_.size() : 1;
    }
    [[nodiscard]] bool has_label_place() const {
        return (shape_ == stacked && has_headings_) ||
               (!has_numbers_ && !has_cards_ && (has_totals_ || has_ranks_ || has_subtotals_));
    }

    [[nodiscard]] Cells labels(const std::string& number, const std::string& cards,
                               const std::string& label) const {
        Cells cells;
        if (has_numbers_) cells.push_back(number);
        if (has_cards_) cells.push_back(cards);
        if (has_label_place() && shape_ != row_per_hand) cells.push_back(label);
        return cells;
    }

    void add_headings() {
        Cells first = has_headings_ ? labels("Round", "Cards", "") : labels("", "", "");
        Cells second = labels("", "", "");
        if (shape_ == row_per_hand) {
            first.emplace_back("Player");
            for (const Figure figure : figures_) first.push_back(heading_for(figure));
            if (has_headings_) lines_.push_back(first);
            return;
        }
        for (const std::string& name : names_) {
            for (std::size_t i = 0; i < cells_per_player(); ++i) {
                first.push_back(i == 0 ? name : "");
                second.push_back(heading_for(figures_[i]));
            }
        }
        lines_.push_back(first);
        if (has_headings_ && cells_per_player() > 1) lines_.push_back(second);
    }

    [[nodiscard]] Cells cells_of(const PaperRound& round, std::size_t seat, std::size_t line) const {
        Cells own;
        for (const Figure figure : figures_) own.push_back(std::to_string(round.hands[seat].at(figure)));
        if (shape_ == stacked) return {own[line]};
        if (shape_ == in_one_cell) return {own[0] + '/' + own[1] + (own.size() > 2 ? '=' + own.back() : "")};
        return own;
    }

    void add_round(const PaperRound& round, std::size_t index) {
        const auto start = [&](std::size_t line) {
            const std::string label = shape_ == stacked ? heading_for(figures_[line]) : "";
            return line == 0 ? labels(std::to_string(index + 1), std::to_string(round.cards), label)
                             : labels("", "", label);
        };
        for (std::size_t line = 0; line < (shape_ == stacked ? figures_.size() : 1); ++line) {
            if (shape_ != row_per_hand) lines_.push_back(start(line));
            for (std::size_t seat = 0; seat < names_.size(); ++seat) {
                if (shape_ == row_per_hand) lines_.emplace_back(start(0)).push_back(names_[seat]);
                const Cells own = cells_of(round, seat, line);
                lines_.back().insert(lines_.back().end(), own.begin(), own.end());
            }
        }
    }

    void add_line_for_players(const std::string& label, const std::vector<int>& figures) {
        if (shape_ == row_per_hand) return;
        Cells& line = lines_.emplace_back(labels("", "", ""));
        line.front() = label;
        for (const int figure : figures) {
            line.resize(line.size() + cells_per_player());
            line.back() = std::to_string(figure);
        }
    }

    const std::vector<std::string>& names_;
    std::vector<Figure> figures_ = pick_from(std::vector<std::vector<Figure>>{{bid, tricks, total},
                                                                              {bid, tricks},
                                                                              {bid, tricks, points},
                                                                              {bid, tricks, points, total},
                                                                              {bid, total},
                                                                              {bid, points},
                                                                              {total},
                                                                              {points},
                                                                              {points, total}});
    Shape shape_ = static_cast<Shape>(pick(0, 3));
    bool runs_across_ = one_in(3);
    bool has_headings_ = !one_in(3);
    bool has_numbers_ = one_in(2);
    bool has_cards_ = !one_in(3);
    bool has_subtotals_ = one_in(6);
    bool has_totals_ = one_in(2);
    bool has_ranks_ = one_in(4);
    bool has_gaps_ = one_in(2);
    bool repeats_headings_ = one_in(2);
    std::size_t unplayed_ = one_in(6) ? 2 : 0;
    std::string score_heading_ = pick_from(Cells{"Score", "Points"});
    std::string sum_label_ = pick_from(Cells{"Total", "Score", "", "Result", "Outcome"});
    std::string rank_label_ = pick_from(Cells{"Rank", "Position", "Came"});
    int games_ = 0;
    Lines lines_;
};

}  // namespace

RandomSheet random_sheet() {
    RandomSheet sheet{.csv = {}, .names = random_names(), .totals = {}};
    SheetWriter writer(sheet.names);
    const PaperScoring scoring = writer.has_scores() ? pick_from(paper_scorings) : paper_scorings.front();
    const std::vector<int> sizes = random_sizes();
    Deck deck(pick(0, 1'000'000));
    for (int games = one_in(4) ? 2 : 1; games > 0; --games) {
        const PaperGame game = play_on_paper(sizes, sheet.names.size(), scoring, deck);
        writer.add(game);
        sheet.totals.push_back(SheetWriter::totals_after(game.back()));
    }
    sheet.csv = writer.csv();
    return sheet;
}

}  // namespace ohhell::test
