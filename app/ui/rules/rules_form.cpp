#include "app/ui/rules/rules_form.hpp"

#include "app/present/words/rules_problem_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/platform.hpp"
#include "model/rules/consistency.hpp"

namespace ohhell::ui {
namespace {

using Make = const OptionFields&;

bool has_pattern(const Rules& rules) {
    return rules.hands.list.empty();
}
bool has_streaks(const Rules& rules) {
    return rules.scoring.streak > 0;
}
auto trump_is(TrumpMethod method) {
    return [method](const Rules& rules) { return rules.trump.method == method; };
}
std::vector<std::string> role_choices() {
    return {tr("the first bidder"), tr("the highest bidder"), tr("the dealer")};
}

wxPanel* paper_panel(wxWindow* parent, wxOrientation direction) {
    auto* panel = new wxPanel(parent);
    set_ground(*panel, ColourRole::paper);
    panel->SetSizer(new wxBoxSizer(direction));
    return panel;
}

}  // namespace

RulesForm::RulesForm(wxWindow* parent, Rules rules, Changed changed)
    : Card(parent),
      start_(std::move(rules)),
      changed_(std::move(changed)),
      scroller_(make_scroller(this, ColourRole::paper)),
      section_(scroller_) {
    add_common();
    more_button_ = make_button(scroller_, tr("More"), [this] { show_more(); });
    scroller_->GetSizer()->Add(more_button_, wxSizerFlags().Border(wxTOP, gap));
    more_ = paper_panel(scroller_, wxVERTICAL);
    more_->Hide();
    scroller_->GetSizer()->Add(more_, wxSizerFlags().Expand());
    section_ = more_;
    add_more_of_hands();
    add_more_of_scoring();
    add_more_of_play();
    add_more_of_table();

    auto* all = new wxBoxSizer(wxVERTICAL);
    all->Add(scroller_, wxSizerFlags(1).Expand().Border(wxALL, gap));
    SetSizer(all);
}

void RulesForm::add_common() {
    add([](Make make) { return make.words("name", tr("Name")); });
    add([](Make make) { return make.pattern(tr("The hands go")); });
    add([](Make make) { return make.number("hands.max", tr("Largest hand")); }, has_pattern);
    add([](Make make) { return make.hand_list(tr("Hand sizes")); }, std::not_fn(has_pattern));
    add([](Make make) { return make.formula("scoring.made", tr("A bid made scores"), Outcome::made); });
    add([](Make make) {
        return make.formula("scoring.made_zero", tr("A bid of 0, made"), Outcome::made_zero,
                            tr("like any other bid made"));
    });
    add([](Make make) { return make.formula("scoring.missed", tr("A miss scores"), Outcome::missed); });
    add(
        [](Make make) {
            return make.yes_or_no("bidding.hook", tr("The hook: the dealer may not make the bids add up"));
        },
        [](const Rules& rules) { return !rules.bidding.together; });
}

void RulesForm::add_more_of_hands() {
    add_heading(tr("Hands"));
    add([](Make make) { return make.number("hands.min", tr("Smallest hand")); }, has_pattern);
    add([](Make make) { return make.number("hands.step", tr("In steps of")); }, has_pattern);
    add(
        [](Make make) {
            return make.yes_or_no("hands.repeat_smallest", tr("Each player deals the smallest hand"));
        },
        has_pattern);
    add(
        [](Make make) {
            return make.yes_or_no("hands.repeat_largest", tr("Each player deals the largest hand"));
        },
        has_pattern);
    add(
        [](Make make) {
            return make.yes_or_no("hands.repeat_when_short",
                                  tr("If the deck runs out, repeat the largest deal"));
        },
        has_pattern);
    add([](Make make) {
        return make.choice<Forehead>("hands.forehead", tr("On the forehead"),
                                     {tr("no hand"), tr("the first one-card hand"),
                                      tr("the last one-card hand"), tr("every one-card hand")});
    });
    add([](Make make) {
        return make.optional_number("hands.target", tr("Play to a total of"), tr("no target"));
    });
}

void RulesForm::add_more_of_scoring() {
    add_heading(tr("Scoring"));
    add([](Make make) {
        return make.formula("scoring.too_many", tr("Taking too many"), Outcome::missed,
                            tr("like any other miss"));
    });
    add([](Make make) {
        return make.formula("scoring.too_few", tr("Taking too few"), Outcome::missed,
                            tr("like any other miss"));
    });
    add([](Make make) {
        return make.formula("scoring.missed_zero", tr("A bid of 0, missed"), Outcome::missed,
                            tr("like taking too many"));
    });
    add([](Make make) {
        return make.choice<BonusRule>(
            "scoring.bonus", tr("Bonus points"),
            {tr("there are none"), tr("always count"), tr("count only on a made bid")});
    });
    add([](Make make) { return make.number("scoring.streak", tr("Streak length (0: none)")); });
    add([](Make make) { return make.number("scoring.streak_made", tr("A streak made scores")); },
        has_streaks);
    add([](Make make) { return make.number("scoring.streak_missed", tr("A streak missed scores")); },
        has_streaks);
    add([](Make make) { return make.number("scoring.streak_from", tr("Streaks from hand size")); },
        has_streaks);
    add([](Make make) { return make.number("scoring.tricks_short", tr("Tricks may fall short by")); });
    add_heading(tr("Winner"));
    add([](Make make) { return make.yes_or_no("scoring.lowest_wins", tr("The lowest total wins")); });
    add([](Make make) {
        return make.choice<TieRule>("scoring.tie", tr("A tie"),
                                    {tr("is shared"), tr("goes to most bids made"), tr("plays extra hands")});
    });
}

void RulesForm::add_more_of_play() {
    add_heading(tr("Bidding"));
    add([](Make make) {
        return make.yes_or_no("bidding.together", tr("Everyone bids at the same moment, with no hook"));
    });
    add([](Make make) { return make.number("bidding.hook_from", tr("Hook from hand size")); },
        [](const Rules& rules) { return rules.bidding.hook && !rules.bidding.together; });
    add([](Make make) { return make.choice<Role>("bidding.leads", tr("Who leads"), role_choices()); });
    add_heading(tr("Trump"));
    add([](Make make) {
        return make.choice<TrumpMethod>("trump.method", tr("Trump is"),
                                        {tr("turned from the deck"), tr("always the same suit"),
                                         tr("each suit in turn"), tr("named by a player"), tr("not used")});
    });
    add([](Make make) { return make.fixed_trump(tr("The suit")); }, trump_is(TrumpMethod::fixed));
    add([](Make make) { return make.trump_cycle(tr("In this order")); }, trump_is(TrumpMethod::cycle));
    add([](Make make) { return make.choice<Role>("trump.named_by", tr("Named by"), role_choices()); },
        trump_is(TrumpMethod::named));
    add(
        [](Make make) {
            return make.choice<FullDeal>("trump.full_deal", tr("With no card to turn"),
                                         {tr("never: one is always kept"), tr("there is no trump"),
                                          tr("the dealer’s last card shows it")});
        },
        trump_is(TrumpMethod::turned));
}

void RulesForm::add_more_of_table() {
    add_heading(tr("Table"));
    add([](Make make) { return make.deck(tr("Cards in a deck")); });
    add([](Make make) { return make.number("table.decks", tr("Decks")); });
    add([](Make make) { return make.suits(tr("Suits")); });
    add([](Make make) {
        return make.choice<Direction>("table.direction", tr("Play goes"),
                                      {tr("clockwise"), tr("anticlockwise")});
    });
    add([](Make make) { return make.number("table.fewest_players", tr("Fewest players advised")); });
    add([](Make make) { return make.number("table.most_players", tr("Most players advised")); });
    add([](Make make) { return make.words("note", tr("Note")); });
}

void RulesForm::add_heading(const std::string& title) {
    section_->GetSizer()->Add(make_heading(section_, title), wxSizerFlags().Border(wxTOP, margin));
}

void RulesForm::add(const std::function<OptionField(const OptionFields&)>& make, Applies applies) {
    wxPanel* panel = paper_panel(section_, wxHORIZONTAL);
    OptionField field = make(OptionFields(panel, changed_));
    wxWindow* first = field.controls.front();
    if (dynamic_cast<wxCheckBox*>(first) == nullptr) {
        const double em = platform::text_pixels();
        auto* caption = make_caption(panel, {plain(from_wx(first->GetName()))});
        caption->SetMinSize({std::max(wxRound(12 * em), caption->GetMinSize().x + gap), -1});
        panel->GetSizer()->Add(caption, wxSizerFlags().Border(wxTOP, wxRound(0.45 * em)));
        first->SetMinSize({1, first->GetEffectiveMinSize().y});
    }
    auto* column = new wxBoxSizer(wxVERTICAL);
    auto* problem = new Paragraph(panel);
    for (wxWindow* control : field.controls)
        column->Add(control, wxSizerFlags().Expand().Border(wxBOTTOM, 2));
    column->Add(problem, wxSizerFlags().Expand());
    panel->GetSizer()->Add(column, wxSizerFlags(1).Border(wxRIGHT, gap));
    section_->GetSizer()->Add(panel, wxSizerFlags().Expand().Border(wxTOP, gap / 2));
    field.load(start_);
    rows_.push_back({std::move(field), std::move(applies), panel, problem});
}

void RulesForm::show_more() {
    more_button_->Hide();
    more_->Show();
    lay_out_around(*more_);
}

RulesForm::Reading RulesForm::read() {
    Reading reading{start_, {}};
    // Whether a field applies may depend on one below it, so those that always apply go first.
    for (const bool conditional : {false, true}) {
        for (const Row& row : rows_) {
            if (static_cast<bool>(row.applies) != conditional) continue;
            row.panel->Show(!conditional || row.applies(reading.rules));
            if (!row.panel->IsShown()) continue;
            if (auto kind = row.field.store(reading.rules))
                reading.problems.push_back({row.field.key, *kind});
        }
    }
    std::ranges::copy(make_consistent(reading.rules), std::back_inserter(reading.problems));
    return reading;
}

void RulesForm::mark(const std::vector<RulesProblem>& problems) {
    for (const Row& row : rows_) {
        const auto problem = std::ranges::find(problems, row.field.key, &RulesProblem::key);
        row.problem->show(problem == problems.end()
                              ? Text{}
                              : Text{bold(rules_problem_kind_text(problem->kind), ColourRole::missed, 0.95)});
        if (problem == problems.end()) continue;
        row.panel->Show();
        if (row.panel->GetParent() == more_ && !more_->IsShown()) show_more();
    }
    lay_out_around(*more_);
}

void RulesForm::go_to(const RulesProblem& problem) {
    for (const Row& row : rows_) {
        if (row.field.key != problem.key) continue;
        const std::vector<wxWindow*>& controls = row.field.controls;
        (controls.size() > 1 && controls[1]->IsShown() ? controls[1] : controls[0])->SetFocus();
    }
}

bool RulesForm::has_field(std::string_view key) const {
    return std::ranges::any_of(rows_, [key](const Row& row) { return row.field.key == key; });
}

}  // namespace ohhell::ui
