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

std::set<Column> columns_for(const SheetNote& problem) {
    using enum Column;
    const auto holds = [&](Column column) {
        return std::ranges::any_of(problem.rows, [column](const RowCopy& row) {
            return !row.cells.at(static_cast<std::size_t>(column)).empty();
        });
    };
    std::set columns{player};
    if (holds(bid) || holds(tricks)) {
        columns.insert({round, cards, bid, tricks});
    } else {
        for (const Column column : {round, points, total, score}) {
            if (holds(column)) columns.insert(column);
        }
    }
    std::visit(
        [&](const auto& what) {
            if constexpr (requires { what.column; }) columns.insert(what.column);
        },
        problem.what);
    const auto* refused = std::get_if<sheet_note::Refused>(&problem.what);
    const auto add_if = [&](bool at_fault, std::initializer_list<Column> more) {
        if (at_fault) columns.insert(more);
    };
    add_if(std::holds_alternative<sheet_note::BadDate>(problem.what), {date});
    add_if(std::holds_alternative<sheet_note::UnknownRules>(problem.what), {rules});
    add_if(std::holds_alternative<sheet_note::AloneInGame>(problem.what), {game});
    add_if(std::holds_alternative<sheet_note::UnknownDealer>(problem.what) ||
               (refused != nullptr && std::holds_alternative<refusal::NotInRound>(refused->refusal)),
           {dealer});
    add_if(refused != nullptr && std::holds_alternative<refusal::UnknownSuit>(refused->refusal), {trump});
    add_if(refused != nullptr && std::holds_alternative<refusal::PointsOutOfRange>(refused->refusal),
           {bonus, adjustment});
    add_if(refused != nullptr && std::holds_alternative<refusal::BadNote>(refused->refusal), {note});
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
            const std::string& was = row.cells.at(static_cast<std::size_t>(column));
            const bool is_number =
                column == Column::round || column == Column::cards || is_per_player(column);
            wxTextCtrl* control =
                make_text_field(this,
                                fmt::format("{}: {}", row.cells.at(static_cast<std::size_t>(Column::player)),
                                            name_of(column)),
                                is_number ? 3 : 10);
            control->ChangeValue(to_wx(was));
            grid->Add(control);
            fields_.push_back({row.index, column, was, control});
        }
    }
    SetSizer(grid);
}

void RowEditor::add_to(decltype(SheetOptions::corrections)& corrections) const {
    for (const Field& field : fields_) {
        const std::string typed = from_wx(field.control->GetValue());
        if (typed == field.was) continue;
        corrections[{field.row, field.column}] = typed;
        // What a round's rows share is corrected once.
        const bool is_shared =
            field.column == Column::cards || field.column == Column::dealer || field.column == Column::trump;
        for (const Field& other : fields_) {
            if (is_shared && other.column == field.column && from_wx(other.control->GetValue()) == other.was)
                corrections[{other.row, other.column}] = typed;
        }
    }
}

}  // namespace ohhell::ui
