#include "app/ui/files/row_editor.hpp"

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

/// The columns to show: those that identify the rows and hold their figures, and any that the problem is
/// about.
std::set<Column> columns_for(const SheetNote& problem) {
    using enum Column;
    const auto has_values_in = [&](Column column) {
        return std::ranges::any_of(problem.rows, [column](const RowCopy& row) {
            return !row.cells.at(static_cast<std::size_t>(column)).empty();
        });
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

}  // namespace

RowEditor::RowEditor(wxWindow* parent, const SheetNote& problem) : wxPanel(parent) {
    set_ground(*this, ColourRole::paper);
    const std::set<Column> columns = columns_for(problem);
    auto* grid = new wxFlexGridSizer(count_of(columns) + 1, wxSize(gap / 2, 2));
    grid->AddSpacer(0);
    for (const Column column : columns)
        grid->Add(make_caption(this, {plain(std::string(name_of(column)), ColourRole::muted)}));
    for (const RowCopy& row : problem.rows) {
        grid->Add(make_caption(this, {{std::to_string(row.line),
                                       row.line == problem.line ? ColourRole::missed : ColourRole::muted, 1,
                                       row.line == problem.line}}),
                  wxSizerFlags().CentreVertical());
        for (const Column column : columns) {
            const std::string& original = row.cells.at(static_cast<std::size_t>(column));
            const bool is_number =
                column == Column::round || column == Column::cards || is_per_player(column);
            wxTextCtrl* control =
                make_text_field(this,
                                fmt::format("{}: {}", row.cells.at(static_cast<std::size_t>(Column::player)),
                                            name_of(column)),
                                is_number ? 2 : 4);
            control->ChangeValue(to_wx(original));
            grid->Add(control, wxSizerFlags().Expand());
            // Words share whatever room the numbers leave.
            const std::size_t place = (grid->GetItemCount() - 1) % (columns.size() + 1);
            if (!is_number && !grid->IsColGrowable(place)) grid->AddGrowableCol(place, 1);
            fields_.push_back({row.index, column, original, control});
        }
    }
    SetSizer(grid);
}

void RowEditor::add_to(decltype(SheetOptions::corrections)& corrections) const {
    for (const Field& field : fields_) {
        const std::string typed = from_wx(field.control->GetValue());
        if (typed == field.original) continue;
        corrections[{field.row, field.column}] = typed;
        // Every row of a round has the same cards, dealer and trump, so a correction to one also goes to the
        // rows that the user has not changed.
        const bool is_shared =
            field.column == Column::cards || field.column == Column::dealer || field.column == Column::trump;
        for (const Field& other : fields_) {
            if (is_shared && other.column == field.column &&
                from_wx(other.control->GetValue()) == other.original)
                corrections[{other.row, other.column}] = typed;
        }
    }
}

}  // namespace ohhell::ui
