#include "app/ui/files/import_choices.hpp"

#include "app/present/words/rules_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/label.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/theme.hpp"
#include "db/store/available_rules.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

bool has_problem(const ImportOutcome& outcome, const std::function<bool(const SheetNote&)>& holds) {
    return std::ranges::any_of(
        outcome.reports, [&](const SheetReport& file) { return std::ranges::any_of(file.problems, holds); });
}

const Rules* rules_found(const ImportOutcome& outcome) {
    for (const SheetReport& file : outcome.reports) {
        for (const SheetNote& note : file.notes) {
            if (const auto* found = std::get_if<sheet_note::RulesInferred>(&note.what)) return &found->rules;
        }
    }
    return nullptr;
}

}  // namespace

ImportChoices::ImportChoices(wxWindow* parent, Database& history, ImportPlan& plan,
                             const ImportOutcome& outcome, Changed changed)
    : wxPanel(parent), history_(history), plan_(plan), changed_(std::move(changed)) {
    set_ground(*this, ColourRole::paper);
    SetSizer(new wxBoxSizer(wxVERTICAL));
    add_doubts(outcome);
    add_rules(outcome);
    add_names(outcome);
}

void ImportChoices::add_choice(const std::string& name, const std::vector<std::string>& choices,
                               std::size_t chosen, std::function<void(std::size_t)> choose) {
    if (grid_ == nullptr)
        GetSizer()->Add(grid_ = make_field_grid(), wxSizerFlags().Expand().Border(wxBOTTOM, gap));
    wxChoice* list = make_choice(this, name, choices);
    list->SetMinSize({1, -1});
    list->SetSelection(static_cast<int>(chosen));
    list->Bind(wxEVT_CHOICE, [this, list, choose = std::move(choose)](wxCommandEvent& /*event*/) {
        choose(chosen_in(*list));
        changed_();
    });
    add_field(*grid_, list);
}

void ImportChoices::add_doubts(const ImportOutcome& outcome) {
    SheetOptions& options = plan_.options;
    if (options.keep_fouls || has_problem(outcome, &SheetNote::is_foul)) {
        add_choice(tr("Fouls"), {tr("must be corrected"), tr("stand, marked")}, options.keep_fouls ? 1 : 0,
                   [&options](std::size_t chosen) { options.keep_fouls = chosen == 1; });
    }
    const auto is_ambiguous = [](const SheetNote& problem) {
        const auto* date = std::get_if<sheet_note::BadDate>(&problem.what);
        return date != nullptr && date->problem == DateProblem::ambiguous;
    };
    if (options.dates != DateOrder::unknown || has_problem(outcome, is_ambiguous)) {
        add_choice(tr("Dates have"), {"?", tr("the day first"), tr("the month first")},
                   static_cast<std::size_t>(options.dates),
                   [&options](std::size_t chosen) { options.dates = static_cast<DateOrder>(chosen); });
    }
    if (options.scores != ScoresAre::unknown || has_problem(outcome, [](const SheetNote& problem) {
            return std::holds_alternative<sheet_note::PointsOrTotals>(problem.what);
        })) {
        add_choice(tr("The figures are"), {"?", tr("each round’s points"), tr("running totals")},
                   static_cast<std::size_t>(options.scores),
                   [&options](std::size_t chosen) { options.scores = static_cast<ScoresAre>(chosen); });
    }
}

void ImportChoices::add_rules(const ImportOutcome& outcome) {
    const std::vector<Preset> shelf = available_rules(&history_);
    std::vector<std::string> names = titles_of(shelf);
    names.insert(names.begin(), tr("as the file shows"));
    const auto place = static_cast<std::size_t>(
        std::ranges::find(shelf, plan_.options.rules, &Preset::rules) - shelf.begin());
    add_choice(tr("Rules"), names, (place + 1) % names.size(), [this, shelf](std::size_t chosen) {
        plan_.options.rules = chosen == 0 ? std::nullopt : std::optional(shelf[chosen - 1].rules);
    });

    const Rules* found = rules_found(outcome);
    if (found == nullptr) return;
    GetSizer()->Add(new Paragraph(this, {bold(tr("Worked out from the points:") + ' '),
                                         plain(scoring_text(found->scoring))}),
                    wxSizerFlags().Expand().Border(wxBOTTOM, gap));
    GetSizer()->Add(grid_ = make_field_grid(), wxSizerFlags().Expand().Border(wxBOTTOM, gap));
    wxTextCtrl* name = make_text_field(this, tr("Save these rules as"), 8);
    name->SetHint(to_wx(tr("a name, if you want to keep them")));
    name->ChangeValue(to_wx(plan_.save_rules_as ? plan_.save_rules_as->text() : ""));
    name->SetMaxLength(limits::name_length);
    name->Bind(wxEVT_TEXT, [this, name](wxCommandEvent& /*event*/) {
        const auto typed = Name::parse(from_wx(name->GetValue()));
        plan_.save_rules_as = typed ? std::optional(*typed) : std::nullopt;
    });
    add_field(*grid_, name);
}

void ImportChoices::add_names(const ImportOutcome& outcome) {
    // A list for each of hundreds would take long to show. The rest can be merged on the Players page.
    constexpr std::size_t most_names = 40;
    if (outcome.names.empty()) return;
    GetSizer()->Add(make_caption(this, {bold(tr("Who is who"))}), wxSizerFlags().Border(wxBOTTOM, gap / 2));
    grid_ = nullptr;
    std::vector<Name> everybody;
    for (const KnownPlayer& player : known_players(history_, Hidden::included))
        everybody.push_back(player.name);
    const std::span names = std::span(outcome.names).first(std::min(outcome.names.size(), most_names));
    for (const Name& name : names) {
        if (!find_player(history_, name)) everybody.push_back(name);
    }
    std::ranges::sort(everybody, {}, &Name::key);
    for (const Name& name : names) {
        const Name usual = known_as(history_, name);
        std::vector<std::string> choices;
        for (const Name& other : everybody)
            choices.push_back(other == name && !find_player(history_, name) ? tr("a new player")
                                                                            : other.text());
        const auto chosen = plan_.who.find(name.key());
        const auto place = std::ranges::find(everybody, chosen != plan_.who.end() ? chosen->second : usual) -
                           everybody.begin();
        add_choice(tr("{} is", text::shortened(name.text(), 18)), choices,
                   static_cast<std::size_t>(place) % everybody.size(),
                   [this, name, everybody](std::size_t index) {
                       plan_.who.insert_or_assign(name.key(), everybody[index]);
                   });
    }
}

}  // namespace ohhell::ui
