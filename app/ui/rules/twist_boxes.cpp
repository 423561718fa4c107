#include "app/ui/rules/twist_boxes.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include "app/present/words/game_words.hpp"
#include "app/present/words/house_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/text.hpp"
#include "model/rules/own_names.hpp"
#include "model/rules/parts.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

constexpr int usual_most_zeros = 3;

void set_box_label(wxCheckBox& box, const std::string& label) {
    if (box.GetLabel() == to_label(label)) return;
    box.SetLabel(to_label(label));
    name_control(box, label);
}

}  // namespace

TwistBoxes::TwistBoxes(wxWindow* parent, const Rules& rules, const Changed& changed)
    : wxPanel(parent),
      ticked_(twists_of(rules)),
      turn_twice_(make_check_box(this, tr("The turning hand twice"), changed)),
      no_trump_(make_check_box(this, tr("A no-trump hand at the top"), changed)),
      doubling_(make_check_box(this, "", changed)),
      blind_(make_check_box(this, tr("Blind bids"), changed)),
      stakes_(make_check_box(this, tr("Stakes"), changed)),
      zeros_(make_check_box(this, "", changed)),
      dealer_first_(make_check_box(this, tr("The dealer bids first"), changed)),
      canadian_(make_check_box(this, tr("Canadian rule"), changed)),
      suit_(make_choice(this, tr("The suit that doubles"), {}, changed)),
      behind_(make_text_field(this, tr("Blind only when behind by"), 6, changed)),
      most_zeros_(make_choice(this, tr("Zeros allowed in a row"), {}, changed)),
      settings_(new wxBoxSizer(wxVERTICAL)),
      meanings_(new Paragraph(this)) {
    set_ground(*this, ColourRole::paper);
    const std::array<std::pair<wxCheckBox*, bool>, 8> boxes{{{turn_twice_, ticked_.turn_twice},
                                                             {no_trump_, ticked_.no_trump_at_top},
                                                             {doubling_, ticked_.doubling_suit.has_value()},
                                                             {blind_, ticked_.blind_bids},
                                                             {stakes_, ticked_.stakes},
                                                             {zeros_, ticked_.most_zeros.has_value()},
                                                             {dealer_first_, ticked_.dealer_bids_first},
                                                             {canadian_, ticked_.canadian}}};
    auto* grid = new wxGridSizer(2, wxSize(gap, 2));
    for (const auto& [box, is_ticked] : boxes) {
        box->SetValue(is_ticked);
        grid->Add(box);
    }
    offer_suits(rules.table.suits);
    behind_->SetHint(to_wx(tr("anybody may")));
    if (ticked_.blind_when_behind > 0) behind_->ChangeValue(to_wx(std::to_string(ticked_.blind_when_behind)));
    std::vector<std::string> counts;
    for (int count = 1; count <= Twists::most_zeros_choice; ++count) counts.push_back(std::to_string(count));
    set_choices(*most_zeros_, counts);
    most_zeros_->SetSelection(ticked_.most_zeros.value_or(usual_most_zeros) - 1);
    for (wxWindow* field : std::array<wxWindow*, 3>{suit_, behind_, most_zeros_}) add_setting(field);

    auto* all = new wxBoxSizer(wxVERTICAL);
    all->Add(grid, wxSizerFlags().Expand());
    all->Add(settings_, wxSizerFlags().Expand().Border(wxRIGHT, gap));
    all->Add(meanings_, wxSizerFlags().Expand().Border(wxTOP | wxRIGHT, gap / 2));
    SetSizer(all);
    show_labels_and_settings();
}

void TwistBoxes::offer_suits(const std::vector<std::string>& suits) {
    std::vector<std::string> offered;
    std::ranges::copy_if(suits, std::back_inserter(offered), can_be_named_in_formulas);
    if (offered == suits_) return;
    suits_ = offered;
    std::vector<std::string> names;
    for (const std::string& suit : suits_) names.push_back(trump_name(Trump{suit}));
    set_choices(*suit_, names);
    const auto chosen = std::ranges::find(suits_, ticked_.doubling_suit.value_or(""), suit_word);
    if (!suits_.empty())
        suit_->SetSelection(chosen == suits_.end() ? 0 : static_cast<int>(chosen - suits_.begin()));
}

std::optional<RulesProblem> TwistBoxes::store(Rules& rules) {
    offer_suits(rules.table.suits);
    turn_twice_->Enable(rules.hands.list.empty() && !is_planned_in_parts(rules) &&
                        turns_round(rules.hands.pattern));
    const bool trump_varies = !rules.parts.empty() || (rules.trump.method != TrumpMethod::fixed &&
                                                       rules.trump.method != TrumpMethod::none);
    doubling_->Enable(!suits_.empty() && (trump_varies || doubling_->GetValue()));
    dealer_first_->Enable(!rules.bidding.together || dealer_first_->GetValue());
    canadian_->Enable(!rules.bidding.together || twists_of(rules).canadian);

    const std::string typed = text::tidy(from_wx(behind_->GetValue()));
    const auto behind = typed.empty() || !blind_->GetValue() ? 0 : text::whole_number(typed);
    constexpr Range gaps{0, limits::max_points};
    ticked_ = {.turn_twice = turn_twice_->GetValue(),
               .no_trump_at_top = no_trump_->GetValue(),
               .blind_bids = blind_->GetValue(),
               .blind_when_behind = std::clamp(behind.value_or(0), gaps.least, gaps.most),
               .stakes = stakes_->GetValue(),
               .dealer_bids_first = dealer_first_->GetValue(),
               .canadian = canadian_->GetValue() && canadian_->IsThisEnabled()};
    if (doubling_->GetValue() && !suits_.empty())
        ticked_.doubling_suit = suit_word(suits_.at(chosen_in(*suit_)));
    if (zeros_->GetValue()) ticked_.most_zeros = static_cast<int>(chosen_in(*most_zeros_)) + 1;
    set_twists(rules, ticked_);
    meanings_->show({plain(
        joined({joined(scoring_twists_text(rules, ticked_), " "), joined(bidding_twists_text(ticked_), " ")},
               " "),
        ColourRole::muted, 0.95)});
    show_labels_and_settings();

    if (!behind) return RulesProblem{behind_key, rules_problem::Expected::number};
    if (!gaps.holds(*behind)) return RulesProblem{behind_key, rules_problem::OutOfRange{*behind, gaps}};
    return std::nullopt;
}

void TwistBoxes::show_labels_and_settings() {
    set_box_label(*doubling_,
                  tr_preset(doubling_name(suits_.empty() ? "" : suit_word(suits_.at(chosen_in(*suit_))))));
    set_box_label(*zeros_, tr_preset(zeros_reason(static_cast<int>(chosen_in(*most_zeros_)) + 1)));
    const std::array shown{ticked_.doubling_suit.has_value(), ticked_.blind_bids,
                           ticked_.most_zeros.has_value()};
    for (std::size_t i = 0; i < shown.size(); ++i) settings_->Show(i, shown.at(i));
}

void TwistBoxes::add_setting(wxWindow* field) {
    const double em = platform::text_pixels();
    auto* caption = make_caption(this, {plain(from_wx(field->GetName()))});
    caption->SetMinSize({std::max(wxRound(16 * em), caption->GetMinSize().x + gap), -1});
    field->SetMinSize({1, field->GetEffectiveMinSize().y});
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(caption, wxSizerFlags().CentreVertical());
    row->Add(field, wxSizerFlags(1));
    settings_->Add(row, wxSizerFlags().Expand().Border(wxTOP, gap / 2));
}

}  // namespace ohhell::ui
