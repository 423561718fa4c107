#include "app/ui/files/import_choices.hpp"

#include <algorithm>
#include <span>

#include "app/present/words/file_words.hpp"
#include "app/present/words/message.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/label.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/theme.hpp"
#include "db/store/available_rules.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

bool has_problem(const ImportOutcome& outcome, const std::function<bool(const SheetNote&)>& matches) {
    return std::ranges::any_of(outcome.reports, [&](const SheetReport& file) {
        return std::ranges::any_of(file.problems, matches);
    });
}

bool has_note(const ImportOutcome& outcome, const std::function<bool(const SheetNote&)>& matches) {
    return std::ranges::any_of(
        outcome.reports, [&](const SheetReport& file) { return std::ranges::any_of(file.notes, matches); });
}

bool is_ambiguous_date(const SheetNote& note) {
    const auto* date = std::get_if<sheet_note::BadDate>(&note.what);
    const auto* borrowed = std::get_if<sheet_note::DateBorrowed>(&note.what);
    return (date != nullptr && date->problem == DateProblem::ambiguous) ||
           (borrowed != nullptr && !borrowed->date);
}

bool is_points_or_totals(const SheetNote& problem) {
    return std::holds_alternative<sheet_note::PointsOrTotals>(problem.what);
}

}  // namespace

ImportChoices::ImportChoices(wxWindow* parent, Database& database, ImportPlan& plan,
                             const ImportOutcome& outcome, Changed changed)
    : wxPanel(parent), database_(database), plan_(plan), outcome_(outcome), changed_(std::move(changed)) {
    set_ground(*this, ColourRole::paper);
    SetSizer(new wxBoxSizer(wxVERTICAL));
}

void ImportChoices::ask_what_is_open() {
    has_labels_above_ = true;
    add_versions();
    add_open_questions();
    add_other_games();
}

void ImportChoices::offer_rules_and_names() {
    add_rules();
    add_names();
}

void ImportChoices::start_grid() {
    grid_ = has_labels_above_ ? new wxFlexGridSizer(1, wxSize(0, gap / 2)) : make_field_grid();
    if (has_labels_above_) grid_->AddGrowableCol(0);
    GetSizer()->Add(grid_, wxSizerFlags().Expand().Border(wxBOTTOM, gap));
}

template <class Value>
void ImportChoices::add_choice(const std::string& name, std::vector<LabelledValue<Value>> lines,
                               const Value& current, std::function<void(const Value&)> store) {
    if (grid_ == nullptr) start_grid();
    const ValueChoice<Value> list(this, name, std::move(lines));
    list.control()->SetMinSize({1, -1});
    list.select(current);
    list.control()->Bind(wxEVT_CHOICE, [this, list, store = std::move(store)](wxCommandEvent& /*event*/) {
        store(list.value());
        changed_();
    });
    add_field(*grid_, list.control());
}

void ImportChoices::add_versions() {
    // The list of games marks them all.
    constexpr std::size_t most_explained = 5;
    std::vector<std::string> lines;
    for (const ImportedGame& game : outcome_.games) {
        std::string line = difference_text(game);
        if (!line.empty() && lines.size() < most_explained) lines.push_back(std::move(line));
    }
    if (lines.empty() && !plan_.prefer_file) return;
    GetSizer()->Add(new Paragraph(this, {bold(joined(lines, "\n"))}),
                    wxSizerFlags().Expand().Border(wxBOTTOM, gap));
    add_choice<bool>(tr("Version to use"), {{false, tr("this history’s")}, {true, tr("the file’s")}},
                     plan_.prefer_file, [this](bool prefer_file) { plan_.prefer_file = prefer_file; });
}

void ImportChoices::add_open_questions() {
    // A question is shown when the files raise it, and stays after it is answered so that the answer can be
    // changed.
    SheetOptions& options = plan_.options;
    if (options.keep_fouls || has_problem(outcome_, &SheetNote::is_foul)) {
        add_choice<bool>(tr("Rounds that break a rule"),
                         {{false, tr("must be corrected")}, {true, tr("count, with a mark")}},
                         options.keep_fouls, [&options](bool keep) { options.keep_fouls = keep; });
    }
    if (options.dates != DateOrder::unknown || has_problem(outcome_, is_ambiguous_date) ||
        has_note(outcome_, is_ambiguous_date)) {
        add_choice<DateOrder>(tr("Dates have"),
                              {{DateOrder::unknown, "?"},
                               {DateOrder::day_first, tr("the day first")},
                               {DateOrder::month_first, tr("the month first")}},
                              options.dates, [&options](DateOrder order) { options.dates = order; });
    }
    if (options.scores != ScoresAre::unknown || has_problem(outcome_, is_points_or_totals)) {
        add_choice<ScoresAre>(tr("The figures are"),
                              {{ScoresAre::unknown, "?"},
                               {ScoresAre::points, tr("each round’s points")},
                               {ScoresAre::running_totals, tr("running totals")},
                               {ScoresAre::whole_games, tr("whole games")}},
                              options.scores, [&options](ScoresAre scores) { options.scores = scores; });
    }
    if (has_note(outcome_, &SheetNote::is_any_of<sheet_note::ScoreDiffers, sheet_note::SumDiffers>)) {
        add_choice<bool>(tr("Where points differ"),
                         {{true, tr("keep the sheet’s")}, {false, tr("use the rules’")}}, options.keep_points,
                         [&options](bool keep) { options.keep_points = keep; });
    }
}

void ImportChoices::add_other_games() {
    std::vector<std::string>& taken = plan_.options.game_names;
    std::vector<LabelledValue<std::string>> others{{"", tr("no other game")}};
    for (const SheetReport& file : outcome_.reports) {
        for (const SheetNote& note : file.notes) {
            const auto* skipped = std::get_if<sheet_note::OtherGames>(&note.what);
            for (const std::string& name : skipped != nullptr ? skipped->names : std::vector<std::string>())
                others.push_back({name, printable(name, limits::name_length)});
        }
    }
    // There is a list for each game that is taken, and one more to take another.
    for (std::size_t i = 0; i < taken.size() + (others.size() > 1 ? 1 : 0); ++i) {
        const std::string current = i < taken.size() ? taken[i] : "";
        std::vector<LabelledValue<std::string>> lines = others;
        if (!current.empty())
            lines.insert(lines.begin() + 1, {current, printable(current, limits::name_length)});
        add_choice<std::string>(i == 0 ? tr("Also take the plays of") : tr("And of"), std::move(lines),
                                current, [&taken, current](const std::string& name) {
                                    std::erase(taken, current);
                                    if (!name.empty()) taken.push_back(name);
                                });
    }
}

void ImportChoices::add_rules() {
    using MaybeRules = std::optional<Rules>;
    std::vector<LabelledValue<MaybeRules>> lines{{std::nullopt, tr("as the file shows")}};
    for (const Preset& preset : own_rules_first(database_))
        lines.push_back({preset.rules, tr_preset(preset.rules.name)});
    add_choice<MaybeRules>(tr("Rules"), std::move(lines), plan_.options.rules,
                           [this](const MaybeRules& rules) { plan_.options.rules = rules; });

    if (!has_note(outcome_, &SheetNote::is_any_of<sheet_note::RulesInferred>)) return;
    wxTextCtrl* name = make_text_field(this, tr("Save these rules as"), 8);
    name->SetHint(to_wx(tr("a name")));
    name->ChangeValue(to_wx(plan_.save_rules_as ? plan_.save_rules_as->text() : ""));
    name->SetMaxLength(limits::name_length);
    name->Bind(wxEVT_TEXT, [this, name](wxCommandEvent& /*event*/) {
        const auto typed = Name::parse(from_wx(name->GetValue()));
        plan_.save_rules_as = typed ? std::optional(*typed) : std::nullopt;
    });
    add_field(*grid_, name);
}

void ImportChoices::add_names() {
    // Hundreds of drop-down lists would be slow to show. Names past this limit can be merged on the Players
    // page.
    constexpr std::size_t most_names = 40;
    if (outcome_.names.empty()) return;
    GetSizer()->Add(make_caption(this, {bold(tr("Who is who"))}), wxSizerFlags().Border(wxBOTTOM, gap / 2));
    grid_ = nullptr;
    std::vector<Name> everybody;
    for (const KnownPlayer& player : known_players(database_, Hidden::included))
        everybody.push_back(player.name);
    const std::span names = std::span(outcome_.names).first(std::min(outcome_.names.size(), most_names));
    for (const Name& name : names) {
        if (!find_player(database_, name)) everybody.push_back(name);
    }
    std::ranges::sort(everybody, {}, &Name::key);
    // Beside a long name, the list would be too narrow to read.
    constexpr std::size_t longest_beside = 10;
    has_labels_above_ = std::ranges::any_of(
        names, [](const Name& name) { return text::length(name.text()) > longest_beside; });
    for (const Name& name : names) {
        const bool is_new = !find_player(database_, name);
        std::vector<LabelledValue<Name>> lines;
        for (const Name& other : everybody)
            lines.push_back({other, is_new && other == name ? tr("a new player") : other.text()});
        const auto chosen = plan_.who.find(name.key());
        const Name current = chosen != plan_.who.end() ? chosen->second : known_as(database_, name);
        add_choice<Name>(
            tr("{} is", name.text()), std::move(lines), current,
            [this, name](const Name& player) { plan_.who.insert_or_assign(name.key(), player); });
    }
}

bool is_answered_by_a_choice(const SheetNote& problem) {
    return is_ambiguous_date(problem) || is_points_or_totals(problem);
}

}  // namespace ohhell::ui
