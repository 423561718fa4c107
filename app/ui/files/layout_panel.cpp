#include "app/ui/files/layout_panel.hpp"

#include <wx/wrapsizer.h>
#include <algorithm>
#include <utility>

#include "app/present/words/layout_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/file_dialogs.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/parts/value_choice.hpp"
#include "db/system/file_error.hpp"
#include "db/system/paths.hpp"

namespace ohhell::ui {
namespace {

/// A button in the colour of its role.
class RoleButton : public Card {
public:
    RoleButton(wxWindow* parent, const std::string& label, ColourRole fill, std::function<void()> pressed)
        : Card(parent), fill_(fill) {
        set_ground(*this, fill);
        SetSizer(new wxBoxSizer(wxHORIZONTAL));
        GetSizer()->Add(make_button(this, label, std::move(pressed), Look::quiet),
                        wxSizerFlags().Border(wxALL, platform::scaled(3)));
    }

private:
    void paint(Canvas& canvas) override {
        const Area area = as_area(GetClientRect());
        canvas.fill(area, ColourRole::paper);
        canvas.fill_rounded(area, corner, fill_);
        canvas.outline(area, corner, ColourRole::edge, 1);
    }

    ColourRole fill_;
};

FileKind layout_files() {
    return {tr("Layouts"), {".toml"}};
}

using EntrySize = std::pair<EntryKind, int>;

std::vector<LabelledValue<EntrySize>> entry_sizes(RoundsRun rounds) {
    const bool is_down = rounds == RoundsRun::down;
    std::vector<LabelledValue<EntrySize>> sizes{
        {{EntryKind::hand, 1}, is_down ? tr("A row for each hand") : tr("A column for each hand")},
        {{EntryKind::game, 1}, is_down ? tr("A row for each game") : tr("A column for each game")}};
    for (int lines = 1; lines <= TableLayout::most_lines_per_entry; ++lines) {
        sizes.push_back({{EntryKind::round, lines},
                         is_down ? trn("{} row for each round", "{} rows for each round", lines)
                                 : trn("{} column for each round", "{} columns for each round", lines)});
    }
    return sizes;
}

}  // namespace

LayoutPanel::LayoutPanel(wxWindow* parent, ImportPlan& plan, std::function<void()> changed)
    : Card(parent),
      plan_(plan),
      changed_(std::move(changed)),
      hint_(new Paragraph(this)),
      controls_(new wxWrapSizer) {
    set_ground(*this, ColourRole::paper);
    auto* all = new wxBoxSizer(wxVERTICAL);
    auto* words = new wxBoxSizer(wxVERTICAL);
    words->Add(make_heading(this, tr("Is this how your sheet is laid out?")));
    words->Add(hint_, wxSizerFlags().Expand());
    wxSizer* roles = make_role_buttons();
    auto* top = new wxBoxSizer(wxHORIZONTAL);
    top->Add(words, wxSizerFlags(1));
    top->Add(make_menu_button(this, tr("More"), [this] { return more_entries(); }),
             wxSizerFlags().Border(wxLEFT, gap));
    all->Add(top, wxSizerFlags().Expand());
    all->Add(roles, wxSizerFlags().Expand().Border(wxTOP, gap));
    grid_ = new CellGrid(this);
    all->Add(grid_, wxSizerFlags(1).Expand().Border(wxBOTTOM, gap / 2));
    all->Add(controls_, wxSizerFlags().Expand());
    same_way_ = make_check_box(this,
                               trn("Read the other file the same way", "Read the other {} files the same way",
                                   std::max(1, count_of(plan.files) - 1)),
                               [this] { switch_same_way(); });
    same_way_->Show(plan.files.size() > 1);
    all->Add(same_way_, wxSizerFlags().Border(wxTOP, gap / 2));
    SetSizer(new wxBoxSizer(wxVERTICAL));
    GetSizer()->Add(all, wxSizerFlags(1).Expand().Border(wxALL, gap + 2));
}

wxSizer* LayoutPanel::make_role_buttons() {
    auto* buttons = new wxWrapSizer(wxHORIZONTAL, wxREMOVE_LEADING_SPACES);
    const auto spaced = wxSizerFlags().CentreVertical().Border(wxRIGHT | wxBOTTOM, gap / 2);
    for (const Column role :
         {Column::player, Column::cards, Column::bid, Column::tricks, Column::points, Column::total})
        buttons->Add(new RoleButton(this, role_name(role), fill_for(role), [this, role] { give(role); }),
                     spaced);
    buttons->Add(new RoleButton(this, tr("Ignored"), ColourRole::paper, [this] { give(NoRole{}); }), spaced);

    return buttons;
}

MenuEntries LayoutPanel::more_entries() {
    MenuEntries entries;
    const auto add = [this](MenuEntries& list, const std::string& label, const GivenRole& role) {
        list.push_back({label, [this, role] { give(role); }});
    };
    for (const Column role : {Column::round, Column::date, Column::game, Column::dealer, Column::trump,
                              Column::bonus, Column::adjustment, Column::note})
        add(entries, role_name(role), role);
    MenuEntries together;
    using enum Column;
    for (const RolesInOneCell& roles : std::vector<RolesInOneCell>{{bid, tricks},
                                                                   {tricks, bid},
                                                                   {bid, tricks, points},
                                                                   {bid, tricks, total},
                                                                   {bid, points},
                                                                   {bid, total}}) {
        std::vector<std::string> names;
        for (const auto role : roles) names.push_back(role ? role_name(*role) : "");
        add(together, joined(names, " / "), roles);
    }
    entries.insert(entries.end(), {{.label = tr("Several in one cell"), .below = together}, {}});
    add(entries, tr("Sums of the rounds"), LineMark::sums);
    add(entries, tr("Part of the same game"), LineMark::entry);
    add(entries, tr("The start of another game"), LineMark::new_game);
    entries.emplace_back();
    if (read().worksheets.size() > 1)
        entries.push_back({tr("Skip this worksheet"), [this] { use(editor().without_worksheet()); }});
    entries.insert(entries.end(), {{tr("Undo all my changes"),
                                    [this] {
                                        plan_.files[file_].rounds.reset();
                                        use(std::nullopt);
                                    }},
                                   {tr("Save this layout…"), [this] { save_layout(); }},
                                   {tr("Use a saved layout…"), [this] { open_layout(); }}});
    return entries;
}

void LayoutPanel::show(const ImportOutcome& outcome, std::size_t file) {
    const bool is_another =
        outcome_ == nullptr || file != file_ || worksheet_ >= outcome.layouts.at(file).worksheets.size();
    outcome_ = &outcome;
    file_ = file;
    if (is_another) {
        const std::vector<WorksheetView>& worksheets = read().worksheets;
        const auto with_table =
            std::ranges::find_if(worksheets, [](const WorksheetView& view) { return !view.tables.empty(); });
        worksheet_ =
            with_table == worksheets.end() ? 0 : static_cast<std::size_t>(with_table - worksheets.begin());
        turn_to_first_problem();
    }
    show_worksheet(is_another);
}

void LayoutPanel::turn_to_first_problem() {
    const std::vector<WorksheetView>& worksheets = read().worksheets;
    const std::vector<SheetNote>& problems = outcome_->reports.at(file_).problems;
    const auto* name = problems.empty() ? nullptr : std::get_if<std::string>(&problems.front().where);
    const auto with_problem =
        name != nullptr ? std::ranges::find(worksheets, *name, &WorksheetView::name) : worksheets.end();
    if (with_problem != worksheets.end())
        worksheet_ = static_cast<std::size_t>(with_problem - worksheets.begin());
}

void LayoutPanel::show_worksheet(bool is_another) {
    SheetPreview preview = sheet_preview(worksheet());
    const std::string legend =
        preview.shows_where_games_begin() ? tr("A thick line shows where another game begins.") : "";
    const std::string cut_short = worksheet().is_cut_short ? tr("Only the start of the sheet is shown.") : "";
    hint_->show(
        {plain(joined({tr("To change it, select a row, a column or some cells, and say what they hold."),
                       legend, cut_short},
                      " "),
               ColourRole::muted)});
    grid_->show(std::move(preview), is_another);
    // The grid knows its size only once the form is laid out.
    CallAfter([this] { point_at_problem(); });

    show_controls();
}

void LayoutPanel::add_control(wxWindow* control) {
    control->MoveBeforeInTabOrder(same_way_);
    controls_->Add(control, wxSizerFlags().CentreVertical().Border(wxRIGHT | wxTOP, gap / 2));
}

void LayoutPanel::show_controls() {
    const wxWindow* focused = control_with_focus(*this);
    const wxString name_in_use = focused != nullptr ? focused->GetName() : wxString();
    controls_->Clear(true);
    const auto add_list = [&]<class Value>(const std::string& name, std::vector<LabelledValue<Value>> lines,
                                           const Value& current, const auto& chosen) {
        const ValueChoice<Value> list(this, name, std::move(lines));
        list.select(current);
        list.control()->Bind(wxEVT_CHOICE,
                             [list, chosen](wxCommandEvent& /*event*/) { chosen(list.value()); });
        add_control(list.control());
        if (list.control()->GetName() == name_in_use) list.control()->SetFocus();
    };
    add_list(tr("Rounds run"),
             std::vector<LabelledValue<RoundsRun>>{{RoundsRun::down, tr("Rounds run down")},
                                                   {RoundsRun::across, tr("Rounds run across")}},
             direction(), [this](RoundsRun rounds) {
                 plan_.files[file_].rounds = rounds;
                 use(std::nullopt);
             });
    const TableLayout table = worksheet().tables.empty() ? TableLayout{} : worksheet().tables.front().layout;
    add_list(tr("Size of a round"), entry_sizes(direction()), EntrySize{table.each, table.lines_per_entry},
             [this](EntrySize size) { use(editor().with_entries(size.first, size.second)); });
    std::vector<LabelledValue<std::size_t>> worksheets;
    constexpr std::size_t longest_name = 24;
    for (const WorksheetView& view : read().worksheets)
        worksheets.push_back({worksheets.size(), tr("Worksheet: {}", printable(view.name, longest_name))});
    if (worksheets.size() > 1) {
        add_list(tr("Worksheet"), worksheets, worksheet_, [this](std::size_t chosen) {
            worksheet_ = chosen;
            // Showing it destroys the list that is sending this event.
            CallAfter([this] { show_worksheet(true); });
        });
    }
    Layout();
}

RoundsRun LayoutPanel::direction() const {
    return worksheet().tables.empty() ? plan_.files[file_].rounds.value_or(RoundsRun::down)
                                      : worksheet().tables.front().layout.rounds;
}

ohhell::Layout LayoutPanel::layout() const {
    const ohhell::Layout& used = read().layout.value();
    return used.tables.empty() ? plan_.files[file_].layout.value_or(used) : used;
}

void LayoutPanel::give(const GivenRole& role) {
    if (const auto cells = grid_->selection()) {
        use(editor().with_role(*cells, role));
    } else {
        hint_->show({bold(tr("First select a row, a column or some cells in the sheet below."))});
    }
}

void LayoutPanel::use(std::optional<ohhell::Layout> layout) {
    ImportPlan::File& own = plan_.files[file_];
    // Correcting a file that the shared layout did not suit must not change the others.
    const bool passes_it_on = same_way_->GetValue() && file_ == model_file_;
    for (ImportPlan::File& other : plan_.files) {
        if (!passes_it_on) break;
        other.layout = layout ? std::optional(layout->for_other_files()) : std::nullopt;
        other.rounds = own.rounds;
        other.layout_is_borrowed = layout.has_value();
    }
    own.layout = std::move(layout);
    own.layout_is_borrowed = false;
    changed_();
}

void LayoutPanel::switch_same_way() {
    for (ImportPlan::File& file : plan_.files) {
        if (!std::exchange(file.layout_is_borrowed, false)) continue;
        file.layout.reset();
        file.rounds.reset();
    }
    model_file_ = file_;
    use(same_way_->GetValue() ? layout() : plan_.files[file_].layout);
}

void LayoutPanel::accept_guess() {
    grid_->SetFocus();
    use(layout());
}

void LayoutPanel::ignore_roles(const std::vector<Column>& roles) {
    ohhell::Layout without = layout();
    for (TableLayout& table : without.tables) {
        for (const Column role : roles) table.cells.erase(role);
    }
    grid_->SetFocus();
    use(std::move(without));
}

void LayoutPanel::mark_line_in_question(LineMark mark) {
    turn_to_first_problem();
    const SheetNote& problem = outcome_->reports.at(file_).problems.at(0);
    const int index = problem.line - 1;
    const CellRange line = problem.line_is_column
                               ? CellRange{{0, index}, {WorksheetView::most_rows - 1, index}}
                               : CellRange{{index, 0}, {index, WorksheetView::most_columns - 1}};
    // The pressed button is about to be destroyed, and Escape works only while a control has the focus.
    grid_->SetFocus();
    use(editor().with_role(line, mark));
}

void LayoutPanel::point_at_problem() {
    for (const SheetNote& problem : outcome_->reports.at(file_).problems) {
        const auto* name = std::get_if<std::string>(&problem.where);
        if ((name != nullptr ? *name : "") != worksheet().name) continue;
        if (const auto cells = cells_of(problem)) return grid_->point_at(*cells);
    }
}

void LayoutPanel::save_layout() {
    const auto file = ask_file_to_save(this, tr("Save this layout"), utf8_of(plan_.files[file_].path.stem()),
                                       layout_files());
    try {
        if (file) write_layout_file(*file, layout().for_other_files());
        if (file) hint_->show({bold(tr("The layout is saved as {}.", in_quotes(utf8_of(file->filename()))))});
    } catch (const FileError& error) {
        show_error(this, message_for(error));
    }
}

void LayoutPanel::open_layout() {
    for (const std::filesystem::path& file :
         ask_files_to_open(this, tr("Use a saved layout"), layout_files(), false)) {
        try {
            const auto saved = read_layout_file(file);
            if (!saved)
                return show_error(this, {tr("The layout cannot be used"),
                                         layout_problem_text(utf8_of(file.filename()), saved.error())});
            use(*saved);
        } catch (const FileError& error) {
            show_error(this, message_for(error));
        }
    }
}

}  // namespace ohhell::ui
