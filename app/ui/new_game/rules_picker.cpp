#include "app/ui/new_game/rules_picker.hpp"

#include "app/present/words/rules_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/rules/rules_dialog.hpp"
#include "db/store/available_rules.hpp"
#include "model/rules/playable.hpp"
#include "model/rules/twists.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

std::string house_suffix() {
    return ' ' + tr("(house rules)");
}

std::string without_house_suffix(const std::string& name) {
    return name.ends_with(house_suffix()) ? name.substr(0, name.size() - house_suffix().size()) : name;
}

/// Whether every miss costs a point for each trick over or under.
bool has_penalty(const ScoringRules& scoring) {
    return scoring.missed == Formula("-off") && !scoring.too_many && !scoring.too_few && !scoring.missed_zero;
}

/// Switching the penalty off brings back how `base` scores a miss. If `base` has the penalty itself, a miss
/// scores nothing.
void set_penalty(ScoringRules& scoring, bool on, const ScoringRules& base) {
    ScoringRules wanted;
    if (on) {
        wanted.missed = Formula("-off");
    } else if (!has_penalty(base)) {
        wanted = base;
    }
    scoring.missed = wanted.missed;
    scoring.too_many = wanted.too_many;
    scoring.too_few = wanted.too_few;
    scoring.missed_zero = wanted.missed_zero;
}

}  // namespace

RulesPicker::RulesPicker(wxWindow* parent, Database& database, Changed picked)
    : Card(parent),
      database_(database),
      picked_(std::move(picked)),
      rule_sets_(own_rules_first(database)),
      choice_(make_choice(this, tr("Rules"), {},
                          [this] {
                              if (chosen_in(*choice_) < rule_sets_.size())
                                  rules_ = rule_sets_[chosen_in(*choice_)].rules;
                              // show() refills the list, so wait until the list has closed.
                              CallAfter([this] { show(); });
                              picked_();
                          })),
      zero_pays_five_(
          make_check_box(this, tr("Zero pays 5"), [this] { set_points_for_zero(*zero_pays_five_, "5"); })),
      zero_pays_five_plus_cards_(
          make_check_box(this, tr("Zero pays 5 + cards"),
                         [this] { set_points_for_zero(*zero_pays_five_plus_cards_, "5 + cards"); })),
      penalty_(make_check_box(this, tr("A miss costs a point a trick"),
                              [this] {
                                  change([this](Rules& rules) {
                                      set_penalty(rules.scoring, penalty_->GetValue(), base().scoring);
                                  });
                              })),
      hook_(make_check_box(
          this, tr("Forbid bids that add up exactly"),
          [this] { change([this](Rules& rules) { rules.bidding.hook = hook_->GetValue(); }); })),
      explanation_(make_scroller(this, ColourRole::paper)),
      staircase_(new Staircase(explanation_)),
      summary_(new RulesSummary(explanation_)) {
    auto* more = make_button(this, tr("Change more…"), [this] { open_rules_editor(); });
    more->MoveAfterInTabOrder(choice_);
    auto* top = new wxBoxSizer(wxHORIZONTAL);
    top->Add(make_heading(this, tr("Rules")), wxSizerFlags().CentreVertical());
    choice_->SetMinSize({1, -1});
    top->Add(choice_, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT, gap));
    top->Add(more);
    auto* switches = new wxFlexGridSizer(2, wxSize(margin, 2));
    for (wxCheckBox* box : {zero_pays_five_, penalty_, zero_pays_five_plus_cards_, hook_}) switches->Add(box);
    explanation_->GetSizer()->Add(staircase_, wxSizerFlags(1).Expand().Border(wxBOTTOM, gap));
    explanation_->GetSizer()->Add(summary_, wxSizerFlags().Expand());

    auto* all = new wxBoxSizer(wxVERTICAL);
    all->Add(top, wxSizerFlags().Expand().Border(wxLEFT | wxTOP | wxRIGHT, margin));
    all->Add(switches, wxSizerFlags().Expand().Border(wxALL, margin - 4));
    all->Add(explanation_, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT | wxBOTTOM, margin));
    SetSizer(all);
    show();
}

const Rules* RulesPicker::find_rule_set(const std::string& name) const {
    const auto found = std::ranges::find_if(rule_sets_, [&](const Preset& preset) {
        return preset.rules.name == name || tr_preset(preset.rules.name) == name;
    });
    return found == rule_sets_.end() ? nullptr : &found->rules;
}

const Rules& RulesPicker::base() const {
    const Rules* rule_set = find_rule_set(without_house_suffix(rules_.name));
    return rule_set != nullptr ? *rule_set : default_preset().rules;
}

void RulesPicker::choose(const Rules& rules) {
    const Rules* rule_set = find_rule_set(rules.name);
    const Preset* namesake = find_preset(rules.name);
    const bool is_saved_set =
        rule_set != nullptr && (namesake == nullptr || !namesake->rules.plays_like(*rule_set));
    start_from(is_saved_set ? *rule_set : rules);
}

void RulesPicker::start_from(const Rules& rules) {
    rules_ = rules;
    show();
}

void RulesPicker::set_players(int players) {
    if (players == players_) return;
    players_ = players;
    show();
}

void RulesPicker::reload() {
    rule_sets_ = own_rules_first(database_);
    choose(rules_);
}

void RulesPicker::change(const std::function<void(Rules&)>& edit) {
    const Rules before = rules_;
    edit(rules_);
    drop_stale_description(rules_, before);
    // Rules that still carry the name of a rule set get "(house rules)" after it while they differ from that
    // set.
    const std::string base_name = without_house_suffix(rules_.name);
    if (const Rules* rule_set = find_rule_set(base_name)) {
        if (rule_set->plays_like(rules_)) {
            rules_ = *rule_set;
        } else {
            const std::size_t room = limits::name_length - text::length(house_suffix());
            rules_.name = text::shortened(tr_preset(base_name), room) + house_suffix();
        }
    }
    show();
    picked_();
}

void RulesPicker::set_points_for_zero(const wxCheckBox& box, const char* formula) {
    change([&](Rules& rules) {
        const std::optional<Formula>& usual = base().scoring.made_zero;
        if (box.GetValue()) {
            rules.scoring.made_zero = Formula(formula);
        } else if (usual == Formula(formula)) {
            rules.scoring.made_zero.reset();
        } else {
            rules.scoring.made_zero = usual;
        }
    });
}

void RulesPicker::open_rules_editor() {
    RulesDialog dialog(this, database_, rules_, RulesDialog::Purpose::one_game, players_);
    if (!dialog.run()) return;
    rule_sets_ = own_rules_first(database_);
    change([&](Rules& rules) { rules = dialog.rules(); });
}

void RulesPicker::show() {
    std::vector<std::string> names = titles_of(rule_sets_);
    const auto place = std::ranges::find(rule_sets_, rules_, &Preset::rules) - rule_sets_.begin();
    if (place == count_of(rule_sets_)) names.push_back(tr_preset(rules_.name));
    set_choices(*choice_, names);
    choice_->SetSelection(static_cast<int>(place));

    zero_pays_five_->SetValue(rules_.scoring.made_zero == Formula("5"));
    zero_pays_five_plus_cards_->SetValue(rules_.scoring.made_zero == Formula("5 + cards"));
    penalty_->SetValue(has_penalty(rules_.scoring));
    hook_->SetValue(rules_.bidding.hook && !rules_.bidding.together);
    hook_->Enable(!rules_.bidding.together && !twists_of(rules_).canadian);

    const int players = players_ >= limits::min_players ? players_ : usual_table(rules_);
    staircase_->show(rules_, players);
    summary_->show(rules_, players);
}

}  // namespace ohhell::ui
