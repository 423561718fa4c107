#include "db/formats/layouts/entry_games.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <ranges>
#include <set>

#include "db/formats/layouts/entry_sums.hpp"
#include "db/formats/layouts/game_breaks.hpp"
#include "db/formats/layouts/point_sums.hpp"
#include "db/formats/layouts/running_totals.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

enum class LineKind : std::uint8_t { entry, sums, skipped, unclear };

class GameSorter {
public:
    GameSorter(const TableEntries& entries, TableReading& reading)
        : entries_(entries), layout_(entries.layout), reading_(reading), sums_(entries) {
        for (const std::string& name : names_in(entries.grid, layout_)) names_.insert(text::fold(name));
    }

    std::vector<EntryGame> sort() && {
        const std::vector<TableEntry>& all = entries_.all();
        for (std::size_t i = 0; i < all.size(); ++i) {
            const std::span<const TableEntry> rest = std::span(all).subspan(i);
            const LineKind kind = kind_of(rest);
            is_below_game_ = kind != LineKind::entry && (is_below_game_ || all[i].after_gap);
            switch (kind) {
                case LineKind::entry: add_round(rest); break;
                case LineKind::sums: add_sums(all[i]); break;
                case LineKind::skipped: skip(all[i]); break;
                case LineKind::unclear:
                    reading_.report.problem({all[i].line->number, sheet_note::UnclearLine{}});
                    break;
            }
        }
        for (EntryGame& game : games_) drop_unplayed_rounds(game);
        std::erase_if(games_, [](const EntryGame& game) { return game.rounds.empty(); });
        for (std::size_t i = 1; i < games_.size(); ++i) ask_about_lone_round(games_[i - 1], games_[i]);
        if (has_only_lone_rounds())
            reading_.report.problem({games_[1].rounds.front()->line->number, sheet_note::UnclearGameBreak{}});
        return std::move(games_);
    }

private:
    /// One line below a whole game is more likely a count of something, or a round with the wrong number,
    /// than a game of its own.
    void ask_about_lone_round(const EntryGame& before, const EntryGame& game) {
        const TableEntry& first = *game.rounds.front();
        if (layout_.has_tricks() || entries_are_games() || game.rounds.size() > 1 ||
            before.rounds.size() < 3 || first.mark || reading_.report.problem_count > 0)
            return;
        if (!layout_.has(Column::round)) {
            reading_.report.problem({first.line->number, sheet_note::UnclearLine{}});
        } else if (!first.after_gap && before.totals == nullptr && !layout_.has(Column::game)) {
            reading_.report.problem({first.line->number, sheet_note::UnclearGameBreak{}});
        }
    }

    /// Several games of one round each are more likely one game.
    [[nodiscard]] bool has_only_lone_rounds() const {
        const auto is_lone = [](const EntryGame& game) {
            return game.rounds.size() == 1 && !game.rounds.front()->mark;
        };
        return games_.size() > 2 && !entries_are_games() && !layout_.has(Column::round) &&
               !layout_.has(Column::game) && reading_.report.problem_count == 0 &&
               std::ranges::all_of(games_, is_lone);
    }

    [[nodiscard]] bool entries_are_games() const { return layout_.each == EntryKind::game; }

    /// The roles that tell one entry from the next.
    [[nodiscard]] std::array<Column, 2> label_roles() const {
        return entries_are_games() ? std::array{Column::date, Column::game}
                                   : std::array{Column::round, Column::cards};
    }

    /// A sheet may have "Score" before every round.
    [[nodiscard]] bool labels_every_entry(const Cell& label) const {
        return entries_.all().size() > 2 && entries_.label(*entries_.all()[0].line).key == label.key &&
               entries_.label(*entries_.all()[1].line).key == label.key;
    }

    [[nodiscard]] bool is_sum_label(const Cell& label) const {
        return !labels_every_entry(label) &&
               (label.says_sum() || (label.heading() && is_score(label.heading()->column)));
    }

    /// Whether the label says that the line is something beside the game, such as an average.
    [[nodiscard]] bool is_aside_label(const Cell& label) const {
        // A game may be labelled with where it was played, as in "Ann's place".
        const std::size_t most_words = entries_are_games() && !layout_.has(Column::date) ? 1 : 2;
        return (label.says_aside() && words_in_heading(label.text).size() <= most_words) ||
               (entries_are_games() && may_be_aside_word(label.text)) ||
               (label.is_word() && names_.contains(label.key));
    }

    [[nodiscard]] bool has_own_label(const TableEntry& entry) const {
        const auto is_label = [&](Column role) {
            const Cell& cell = entries_.shared(entry, role);
            return entries_are_games() ? !cell.blank && !is_sum_label(cell) && !is_aside_label(cell)
                                       : cell.count().has_value();
        };
        const auto says_sum = [&](Column role) { return entries_.shared(entry, role).says_sum(); };
        return std::ranges::any_of(label_roles(), is_label) && std::ranges::none_of(label_roles(), says_sum);
    }

    [[nodiscard]] bool has_bid_and_tricks(const TableEntry& entry) const {
        for (std::size_t seat = 0; seat < layout_.players() && layout_.has_tricks(); ++seat) {
            if (entries_.own(entry, seat, Column::bid).number &&
                entries_.own(entry, seat, Column::tricks).number)
                return true;
        }
        return false;
    }

    /// Whether the line differs from the first entry as a line of sums or ranks would.
    [[nodiscard]] bool stands_out(const TableEntry& entry, const Cell& label) const {
        const TableEntry& first = entries_.all().front();
        const Cell& usual = entries_.label(*first.line);
        const bool has_other_label =
            label.key != usual.key && (usual.empty() || (usual.heading() && labels_every_entry(usual)));
        const bool has_only_totals = layout_.has(Column::total) && count_cells(entry, Column::points) == 0 &&
                                     count_cells(first, Column::points) > 0 &&
                                     count_cells(entry, Column::bid) == 0 && sums_.entries() > 1 &&
                                     2 * sums_.count_right(entry) > sums_.count_figures(entry);
        return (has_other_label && !layout_.has(Column::dealer) && !layout_.has(Column::trump)) ||
               has_only_totals ||
               (count_cells(entry, Column::bid) == 0 && count_cells(first, Column::bid) > 0 &&
                sums_.count_figures(entry) > 0 && sums_.entries() > 1 &&
                (sums_.count_right(entry) == sums_.count_figures(entry) || sums_.are_ranks(entry)));
    }

    /// A game may have any word for a label, so one that we do not know may as well mean "total".
    [[nodiscard]] bool adds_up_games(const TableEntry& entry) const {
        const auto has_number_or_date = [&](Column role) {
            const Cell& cell = entries_.shared(entry, role);
            return cell.count() || cell.is_date() || cell.year_named();
        };
        return entries_are_games() && std::ranges::none_of(label_roles(), has_number_or_date) &&
               sums_.could_be_sum(entry) && sums_.are_sums_of(entry, Column::total);
    }

    /// `rest` begins with the entry in question.
    [[nodiscard]] LineKind kind_of(std::span<const TableEntry> rest) const {
        const TableEntry& entry = rest.front();
        if (entry.mark == LineMark::ignored) return LineKind::skipped;
        if (entry.mark == LineMark::sums) return LineKind::sums;
        if (!entry.mark && adds_up_games(entry)) return LineKind::sums;
        if (entry.mark || (entry.is_whole && (layout_.lines_per_entry > 1 || has_own_label(entry))))
            return LineKind::entry;

        const Cell& label = entries_.label(*entry.line);
        if (is_sum_label(label)) {
            // A second, different total follows a bonus or a penalty, and may be the one that counts.
            const bool replaces_totals =
                games_.size() == 1 && games_.front().totals != nullptr && sums_.looks_like_totals(entry) &&
                sums_.count_right(entry) < sums_.count_figures(entry) &&
                sums_.count_right(*games_.front().totals) == sums_.count_figures(entry);
            return replaces_totals ? LineKind::unclear : LineKind::sums;
        }
        if (is_aside_label(label)) return LineKind::skipped;
        const bool others_are_labelled =
            !entry.is_whole || stands_out(entry, label) ||
            std::ranges::any_of(label_roles(), [this](Column role) { return layout_.has(role); });
        if (others_are_labelled && !entries_are_games()) return kind_of_unlabelled(rest, label);

        if (const auto kind = kind_if_sums_above(rest)) return *kind;
        return kind_by_arithmetic(rest);
    }

    [[nodiscard]] bool may_add_up_by_chance(const TableEntry& entry, bool is_last) const {
        if (layout_.has_tricks()) return has_bid_and_tricks(entry) && sums_.has_tricks_of_next_round(entry);
        // Among rounds, hardly anybody adds up after two of them, or writes the same sums twice.
        const bool is_in_odd_place =
            !is_last && !entries_are_games() && (sums_.entries() < 3 || sums_since_round_ != nullptr);
        return !layout_.has(Column::total) && (is_in_odd_place || !sums_.is_past_chance(entry));
    }

    /// Where misses cost points, a game's sums can be as small as one round's points.
    [[nodiscard]] bool is_small_sum(const TableEntry& entry) const {
        return layout_.score_role() == Column::points && !layout_.has(Column::bid) && sums_.entries() > 2 &&
               sums_.are_sums_of(entry, Column::points) && !sums_.has_only_zeros(entry);
    }

    /// Whether the line has the running totals again, after rounds that have zeros because nobody played
    /// them.
    [[nodiscard]] bool repeats_totals_after_zeros(const TableEntry& entry) const {
        return !entries_are_games() && sums_.repeats_totals(entry) && count_cells(entry, Column::bid) == 0 &&
               has_no_totals(entries_, *games_.back().rounds.back());
    }

    /// Whether the line is far too large for a round, and stands where a game's sums would.
    [[nodiscard]] bool is_too_large(const TableEntry& entry, bool is_last) const {
        const bool lacks_bids = layout_.has(Column::bid) && count_cells(entry, Column::bid) == 0;
        return (is_last || lacks_bids) && !entries_are_games() && !layout_.has(Column::total) &&
               !layout_.has_tricks() && sums_.entries() > 3 &&
               2 * sums_.count_far_larger(entry) > sums_.count_figures(entry);
    }

    /// Some write a game's sums above its rounds. Nothing if the line is not like those.
    [[nodiscard]] std::optional<LineKind> kind_if_sums_above(std::span<const TableEntry> rest) const {
        constexpr std::size_t fewest_rounds = 4;
        const TableEntry& entry = rest.front();
        if (layout_.score_role() != Column::points || layout_.has_tricks() ||
            (!games_.empty() && !entry.after_gap))
            return std::nullopt;
        PointSums sums(entries_, Column::points);
        EntrySums below(entries_);
        std::optional<LineKind> kind;
        for (std::size_t i = 1;
             i < std::min<std::size_t>(rest.size(), limits::max_rounds) && !rest[i].after_gap; ++i) {
            sums.add(rest[i]);
            below.add(rest[i]);
            if (i < fewest_rounds || below.count_far_larger(entry) == 0) continue;
            if (sums.are_in(entry)) return LineKind::skipped;
            if (2 * sums.count_in(entry) > layout_.players()) kind = LineKind::unclear;
        }
        return kind;
    }

    /// Whether the line has most players' running totals again, though a miss would have changed them.
    [[nodiscard]] bool may_be_miscopied_totals(const TableEntry& entry) const {
        const int right = sums_.count_right(entry);
        return layout_.has(Column::total) && layout_.has_rounds() && sums_.entries() > 2 &&
               count_cells(entry, Column::bid) == 0 && right < sums_.count_figures(entry) &&
               2 * right > sums_.count_figures(entry) && totals_can_fall(entries_, games_.back().rounds);
    }

    /// For a table in which a line with no label may well be an entry.
    [[nodiscard]] LineKind kind_by_arithmetic(std::span<const TableEntry> rest) const {
        const TableEntry& entry = rest.front();
        const auto ends_at = [&](std::size_t index) {
            return rest.size() == index + 1 || rest[index + 1].after_gap;
        };
        const bool is_last = ends_at(0) || (ends_at(1) && sums_.are_ranks(rest[1]));
        if (!games_.empty() && entries_.totals_follow(entry, games_.back().rounds.back()))
            return LineKind::entry;
        if (repeats_totals_after_zeros(entry)) {
            // Everybody's total may have been 0 for one round.
            const bool is_after_two = has_no_totals(entries_, **(games_.back().rounds.end() - 2));
            return is_last || is_after_two ? LineKind::sums : LineKind::unclear;
        }
        if (sums_.could_be_sum(entry) && (is_last || !layout_.has(Column::total)))
            return may_add_up_by_chance(entry, is_last) ? LineKind::unclear : LineKind::sums;
        if (layout_.has_tricks() && !has_bid_and_tricks(entry) && is_last && sums_.looks_like_totals(entry))
            return LineKind::sums;
        if (is_after_totals() && (!has_ranks_ || entries_are_games()) && sums_.are_ranks(entry))
            return LineKind::skipped;
        if (is_small_sum(entry) || is_too_large(entry, is_last) ||
            (is_last && may_be_miscopied_totals(entry)))
            return LineKind::unclear;
        if (!is_last && sums_since_round_ != nullptr && !entries_are_games() && sums_.are_ranks(entry))
            return LineKind::unclear;
        if (is_last && !entries_are_games() && sums_.are_ranks(entry))
            return layout_.has(Column::total) || layout_.has(Column::bid) || !sums_.has_points_like_ranks()
                       ? LineKind::skipped
                       : LineKind::unclear;
        return entry.is_whole ? LineKind::entry : LineKind::unclear;
    }

    /// Whether the last round was followed by sums that are not called a subtotal.
    [[nodiscard]] bool is_after_totals() const {
        return sums_since_round_ != nullptr &&
               !is_subtotal_word(entries_.label(*sums_since_round_->line).text);
    }

    /// For a line that lacks the number or the hand size that the rounds have.
    [[nodiscard]] LineKind kind_of_unlabelled(std::span<const TableEntry> rest, const Cell& label) const {
        const TableEntry& entry = rest.front();
        if (sums_.count_right(entry) == sums_.count_figures(entry) && sums_.entries() > 0)
            return LineKind::sums;
        if (entry.is_whole && has_bid_and_tricks(entry) && sums_since_round_ == nullptr)
            return LineKind::entry;
        const bool is_below_totals =
            is_after_totals() && (rest.size() == 1 || !has_own_label(rest[1]) ||
                                  break_before(entries_, games_.back().rounds, sums_since_round_,
                                               rest.subspan(1)) == GameBreak::begins);
        if (is_below_totals || sums_.are_ranks(entry) || sums_.has_only_zeros(entry))
            return LineKind::skipped;
        // Such figures stand apart below a game. Where points are added up, they might be a penalty that
        // belongs to it.
        if (!label.empty() && (entry.after_gap || is_below_game_) && sums_.entries() > 0 &&
            layout_.has(Column::total))
            return LineKind::skipped;
        const bool is_last = rest.size() == 1 || rest[1].after_gap || rest[1].begins_game ||
                             entries_.shared(rest[1], Column::round).count() == 1 || sums_.are_ranks(rest[1]);
        const bool is_mostly_right = 2 * sums_.count_right(entry) >= sums_.count_figures(entry);
        if (label.empty() && is_last && (is_mostly_right || layout_.has_tricks())) return LineKind::sums;
        // With no scores to compare them with, figures below the rounds can only be totals.
        return is_last && !layout_.score_role() && sums_.looks_like_totals(entry) ? LineKind::sums
                                                                                  : LineKind::unclear;
    }

    void skip(const TableEntry& entry) {
        reading_.report.note({entry.line->number, sheet_note::RowSkipped{}});
        // Ranks end a game, as its sums do.
        if (entry.mark || games_.empty() || !sums_.are_ranks(entry)) return;
        has_ranks_ = true;
        if (sums_since_round_ == nullptr) sums_since_round_ = &entry;
    }

    void add_sums(const TableEntry& entry) {
        reading_.report.note({entry.line->number, sheet_note::SumsSkipped{}});
        for (const auto& [cell, place] : entry.line->within(layout_.within)) {
            if (cell->is_figure() && entry.line->index < TableMap::most_lines)
                reading_.map.uses[{entry.line->index, place}].is_sum = true;
        }
        if (games_.empty()) return;
        if (sums_.entries() > 1) reading_.right_sums += sums_.count_right(entry);
        // If earlier games had no totals of their own, these are those of the whole evening.
        const bool is_of_this_game = games_.size() == 1 || games_[games_.size() - 2].totals != nullptr;
        EntryGame& game = games_.back();
        if (!entries_are_games() && is_of_this_game && game.totals == nullptr &&
            sums_.looks_like_totals(entry))
            game.totals = &entry;
        if (sums_since_round_ == nullptr) sums_since_round_ = &entry;
        sums_.end_part();
    }

    void add_round(std::span<const TableEntry> rest) {
        const TableEntry& entry = rest.front();
        GameBreak found = GameBreak::begins;
        if (!games_.empty() && !entries_are_games()) {
            // Rounds that nobody played may have any hand sizes, and are not worth a question.
            const bool is_unplayed = !entry.mark && !entry.begins_game && !layout_.has(Column::round) &&
                                     sums_since_round_ == nullptr && !entry.after_gap &&
                                     only_seems_played(entry) && is_blank_or_zero(entry, {Column::bid});
            found = break_before(entries_, games_.back().rounds, sums_since_round_, rest);
            if (is_unplayed && found == GameBreak::unclear) found = GameBreak::none;
        }
        if (found == GameBreak::unclear)
            reading_.report.problem({entry.line->number, sheet_note::UnclearGameBreak{}});
        if (found != GameBreak::none) {
            games_.emplace_back();
            if (!entries_are_games()) sums_.start_game();
        }
        games_.back().rounds.push_back(&entry);
        games_.back().totals = nullptr;
        sums_since_round_ = nullptr;
        has_ranks_ = false;
        sums_.add(entry);
    }

    /// Whether nobody has a figure other than 0 in these roles.
    [[nodiscard]] bool is_blank_or_zero(const TableEntry& entry, std::initializer_list<Column> roles) const {
        return std::ranges::all_of(roles, [&](Column role) { return count_cells(entry, role, true) == 0; });
    }

    [[nodiscard]] int count_cells(const TableEntry& entry, Column role, bool skips_zeros = false) const {
        int filled = 0;
        for (std::size_t seat = 0; seat < layout_.players(); ++seat) {
            const Cell& cell = entries_.own(entry, seat, role);
            filled += cell.blank || (skips_zeros && cell.number == 0) ? 0 : 1;
        }
        return filled;
    }

    /// A form that is filled with zeros, or with formulas, has figures in rounds that nobody played.
    [[nodiscard]] bool only_seems_played(const TableEntry& entry) const {
        if (layout_.has_tricks())
            return count_cells(entry, Column::tricks) > 0 &&
                   is_blank_or_zero(entry, {Column::bid, Column::tricks});
        const Column score = layout_.score_role().value();
        const bool lacks_bids = layout_.has(Column::bid) && count_cells(entry, Column::bid) == 0;
        return lacks_bids || is_blank_or_zero(entry, {score});
    }

    void drop_unplayed_rounds(EntryGame& game) {
        const auto is_empty = [this](const TableEntry* entry) {
            return layout_.has_tricks()
                       ? count_cells(*entry, Column::bid) + count_cells(*entry, Column::tricks) == 0
                       : count_cells(*entry, layout_.score_role().value()) == 0;
        };
        if (std::ranges::all_of(game.rounds, is_empty)) game.rounds.clear();
        const TableEntry* first_dropped = nullptr;
        while (!game.rounds.empty() && !game.rounds.back()->mark && only_seems_played(*game.rounds.back())) {
            if (!is_empty(game.rounds.back())) first_dropped = game.rounds.back();
            game.rounds.pop_back();
        }
        if (first_dropped == nullptr) return;
        if (!game.rounds.empty() && may_come_back_to_zero(game, *first_dropped)) {
            reading_.report.problem({first_dropped->line->number, sheet_note::UnclearLine{}});
        } else {
            reading_.report.note({first_dropped->line->number, sheet_note::UnplayedSkipped{}});
        }
    }

    /// Whether the entry after the game's rounds may have brought every running total to 0.
    [[nodiscard]] bool may_come_back_to_zero(const EntryGame& game, const TableEntry& entry) const {
        if (layout_.has_tricks()) return false;
        return is_blank_or_zero(entry, {Column::bid}) ? could_all_reach_zero(entries_, game.rounds)
                                                      : totals_can_fall(entries_, game.rounds);
    }

    const TableEntries& entries_;
    const TableLayout& layout_;
    TableReading& reading_;
    EntrySums sums_;
    /// The players', folded.
    std::set<std::string> names_;
    std::vector<EntryGame> games_;
    /// Whether a gap has come since the last round.
    bool is_below_game_ = false;
    /// Whether a line of ranks has come since the last round.
    bool has_ranks_ = false;
    /// The first line of sums or ranks since the last round.
    const TableEntry* sums_since_round_ = nullptr;
};

}  // namespace

std::vector<EntryGame> games_among(const TableEntries& entries, TableReading& reading) {
    return GameSorter(entries, reading).sort();
}

}  // namespace ohhell
