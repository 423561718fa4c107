#include "app/ui/files/row_editor.hpp"

#include <algorithm>
#include <set>

#include "app/present/words/tr.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/label.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/theme.hpp"

namespace ohhell::ui {
namespace {

template <class Kind>
bool is_a(const SheetNote& problem) {
    return std::holds_alternative<Kind>(problem.what);
}

template <class Kind>
bool is_refused_as(const SheetNote& problem) {
    const auto* refused = std::get_if<sheet_note::Refused>(&problem.what);
    return refused != nullptr && std::holds_alternative<Kind>(refused->refusal);
}

const std::string& text_in(const RowCopy& row, Column column) {
    return row.cells.at(static_cast<std::size_t>(column));
}

/// The columns to show: those that identify the rows and hold their figures, and any that the problem is
/// about.
std::set<Column> columns_for(const SheetNote& problem) {
    using enum Column;
    const auto has_values_in = [&](Column column) {
        return std::ranges::any_of(problem.rows,
                                   [column](const RowCopy& row) { return !text_in(row, column).empty(); });
    };
    std::set columns{player};
    if (has_values_in(bid) || has_values_in(tricks)) {
        columns.insert({round, cards, bid, tricks});
    } else {
        for (const Column column : {round, points, total, score}) {
            if (has_values_in(column)) columns.insert(column);
        }
    }
    // Some kinds of problem name their column.
    std::visit(
        [&](const auto& what) {
            if constexpr (requires { what.column; }) columns.insert(what.column);
        },
        problem.what);
    if (is_a<sheet_note::BadDate>(problem)) columns.insert(date);
    if (is_a<sheet_note::UnknownRules>(problem)) columns.insert(rules);
    if (is_a<sheet_note::AloneInGame>(problem)) columns.insert(game);
    if (is_a<sheet_note::UnknownDealer>(problem) || is_refused_as<refusal::NotInRound>(problem))
        columns.insert(dealer);
    if (is_refused_as<refusal::UnknownSuit>(problem)) columns.insert(trump);
    if (is_refused_as<refusal::PointsOutOfRange>(problem)) columns.insert({bonus, adjustment});
    if (is_refused_as<refusal::BadNote>(problem)) columns.insert(note);
    return columns;
}

bool is_number(Column column) {
    return column == Column::round || column == Column::cards || is_per_player(column);
}

/// Every hand of a round has the same in these columns.
bool is_of_the_round(Column column) {
    return column == Column::cards || column == Column::dealer || column == Column::trump;
}

bool are_on_one_line(const std::vector<RowCopy>& rows) {
    return std::ranges::count(rows, rows.front().line, &RowCopy::line) == std::ssize(rows);
}

/// Whether one field can stand for the column in all the rows. That leaves more room for the names.
bool needs_one_field(Column column, const std::vector<RowCopy>& rows) {
    const auto is_alike = [&](const RowCopy& row) {
        return text_in(row, column) == text_in(rows.front(), column);
    };
    return rows.size() > 1 && column != Column::player && !is_per_player(column) &&
           (is_of_the_round(column) || are_on_one_line(rows)) && std::ranges::all_of(rows, is_alike);
}

wxWindow* make_heading_for(wxWindow* parent, Column column) {
    return make_caption(parent, {plain(std::string(name_of(column)), ColourRole::muted)});
}

}  // namespace

RowEditor::RowEditor(wxWindow* parent, const SheetNote& problem) : wxPanel(parent) {
    set_ground(*this, ColourRole::paper);
    SetSizer(new wxBoxSizer(wxVERTICAL));
    std::vector<Column> shared;
    std::vector<Column> own;
    for (const Column column : columns_for(problem))
        (needs_one_field(column, problem.rows) ? shared : own).push_back(column);
    if (!shared.empty()) add_shared_fields(shared, problem.rows);
    add_rows(own, problem);
}

wxTextCtrl* RowEditor::add_field(const std::string& name, Column column, std::span<const RowCopy> rows) {
    Field& field = fields_.emplace_back(Field{.column = column, .original = text_in(rows.front(), column)});
    for (const RowCopy& row : rows) field.rows.push_back(row.index);
    field.control = make_text_field(this, name, is_number(column) ? 2 : 4);
    field.control->ChangeValue(to_wx(field.original));
    return field.control;
}

void RowEditor::add_shared_fields(const std::vector<Column>& columns, const std::vector<RowCopy>& rows) {
    auto* line = new wxBoxSizer(wxHORIZONTAL);
    for (const Column column : columns) {
        line->Add(make_heading_for(this, column), wxSizerFlags().CentreVertical().Border(wxRIGHT, gap / 2));
        line->Add(
            add_field(std::string(name_of(column)), column, rows),
            wxSizerFlags(is_number(column) ? 0 : 1).Border(wxRIGHT, column == columns.back() ? 0 : gap));
    }
    GetSizer()->Add(line, wxSizerFlags().Expand().Border(wxBOTTOM, gap / 2));
}

void RowEditor::add_rows(const std::vector<Column>& columns, const SheetNote& problem) {
    const bool shows_lines = !are_on_one_line(problem.rows);
    auto* grid = new wxFlexGridSizer(count_of(columns) + (shows_lines ? 1 : 0), wxSize(gap / 2, 2));
    if (shows_lines) grid->AddSpacer(0);
    for (const Column column : columns) {
        // Words share whatever room the numbers leave.
        if (!is_number(column)) grid->AddGrowableCol(grid->GetItemCount(), 1);
        grid->Add(make_heading_for(this, column));
    }
    for (const RowCopy& row : problem.rows) {
        const bool has_problem = row.line == problem.line;
        if (shows_lines)
            grid->Add(
                make_caption(this, {{std::to_string(row.line),
                                     has_problem ? ColourRole::missed : ColourRole::muted, 1, has_problem}}),
                wxSizerFlags().CentreVertical());
        for (const Column column : columns)
            grid->Add(add_field(fmt::format("{}: {}", text_in(row, Column::player), name_of(column)), column,
                                {&row, 1}),
                      wxSizerFlags().Expand());
    }
    GetSizer()->Add(grid, wxSizerFlags().Expand());
}

void RowEditor::add_to(decltype(SheetOptions::corrections)& corrections) const {
    const auto is_unchanged = [](const Field& field) {
        return from_wx(field.control->GetValue()) == field.original;
    };
    for (const Field& field : fields_) {
        if (is_unchanged(field)) continue;
        // A correction to what the whole round shares also goes to the rows that the user has not changed.
        for (const Field& other : fields_) {
            const bool follows =
                is_of_the_round(field.column) && other.column == field.column && is_unchanged(other);
            if (&other != &field && !follows) continue;
            for (const int row : other.rows)
                corrections[{row, field.column}] = from_wx(field.control->GetValue());
        }
    }
}

}  // namespace ohhell::ui
