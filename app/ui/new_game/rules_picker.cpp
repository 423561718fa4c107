#include "app/ui/new_game/rules_picker.hpp"

#include "app/present/words/rules_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/rules/rules_dialog.hpp"
#include "db/store/available_rules.hpp"
#include "model/rules/playable.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

std::string house_suffix() {
    return ' ' + tr("(house rules)");
}

std::string without_house_suffix(const std::string& name) {
    return name.ends_with(house_suffix()) ? name.substr(0, name.size() - house_suffix().size()) : name;
}

bool has_penalty(const ScoringRules& scoring) {
    return scoring.missed == Formula("-off") && !scoring.too_many && !scoring.too_few && !scoring.missed_zero;
}

void set_penalty(ScoringRules& scoring, bool on, ScoringRules base) {
    if (on || has_penalty(base)) base = {};
    if (on) base.missed = Formula("-off");
    std::tie(scoring.missed, scoring.too_many, scoring.too_few, scoring.missed_zero) =
        std::tie(base.missed, base.too_many, base.too_few, base.missed_zero);
}

}  // namespace

RulesPicker::RulesPicker(wxWindow* parent, Database& history, Changed picked)
    : Card(parent),
      history_(history),
      picked_(std::move(picked)),
      shelf_(available_rules(&history)),
      choice_(make_choice(this, tr("Rules"), {},
                          [this] {
                              if (chosen_in(*choice_) < shelf_.size())
                                  rules_ = shelf_[chosen_in(*choice_)].rules;
                              // Later, since showing refills the list that is still closing.
                              CallAfter([this] { show(); });
                              picked_();
                          })),
      zero_five_(make_check_box(this, tr("Zero pays 5"), [this] { set_zero(*zero_five_, "5"); })),
      zero_five_and_cards_(make_check_box(this, tr("Zero pays 5 + cards"),
                                          [this] { set_zero(*zero_five_and_cards_, "5 + cards"); })),
      penalty_(make_check_box(this, tr("A miss costs a point a trick"),
                              [this] {
                                  change([this](Rules& rules) {
                                      set_penalty(rules.scoring, penalty_->GetValue(), base().scoring);
                                  });
                              })),
      hook_(make_check_box(
          this, tr("The hook: somebody must miss"),
          [this] { change([this](Rules& rules) { rules.bidding.hook = hook_->GetValue(); }); })),
      about_(make_scroller(this, ColourRole::paper)),
      staircase_(new Staircase(about_)),
      summary_(new RulesSummary(about_)) {
    auto* more = make_button(this, tr("Change more…"), [this] { edit_all(); });
    more->MoveAfterInTabOrder(choice_);
    auto* top = new wxBoxSizer(wxHORIZONTAL);
    top->Add(make_heading(this, tr("Rules")), wxSizerFlags().CentreVertical());
    choice_->SetMinSize({1, -1});
    top->Add(choice_, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT, gap));
    top->Add(more);
    auto* switches = new wxFlexGridSizer(2, wxSize(margin, 2));
    for (wxCheckBox* box : {zero_five_, penalty_, zero_five_and_cards_, hook_}) switches->Add(box);
    about_->GetSizer()->Add(staircase_, wxSizerFlags().Expand().Border(wxBOTTOM, gap));
    about_->GetSizer()->Add(summary_, wxSizerFlags().Expand());

    auto* all = new wxBoxSizer(wxVERTICAL);
    all->Add(top, wxSizerFlags().Expand().Border(wxLEFT | wxTOP | wxRIGHT, margin));
    all->Add(switches, wxSizerFlags().Expand().Border(wxALL, margin - 4));
    all->Add(about_, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT | wxBOTTOM, margin));
    SetSizer(all);
    show();
}

const Rules* RulesPicker::on_shelf(const std::string& name) const {
    const auto found = std::ranges::find_if(shelf_, [&](const Preset& preset) {
        return preset.rules.name == name || tr_preset(preset.rules.name) == name;
    });
    return found == shelf_.end() ? nullptr : &found->rules;
}

const Rules& RulesPicker::base() const {
    const Rules* shelved = on_shelf(without_house_suffix(rules_.name));
    return shelved != nullptr ? *shelved : default_preset().rules;
}

void RulesPicker::choose(const Rules& rules) {
    const Rules* shelved = on_shelf(rules.name);
    rules_ = shelved != nullptr && find_preset(rules.name) == nullptr ? *shelved : rules;
    show();
}

void RulesPicker::set_players(int players) {
    if (std::exchange(players_, players) != players) show();
}

void RulesPicker::reload() {
    shelf_ = available_rules(&history_);
    choose(rules_);
}

void RulesPicker::change(const std::function<void(Rules&)>& edit) {
    const std::string name = rules_.name;
    edit(rules_);
    // Unless they were given a name, changed rules say that they are no longer the set they began as.
    if (const std::string stem = without_house_suffix(rules_.name);
        rules_.name == name || on_shelf(stem) != nullptr) {
        const Rules* shelved = on_shelf(stem);
        if (shelved != nullptr && shelved->plays_like(rules_)) {
            rules_ = *shelved;
        } else if (shelved != nullptr) {
            rules_.name =
                text::shortened(tr_preset(stem), limits::name_length - text::length(house_suffix())) +
                house_suffix();
            rules_.note.clear();
        }
    }
    show();
    picked_();
}

void RulesPicker::set_zero(const wxCheckBox& box, const char* formula) {
    change([&](Rules& rules) {
        const std::optional<Formula>& usual = base().scoring.made_zero;
        rules.scoring.made_zero = box.GetValue()              ? Formula(formula)
                                  : usual == Formula(formula) ? std::nullopt
                                                              : usual;
    });
}

void RulesPicker::edit_all() {
    RulesDialog dialog(this, history_, rules_, RulesDialog::Purpose::one_game, players_);
    if (!dialog.run()) return;
    shelf_ = available_rules(&history_);
    change([&](Rules& rules) { rules = dialog.rules(); });
}

void RulesPicker::show() {
    std::vector<std::string> names = titles_of(shelf_);
    const auto place = std::ranges::find(shelf_, rules_, &Preset::rules) - shelf_.begin();
    if (place == count_of(shelf_)) names.push_back(tr_preset(rules_.name));
    set_choices(*choice_, names);
    choice_->SetSelection(static_cast<int>(place));

    zero_five_->SetValue(rules_.scoring.made_zero == Formula("5"));
    zero_five_and_cards_->SetValue(rules_.scoring.made_zero == Formula("5 + cards"));
    penalty_->SetValue(has_penalty(rules_.scoring));
    hook_->SetValue(rules_.bidding.hook && !rules_.bidding.together);
    hook_->Enable(!rules_.bidding.together);

    const int players = players_ >= limits::min_players ? players_ : usual_table(rules_);
    staircase_->show(rules_, players);
    summary_->show(rules_, players);
}

}  // namespace ohhell::ui
