#include "app/ui/rules/rules_page.hpp"

#include "app/present/words/rules_problem_words.hpp"
#include "app/present/words/rules_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/file_dialogs.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/platform/platform.hpp"
#include "db/formats/files/rules_file.hpp"
#include "db/store/available_rules.hpp"
#include "db/store/rule_sets.hpp"
#include "db/system/paths.hpp"
#include "model/rules/playable.hpp"

namespace ohhell::ui {
namespace {

std::string group_words(PresetGroup group) {
    switch (group) {
        case PresetGroup::core: return tr("built in");
        case PresetGroup::own: return tr("yours");
        case PresetGroup::relative: break;
    }
    return tr("related game");
}

FileKind rules_files() {
    return {tr("Rules files"), {".toml"}};
}

}  // namespace

RulesPage::RulesPage(wxWindow* parent, Shell& shell)
    : Page(parent, shell),
      list_(new Table(this, tr("Rule sets"), Table::Kind::choice,
                      [this](std::size_t row, std::size_t column) { return cell(row, column); })),
      headline_(new Headline(this)) {
    const double em = platform::text_pixels();
    int group_width = 0;
    for (const Preset& preset : presets()) {
        const Text label{bold(group_words(preset.group), ColourRole::text, 0.85)};
        group_width = std::max(group_width, size_of(label, em).x + 2 * gap);
    }
    list_->set_shape(
        {.columns = {{{bold(tr("Rules"))}, wxRound(12.5 * em)}, {{}, group_width, wxALIGN_RIGHT}},
         .pixels = em,
         .row_height = wxRound(2.15 * em),
         .padding = gap});
    list_->SetMinSize({wxRound(12.5 * em) + group_width + 4, wxRound(13 * em)});
    list_->Bind(wxEVT_DATAVIEW_SELECTION_CHANGED, [this](wxDataViewEvent& /*event*/) {
        preview_->set_players(usual_table(chosen().rules));
        show_chosen();
    });

    edit_button_ = make_button(headline_, tr("Change…"),
                               [this] { edit(chosen().rules, RulesDialog::Purpose::saved_set); });
    headline_->add(edit_button_);
    headline_->add(make_button(headline_, tr("Copy and change…"), [this] { edit_a_copy(); }));
    headline_->add(make_button(headline_, tr("Play"), [this, &shell] { shell.set_up_game(chosen().rules); }));

    auto* about = new Card(this);
    auto* scroller = make_scroller(about, ColourRole::paper);
    summary_ = new RulesSummary(scroller);
    scroller->GetSizer()->Add(summary_, wxSizerFlags().Expand());
    about->SetSizer(new wxBoxSizer(wxVERTICAL));
    about->GetSizer()->Add(scroller, wxSizerFlags(1).Expand().Border(wxALL, margin));
    preview_ = new RulesPreview(this, usual_table(default_preset().rules), [this] { show_chosen(); });
    about->SetMinSize({1, 1});
    preview_->SetMinSize({1, 1});

    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->Add(make_button(this, tr("Import…"), [this] { ask_to_import(); }));
    buttons->Add(make_button(this, tr("Export…"), [this] { ask_to_export(); }),
                 wxSizerFlags().Border(wxLEFT, gap));
    buttons->AddStretchSpacer();
    undo_button_ = make_button(this, "↶ " + tr("Undo deleting"), [this] { run(Command::undo); });
    delete_button_ = make_button(this, tr("Delete"), [this] { delete_chosen(); });
    for (wxButton* button : {undo_button_, delete_button_})
        buttons->Add(button, wxSizerFlags().Border(wxLEFT, gap));

    auto* cards = new wxBoxSizer(wxHORIZONTAL);
    cards->Add(about, wxSizerFlags(1).Expand());
    cards->AddSpacer(gap);
    cards->Add(preview_, wxSizerFlags(1).Expand());
    auto* right = new wxBoxSizer(wxVERTICAL);
    right->Add(headline_, wxSizerFlags().Expand().Border(wxBOTTOM, gap));
    right->Add(cards, wxSizerFlags(1).Expand());
    auto* both = new wxBoxSizer(wxHORIZONTAL);
    both->Add(list_, wxSizerFlags().Expand());
    both->Add(margin, margin);
    both->Add(right, wxSizerFlags(1).Expand());
    Bind(wxEVT_SIZE, [this, both](wxSizeEvent& event) {
        both->SetOrientation(is_upright(*this) ? wxVERTICAL : wxHORIZONTAL);
        event.Skip();
    });
    auto* all = new wxBoxSizer(wxVERTICAL);
    all->Add(both, wxSizerFlags(1).Expand().Border(wxLEFT | wxTOP | wxRIGHT, margin));
    all->AddSpacer(gap);
    all->Add(buttons, wxSizerFlags().Expand().Border(wxLEFT | wxBOTTOM | wxRIGHT, margin));
    SetSizer(all);
}

const Preset& RulesPage::chosen() const {
    const std::size_t row = list_->selected().value_or(0);
    return row < rule_sets_.size() ? rule_sets_[row] : default_preset();
}

Text RulesPage::cell(std::size_t row, std::size_t column) const {
    if (row >= rule_sets_.size()) return {};
    const Preset& preset = rule_sets_[row];
    const bool own = preset.group == PresetGroup::own;
    if (column == 0) return {{tr_preset(preset.rules.name), ColourRole::text, 1, own}};
    return {{group_words(preset.group), own ? ColourRole::made : ColourRole::muted, 0.85, own}};
}

void RulesPage::reload() {
    // A copy, since loading replaces the list. At first, the top one is selected.
    const std::string name = rule_sets_.empty() ? "" : chosen().rules.name;
    load_and_select(name);
}

void RulesPage::load_and_select(const std::string& name) {
    rule_sets_ = own_rules_first(shell().history());
    list_->set_rows(rule_sets_.size());
    const auto found =
        std::ranges::find(rule_sets_, name, [](const Preset& preset) { return preset.rules.name; });
    list_->select(found == rule_sets_.end() ? 0 : static_cast<std::size_t>(found - rule_sets_.begin()));
    show_chosen();
}

void RulesPage::show_chosen() {
    const Preset& preset = chosen();
    edit_button_->Show(preset.group == PresetGroup::own);
    delete_button_->Show(preset.group == PresetGroup::own);
    undo_button_->Show(deleted_.has_value());
    headline_->show(tr_preset(preset.rules.name), tr("Best for {}", advised_table(preset.rules)));
    summary_->show(preset.rules, preview_->players());
    preview_->show(preset.rules);
    Layout();
}

void RulesPage::edit(const Rules& rules, RulesDialog::Purpose purpose) {
    RulesDialog dialog(this, shell().history(), rules, purpose, 0);
    if (dialog.run()) load_and_select(dialog.rules().name);
}

void RulesPage::edit_a_copy() {
    Rules rules = chosen().rules;
    const bool own = chosen().group == PresetGroup::own;
    rules.name = free_rules_name(shell().history(), own ? rules.name : tr("Our {}", tr_preset(rules.name)));
    if (!own) rules.note.clear();  // the note describes the preset, not the copy
    edit(rules, RulesDialog::Purpose::new_set);
}

void RulesPage::delete_chosen() {
    const Rules rules = chosen().rules;
    delete_rule_set(shell().history(), rules.name);
    deleted_ = rules;
    shell().guard().scene_changed();
    reload();
}

CommandContext RulesPage::command_context() {
    CommandContext context = Page::command_context();
    if (deleted_) context.bring_back_rules = [this] { bring_back_deleted(); };
    return context;
}

void RulesPage::bring_back_deleted() {
    Rules rules = deleted_.value();
    rules.name = free_rules_name(shell().history(), rules.name);
    save_rule_set(shell().history(), rules);
    deleted_.reset();
    shell().guard().scene_changed();
    load_and_select(rules.name);
}

std::optional<Message> RulesPage::import_file(const std::filesystem::path& file) {
    const auto written = read_rules_file(file);
    if (!written)
        return Message{tr("These rules cannot be used"),
                       problems_text(utf8_of(file.filename()), written.error())};
    Rules rules = written->rules;
    if (std::ranges::find(rule_sets_, rules, &Preset::rules) == rule_sets_.end()) {
        rules.name = free_rules_name(shell().history(), rules.name);
        save_rule_set(shell().history(), rules);
    }
    load_and_select(rules.name);
    return std::nullopt;
}

void RulesPage::ask_to_import() {
    for (const auto& file : ask_files_to_open(this, tr("Import rules"), rules_files(), false)) {
        if (const auto problem = import_file(file)) show_error(this, *problem);
    }
}

void RulesPage::ask_to_export() {
    const Rules rules = chosen().rules;
    const auto file = ask_file_to_save(this, tr("Export “{}”", rules.name), rules.name, rules_files());
    if (!file) return;
    shell().history().refuse_as_target(*file);
    write_rules_file(*file, rules);
    shell().show_notice(tr("Saved as {}", utf8_of(file->filename())));
}

}  // namespace ohhell::ui
