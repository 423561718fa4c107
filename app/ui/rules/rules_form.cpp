#include "app/ui/rules/rules_form.hpp"

#include "app/present/words/rules_problem_words.hpp"
#include "app/present/words/rules_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/platform.hpp"
#include "model/rules/consistency.hpp"
#include "model/rules/parts.hpp"

namespace ohhell::ui {
namespace {

using Make = const OptionFields&;

bool has_pattern(const Rules& rules) {
    return rules.hands.list.empty() && !is_planned_in_parts(rules);
}
bool has_list(const Rules& rules) {
    return !rules.hands.list.empty() && !is_planned_in_parts(rules);
}
bool has_streaks(const Rules& rules) {
    return rules.scoring.streak > 0;
}
auto trump_is(TrumpMethod method) {
    return [method](const Rules& rules) { return rules.trump.method == method; };
}
std::vector<LabelledValue<Role>> role_choices() {
    return {{Role::first_bidder, tr("the first bidder")},
            {Role::second_bidder, tr("the second bidder")},
            {Role::highest_bidder, tr("the highest bidder")},
            {Role::dealer, tr("the dealer")}};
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
      initial_rules_(std::move(rules)),
      untwisted_rules_(without_twists(initial_rules_)),
      changed_(std::move(changed)),
      scroller_(make_scroller(this, ColourRole::paper)),
      section_(scroller_) {
    add_common_options();
    add_twists();
    more_button_ = make_button(scroller_, tr("More"), [this] { show_more(); });
    scroller_->GetSizer()->Add(more_button_, wxSizerFlags().Border(wxTOP, gap));
    more_panel_ = paper_panel(scroller_, wxVERTICAL);
    more_panel_->Hide();
    scroller_->GetSizer()->Add(more_panel_, wxSizerFlags().Expand());
    section_ = more_panel_;
    add_hand_options();
    add_scoring_options();
    add_bidding_and_trump_options();
    add_table_options();

    auto* all = new wxBoxSizer(wxVERTICAL);
    all->Add(scroller_, wxSizerFlags(1).Expand().Border(wxALL, gap));
    SetSizer(all);
}

void RulesForm::add_common_options() {
    add_row([](Make make) { return make.free_text("name", tr("Name")); });
    if (!is_planned_in_parts(initial_rules_))
        add_row([](Make make) { return make.pattern(tr("The hands go")); });
    add_row([](Make make) { return make.number("hands.max", tr("Largest hand")); }, std::not_fn(has_list));
    add_row([](Make make) { return make.hand_list(tr("Hand sizes")); }, has_list);
    add_row([](Make make) { return make.formula("scoring.made", tr("A bid made scores"), Outcome::made); });
    add_row([](Make make) {
        return make.formula("scoring.made_zero", tr("A bid of 0, made"), Outcome::made_zero,
                            tr("like any other bid made"));
    });
    add_row([](Make make) { return make.formula("scoring.missed", tr("A miss scores"), Outcome::missed); });
    add_row(
        [](Make make) {
            return make.yes_or_no("bidding.hook", tr("The hook: the dealer may not make the bids add up"));
        },
        [this](const Rules& rules) { return !rules.bidding.together && !twists_->ticked().canadian; });
    // Or the twists below would move under the mouse when the Canadian rule is ticked.
    wxSizerItem* hook_row = section_->GetSizer()->GetItem(rows_.back().panel);
    hook_row->SetFlag(hook_row->GetFlag() | wxRESERVE_SPACE_EVEN_IF_HIDDEN);
}

void RulesForm::add_twists() {
    add_heading(tr("Twists"));
    twists_ = new TwistBoxes(section_, initial_rules_, changed_);
    twist_problem_ = new Paragraph(section_);
    wxSizer& sizer = *section_->GetSizer();
    sizer.Add(twists_, wxSizerFlags().Expand().Border(wxTOP, gap / 2));
    sizer.Add(twist_problem_, wxSizerFlags().Expand());

    const std::vector<std::string> written = hand_written_rules(initial_rules_);
    if (written.empty()) return;
    add_heading(tr("Other rules"));
    Text lines{plain(tr("These stay as they are. To change them, export the rules and edit the file."),
                     ColourRole::muted)};
    for (const std::string& line : written) lines.push_back(plain("\n• " + line));
    sizer.Add(new Paragraph(section_, lines), wxSizerFlags().Expand().Border(wxTOP | wxRIGHT, gap / 2));
}

void RulesForm::add_hand_options() {
    add_heading(tr("Hands"));
    add_row([](Make make) { return make.number("hands.min", tr("Smallest hand")); }, has_pattern);
    add_row([](Make make) { return make.number("hands.step", tr("In steps of")); }, has_pattern);
    add_row(
        [](Make make) {
            return make.yes_or_no("hands.repeat_smallest", tr("Each player deals the smallest hand"));
        },
        has_pattern);
    add_row(
        [](Make make) {
            return make.yes_or_no("hands.repeat_largest", tr("Each player deals the largest hand"));
        },
        has_pattern);
    add_row(
        [](Make make) {
            return make.yes_or_no("hands.repeat_when_short",
                                  tr("If the deck runs out, repeat the largest deal"));
        },
        has_pattern);
    add_row([](Make make) {
        return make.choice<Forehead>("hands.forehead", tr("On the forehead"),
                                     {{Forehead::none, tr("no hand")},
                                      {Forehead::first, tr("the first one-card hand")},
                                      {Forehead::last, tr("the last one-card hand")},
                                      {Forehead::all, tr("every one-card hand")}});
    });
    add_row([](Make make) {
        return make.optional_number("hands.target", tr("Play to a total of"), tr("no target"));
    });
}

void RulesForm::add_scoring_options() {
    add_heading(tr("Scoring"));
    add_row([](Make make) {
        return make.formula("scoring.too_many", tr("Taking too many"), Outcome::missed,
                            tr("like any other miss"));
    });
    add_row([](Make make) {
        return make.formula("scoring.too_few", tr("Taking too few"), Outcome::missed,
                            tr("like any other miss"));
    });
    add_row([](Make make) {
        return make.formula("scoring.missed_zero", tr("A bid of 0, missed"), Outcome::missed,
                            tr("like taking too many"));
    });
    add_row([](Make make) {
        return make.choice<BonusRule>("scoring.bonus", tr("Bonus points"),
                                      {{BonusRule::none, tr("there are none")},
                                       {BonusRule::always, tr("always count")},
                                       {BonusRule::when_made, tr("count only on a made bid")},
                                       {BonusRule::in_formula, tr("count as the formulas say")}});
    });
    add_row([](Make make) { return make.number("scoring.streak", tr("Bids in a streak (0 for none)")); });
    add_row([](Make make) { return make.number("scoring.streak_made", tr("A streak made scores")); },
            has_streaks);
    add_row([](Make make) { return make.number("scoring.streak_missed", tr("A streak missed scores")); },
            has_streaks);
    add_row([](Make make) { return make.number("scoring.streak_from", tr("Smallest hand in a streak")); },
            has_streaks);
    add_row(
        [](Make make) { return make.number("scoring.tricks_short", tr("Tricks that may go to nobody")); });
    add_heading(tr("Winner"));
    add_row([](Make make) { return make.number("end.start", tr("Everyone starts with")); });
    add_row([](Make make) { return make.yes_or_no("scoring.lowest_wins", tr("The lowest total wins")); });
    add_row([](Make make) {
        return make.choice<TieRule>("scoring.tie", tr("A tie"),
                                    {{TieRule::shared, tr("is shared")},
                                     {TieRule::most_made, tr("goes to most bids made")},
                                     {TieRule::extra_hands, tr("plays extra hands")}});
    });
}

void RulesForm::add_bidding_and_trump_options() {
    add_heading(tr("Bidding"));
    add_row([](Make make) {
        return make.yes_or_no("bidding.together", tr("Everyone bids at the same moment, with no hook"));
    });
    add_row([](Make make) { return make.number("bidding.hook_from", tr("Smallest hand with the hook")); },
            [](const Rules& rules) { return rules.bidding.hook && !rules.bidding.together; });
    const auto is_not_set_by_twist = [this](const Rules& /*rules*/) {
        return !twists_->ticked().dealer_bids_first;
    };
    add_row(
        [](Make make) {
            return make.choice<FirstBidder>("bidding.first", tr("Who bids first"),
                                            {{FirstBidder::next, tr("the player after the dealer")},
                                             {FirstBidder::dealer, tr("the dealer")},
                                             {FirstBidder::chosen, tr("whoever the table says each round")}});
        },
        is_not_set_by_twist);
    add_row([](Make make) { return make.choice<Role>("bidding.leads", tr("Who leads"), role_choices()); },
            is_not_set_by_twist);
    add_heading(tr("Trump"));
    add_row([](Make make) {
        return make.choice<TrumpMethod>("trump.method", tr("Trump is"),
                                        {{TrumpMethod::turned, tr("turned from the deck")},
                                         {TrumpMethod::fixed, tr("always the same suit")},
                                         {TrumpMethod::cycle, tr("each suit in turn")},
                                         {TrumpMethod::named, tr("named by a player")},
                                         {TrumpMethod::none, tr("not used")}});
    });
    add_row([](Make make) { return make.fixed_trump(tr("The suit")); }, trump_is(TrumpMethod::fixed));
    add_row([](Make make) { return make.trump_cycle(tr("In this order")); }, trump_is(TrumpMethod::cycle));
    add_row([](Make make) { return make.choice<Role>("trump.named_by", tr("Named by"), role_choices()); },
            trump_is(TrumpMethod::named));
    add_row(
        [](Make make) {
            return make.choice<FullDeal>("trump.full_deal", tr("With no card to turn"),
                                         {{FullDeal::keep_card, tr("never: one is always kept")},
                                          {FullDeal::no_trump, tr("there is no trump")},
                                          {FullDeal::last_card, tr("the dealer’s last card shows it")}});
        },
        trump_is(TrumpMethod::turned));
}

void RulesForm::add_table_options() {
    add_heading(tr("Table"));
    add_row([](Make make) { return make.deck(tr("Cards in a deck")); });
    add_row([](Make make) { return make.number("table.decks", tr("Decks")); });
    add_row([](Make make) { return make.suits(tr("Suits")); });
    add_row([](Make make) {
        return make.choice<Direction>(
            "table.direction", tr("Play goes"),
            {{Direction::clockwise, tr("clockwise")}, {Direction::anticlockwise, tr("anticlockwise")}});
    });
    add_row([](Make make) { return make.number("table.fewest_players", tr("Fewest players advised")); });
    add_row([](Make make) { return make.number("table.most_players", tr("Most players advised")); });
    add_row([](Make make) { return make.free_text("note", tr("Note")); });
}

void RulesForm::add_heading(const std::string& title) {
    section_->GetSizer()->Add(make_heading(section_, title), wxSizerFlags().Border(wxTOP, margin));
}

void RulesForm::add_row(const std::function<OptionField(const OptionFields&)>& make, Applies applies) {
    wxPanel* panel = paper_panel(section_, wxHORIZONTAL);
    OptionField field = make(OptionFields(panel, changed_));
    wxWindow* first = field.controls.front();
    // A check box has its own label. Every other control needs a caption.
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
    // A field that a twist has taken over shows what it will be once that is unticked.
    field.load(untwisted_rules_);
    rows_.push_back({std::move(field), std::move(applies), panel, problem});
}

void RulesForm::show_more() {
    more_button_->Hide();
    more_panel_->Show();
    lay_out_around(*more_panel_);
}

RulesForm::Reading RulesForm::read() {
    Reading reading{initial_rules_, {}};
    const auto store = [&reading](const Row& row) {
        if (auto problem = row.field.store(reading.rules))
            reading.problems.push_back({row.field.key, *problem});
    };
    // Whether a field applies may depend on a field below it, so first read those that always apply.
    for (const Row& row : rows_) {
        if (!row.applies) store(row);
    }
    if (auto problem = twists_->store(reading.rules)) reading.problems.push_back(*problem);
    for (const Row& row : rows_) {
        if (!row.applies) continue;
        const bool applies = row.applies(reading.rules);
        row.panel->Show(applies);
        if (applies) store(row);
    }
    drop_named_bonuses_if_switched_off(reading.rules, initial_rules_);
    std::ranges::copy(make_consistent(reading.rules), std::back_inserter(reading.problems));
    return reading;
}

void RulesForm::show_problems(const std::vector<RulesProblem>& problems) {
    for (const Row& row : rows_) {
        const auto problem = std::ranges::find(problems, row.field.key, &RulesProblem::key);
        if (problem == problems.end()) {
            row.problem->show({});
            continue;
        }
        row.problem->show({bold(rules_problem_kind_text(problem->kind), ColourRole::missed, 0.95)});
        row.panel->Show();
        if (row.panel->GetParent() == more_panel_ && !more_panel_->IsShown()) show_more();
    }
    const auto fieldless = std::ranges::find_if(
        problems, [this](const RulesProblem& problem) { return !has_field(problem.key); });
    if (fieldless == problems.end()) {
        twist_problem_->show({});
    } else {
        const bool is_of_twist = fieldless->key == TwistBoxes::behind_key;
        twist_problem_->show(
            {bold(is_of_twist ? rules_problem_kind_text(fieldless->kind) : problem_text(*fieldless),
                  ColourRole::missed, 0.95)});
    }
    twists_->Layout();
    lay_out_around(*more_panel_);
}

void RulesForm::focus_field(std::string_view key) {
    for (const Row& row : rows_) {
        if (row.field.key != key) continue;
        const std::vector<wxWindow*>& controls = row.field.controls;
        // A formula's second control is its text field, which is shown only while the user types a formula.
        const bool has_text_field = controls.size() > 1 && controls[1]->IsShown();
        wxWindow* target = has_text_field ? controls[1] : controls[0];
        target->SetFocus();
    }
}

bool RulesForm::has_field(std::string_view key) const {
    return std::ranges::any_of(rows_, [key](const Row& row) { return row.field.key == key; });
}

}  // namespace ohhell::ui
