#include "db/formats/spreadsheets/layout_edit.hpp"

#include <algorithm>
#include <set>

#include "model/text.hpp"

namespace ohhell {
namespace {

/// Gives a role to the selected cells of one table. All spots here are lines and places.
class TableEdit {
public:
    TableEdit(TableLayout& table, const WorksheetView& view, CellRange cells)
        : table_(table),
          view_(view),
          range_{cells.first.turned(table.rounds), cells.last.turned(table.rounds)} {
        const auto shown = std::ranges::find(view.tables, table, &WorksheetView::Table::layout);
        if (shown != view.tables.end()) layout_lines_ = shown->map.layout_lines;
        for (const auto& [spot, cell] : view.cells) {
            const Spot own = spot.turned(table.rounds);
            if (!cells.holds(spot) || own.place < table.within.first || own.place > table.within.last)
                continue;
            (cell.is_figure ? figures_ : words_).insert(own);
        }
    }

    void operator()(Column role) {
        if (role == Column::player) {
            give_names();
        } else if (role == Column::adjustment && table_.each != EntryKind::hand &&
                   table_.lines_per_entry == 1 && range_.first.line == range_.last.line &&
                   figures_.size() + words_.size() > 1) {
            (*this)(LineMark::adjustment);
        } else if (is_per_player(role)) {
            give_figures(role);
        } else {
            give_shared(role);
        }
    }

    void operator()(const RolesInOneCell& roles) {
        const std::vector<Spot> spots = spots_for_all_players();
        if (spots.empty()) return;
        take_roles_from(spots);
        for (const auto role : RolesInOneCell(table_.in_one_cell)) {
            if (role) table_.change_role(*role, std::nullopt);
        }
        table_.in_one_cell = roles;
        for (const auto role : roles) {
            if (role) table_.cells[*role] = spots;
        }
        settle_entries();
    }

    void operator()(LineMark mark) {
        std::set<int> lines;
        for (const Spot spot : figures_) lines.insert(spot.line);
        const bool starts_entries = mark == LineMark::entry || mark == LineMark::new_game;
        if (!lines.empty() && starts_entries && *lines.begin() < table_.first_line)
            table_.start_at(*lines.begin());
        for (const int line : lines) {
            table_.marks[line] = mark;
            if (mark == LineMark::new_game) break;
        }
    }

    void operator()(NoRole /*none*/) {
        const auto is_covered = [this](Spot name) {
            return name.place >= range_.first.place && name.place <= range_.last.place;
        };
        const bool is_whole_line = table_.each == EntryKind::hand
                                       ? range_.last.place > range_.first.place && range_.first.place == 0
                                       : std::ranges::all_of(table_.spots(Column::player), is_covered);
        const bool is_in_every_entry = table_.lines_per_entry > 1 && range_.first.line == range_.last.line &&
                                       layout_lines_.contains(range_.first.line);
        if (is_whole_line && !is_in_every_entry && range_.first.line >= table_.first_line)
            return (*this)(LineMark::ignored);

        std::vector<Spot> spots;
        for (const auto* selected : {&figures_, &words_}) {
            for (const Spot spot : *selected) {
                if (const auto like = layout_lines_.find(spot.line);
                    like != layout_lines_.end() || layout_lines_.empty())
                    spots.push_back({layout_lines_.empty() ? spot.line : like->second, spot.place});
            }
        }
        remove_players_at(spots);
        take_roles_from(spots);
    }

private:
    /// The spot of the first entry that plays the same part.
    [[nodiscard]] Spot in_first_entry(Spot spot) const {
        const auto like = layout_lines_.find(spot.line);
        if (like != layout_lines_.end() && like->second >= table_.first_line)
            return {like->second, spot.place};
        return {table_.first_line + std::abs(spot.line - table_.first_line) % table_.lines_per_entry,
                spot.place};
    }

    [[nodiscard]] std::string text_at(Spot spot) const {
        const auto cell = view_.cells.find(spot.turned(table_.rounds));
        return cell == view_.cells.end() ? "" : cell->second.text;
    }

    [[nodiscard]] bool has_entries() const {
        return table_.each == EntryKind::hand || std::ranges::any_of(table_.cells, [](const auto& each) {
                   return each.first != Column::player;
               });
    }

    void give_names() {
        if (words_.empty()) return;
        const bool is_one_place =
            std::ranges::all_of(words_, [this](Spot spot) { return spot.place == words_.begin()->place; });
        std::set<std::string> names;
        for (const Spot spot : words_) names.insert(text_at(spot));
        if (is_one_place && (table_.each == EntryKind::hand || words_.size() > 2)) {
            if (table_.each != EntryKind::hand) {
                const bool has_heading =
                    names.size() > 1 && std::ranges::count(words_, text_at(*words_.begin()),
                                                           [this](Spot spot) { return text_at(spot); }) == 1;
                table_ = {table_.worksheet, table_.rounds, EntryKind::hand, 1,
                          words_.begin()->line + (has_heading ? 1 : 0)};
            }
            const Spot spot{table_.first_line, words_.begin()->place};
            take_roles_from({spot});
            table_.cells[Column::player] = {spot};
            return;
        }
        const int line = words_.begin()->line;
        if (table_.each == EntryKind::hand) table_ = {table_.worksheet, table_.rounds};
        if (table_.has(Column::player) && table_.names_line() != line) move_names_to(line);
        for (const Spot name : words_) {
            // With a whole line selected, the heading over the rounds is not meant.
            const bool is_over_shared =
                words_.size() > 1 && (has_shared_at(name.place) || is_label_heading(name));
            if (name.line != line || is_over_shared ||
                std::ranges::count(table_.spots(Column::player), name) > 0)
                continue;
            std::erase_if(table_.not_players, [&](const std::string& heading) {
                return text::fold(heading) == text::fold(text_at(name));
            });
            std::erase_if(table_.cells, [&](const auto& each) {
                return is_shared(each.first) && each.second.front().place == name.place;
            });
            table_.add_player(name);
        }
        if (!has_entries()) table_.first_line = line + 1;
    }

    [[nodiscard]] bool is_label_heading(Spot spot) const {
        const auto heading = read_heading(text_at(spot));
        return heading && heading->rank == 0;
    }

    void move_names_to(int line) {
        table_.names_in_headings = false;
        if (words_.size() != table_.players()) return table_.cells.clear();
        table_.cells[Column::player].assign(words_.begin(), words_.end());
        for (Spot& name : table_.cells[Column::player]) name.line = line;
    }

    static bool is_shared(Column role) { return role != Column::player && !is_per_player(role); }

    [[nodiscard]] bool has_shared_at(int place) const {
        return std::ranges::any_of(table_.cells, [&](const auto& each) {
            return is_shared(each.first) && each.second.front().place == place;
        });
    }

    /// The selected figures of the first entry, with the matching cell of each other player. Empty if there
    /// are none.
    std::vector<Spot> spots_for_all_players() {
        const std::vector<Spot> names = table_.spots(Column::player);
        const int after_names = names.empty() || table_.each == EntryKind::hand ? 0 : names.front().line + 1;
        const auto first =
            std::ranges::find_if(figures_, [&](Spot spot) { return spot.line >= after_names; });
        if (first == figures_.end()) return {};
        if (!has_entries()) table_.start_at(first->line);
        std::set<Spot> chosen;
        for (auto spot = first; spot != figures_.end(); ++spot) {
            const Spot like = in_first_entry(*spot);
            const bool is_label = has_shared_at(like.place) && range_.first.place != range_.last.place;
            if (!is_label && (chosen.empty() || like.line == chosen.begin()->line)) chosen.insert(like);
        }
        if (chosen.empty()) return {};
        if (table_.each == EntryKind::hand) return {*chosen.begin()};
        if (names.empty() || chosen.size() == names.size()) return {chosen.begin(), chosen.end()};

        const Spot spot = *chosen.begin();
        for (const auto& [role, spots] : table_.cells) {
            if (is_per_player(role) && std::ranges::count(spots, spot) > 0) return spots;
        }
        const auto owner = std::ranges::find_if(names.rbegin(), names.rend(),
                                                [&](Spot name) { return name.place <= spot.place; });
        const int offset = spot.place - (owner == names.rend() ? names.front() : *owner).place;
        std::vector<Spot> spots;
        for (const Spot name : names) spots.push_back({spot.line, name.place + offset});
        return spots;
    }

    void give_figures(Column role) {
        const std::vector<Spot> spots = spots_for_all_players();
        if (spots.empty()) return;
        // In a cell such as "2/1=12", a kind of score replaces only the score.
        const auto* const score =
            std::ranges::find_if(table_.in_one_cell, [](auto part) { return part && is_score(*part); });
        if (is_score(role) && score != table_.in_one_cell.end() && table_.spots(score->value()) == spots)
            return table_.change_role(score->value(), role);
        take_roles_from(spots);
        table_.change_role(role, std::nullopt);
        if (is_score(role)) table_.change_role(Column::score, std::nullopt);
        table_.cells[role] = spots;
        const auto has_parts = [this](Spot spot) {
            return view_.cells.at(spot.turned(table_.rounds)).has_parts;
        };
        if (table_.in_one_cell == RolesInOneCell{} && std::ranges::any_of(figures_, has_parts))
            table_.in_one_cell.front() = role;
        settle_entries();
    }

    void give_shared(Column role) {
        std::set<Spot> selected = figures_;
        selected.insert(words_.begin(), words_.end());
        const auto first = std::ranges::find_if(selected, [&](Spot spot) {
            return has_entries() ? spot.line >= table_.first_line
                                 : figures_.contains(spot) || figures_.empty();
        });
        if (first == selected.end()) return;
        if (!has_entries()) table_.start_at(first->line);
        const Spot spot = in_first_entry(*first);
        remove_players_at({spot});
        take_roles_from({spot});
        table_.cells[role] = {spot};
        if (role == Column::date && table_.each == EntryKind::round && !table_.has(Column::round) &&
            !table_.has(Column::cards) && !table_.has(Column::bid))
            table_.each = EntryKind::game;
        settle_entries();
    }

    void settle_entries() {
        if (table_.each == EntryKind::game &&
            (table_.has(Column::round) || table_.has(Column::cards) || table_.has(Column::bid)))
            table_.each = EntryKind::round;
    }

    /// Removes each player whose name is at these spots, or all of whose figures are, unless that is
    /// everybody.
    void remove_players_at(const std::vector<Spot>& spots) {
        if (table_.each == EntryKind::hand) return;
        const auto is_selected = [&](Spot spot) { return std::ranges::count(spots, spot) > 0; };
        for (std::size_t seat = table_.players(); seat-- > 0;) {
            int figures = 0;
            int selected = 0;
            for (const auto& [role, own] : table_.cells) {
                if (!is_per_player(role) || seat >= own.size()) continue;
                ++figures;
                selected += is_selected(own[seat]) ? 1 : 0;
            }
            const Spot name = table_.spots(Column::player)[seat];
            if (figures > 0 && selected == figures ? table_.players() == 1
                                                   : !is_selected(name) || selected > 0)
                continue;
            table_.not_players.push_back(text_at(name));
            table_.remove_player(seat);
        }
    }

    void take_roles_from(const std::vector<Spot>& spots) {
        for (const auto& [role, own] : decltype(table_.cells)(table_.cells)) {
            const bool is_a_name = role == Column::player && table_.each != EntryKind::hand;
            if (!is_a_name && std::ranges::find_first_of(own, spots) != own.end())
                table_.change_role(role, std::nullopt);
        }
    }

    TableLayout& table_;
    const WorksheetView& view_;
    CellRange range_;
    std::map<int, int> layout_lines_;
    /// The selected cells that hold anything.
    std::set<Spot> figures_;
    std::set<Spot> words_;
};

}  // namespace

LayoutEditor::LayoutEditor(Layout layout, const WorksheetView& view, RoundsRun rounds)
    : layout_(std::move(layout)), view_(view), rounds_(rounds) {}

TableLayout& LayoutEditor::table_at(CellRange cells) {
    std::erase(layout_.skipped_worksheets, view_.name);
    TableLayout* nearest = nullptr;
    for (TableLayout& table : layout_.tables) {
        if (table.worksheet != view_.name) continue;
        const Spot spot = cells.first.turned(table.rounds);
        const int top =
            table.has(Column::player) ? std::min(table.first_line, table.names_line()) : table.first_line;
        const bool is_beside = spot.place < table.within.first || spot.place > table.within.last;
        const bool is_first_of_its_places = nearest != nullptr && nearest->within != table.within;
        if (nearest == nullptr || (!is_beside && (top <= spot.line || is_first_of_its_places)))
            nearest = &table;
    }
    return nearest != nullptr ? *nearest : layout_.tables.emplace_back(TableLayout{view_.name, rounds_});
}

Layout LayoutEditor::with_role(CellRange cells, const GivenRole& role) && {
    std::visit(TableEdit(table_at(cells), view_, cells), role);
    return std::move(layout_);
}

Layout LayoutEditor::with_entries(EntryKind each, int lines) && {
    TableLayout& table = table_at({});
    if ((each == EntryKind::hand) != (table.each == EntryKind::hand)) table = {table.worksheet, table.rounds};
    table.each = each;
    table.lines_per_entry = each == EntryKind::round ? lines : 1;
    if (each == EntryKind::game)
        std::erase_if(table.cells, [](const auto& role) {
            return role.first == Column::round || role.first == Column::cards;
        });
    if (each == EntryKind::game && table.score_role())
        table.change_role(table.score_role().value(), Column::total);
    std::erase_if(table.cells, [&](const auto& role) {
        return role.second.front().line >= table.first_line + table.lines_per_entry;
    });
    return std::move(layout_);
}

Layout LayoutEditor::without_worksheet() && {
    std::erase_if(layout_.tables, [this](const TableLayout& table) { return table.worksheet == view_.name; });
    if (std::ranges::count(layout_.skipped_worksheets, view_.name) == 0)
        layout_.skipped_worksheets.push_back(view_.name);
    return std::move(layout_);
}

}  // namespace ohhell
