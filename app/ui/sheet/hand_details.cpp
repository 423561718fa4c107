#include "app/ui/sheet/hand_details.hpp"

#include <algorithm>

#include "app/present/words/game_words.hpp"
#include "app/present/words/house_words.hpp"
#include "app/ui/platform/text.hpp"

namespace ohhell::ui {

HandDetails::HandDetails(wxWindow* parent, const Rules& rules, const Changed& changed)
    : Card(parent), explanation_(new Paragraph(this)) {
    const double em = platform::text_pixels();
    // Room for the usual explanation, so that the form does not jump from one player to the next.
    auto* words = new wxBoxSizer(wxVERTICAL);
    words->SetMinSize(wxRound(30 * em), wxRound(3.1 * em));
    words->Add(explanation_, wxSizerFlags().Expand());

    auto* calls = new wxFlexGridSizer(rules.calls.size() > 12 ? 5 : 3, wxSize(margin, gap / 2));
    for (const CallRule& call : rules.calls) {
        CallField& field = fields_.emplace_back(CallField{call});
        if (call.is_yes_or_no()) {
            field.box = make_check_box(this, label_of(call), changed);
            calls->Add(field.box, wxSizerFlags().CentreVertical());
            continue;
        }
        std::vector<std::string> values;
        for (const int value : call.values) values.push_back(points_text(value));
        field.list = make_choice(this, label_of(call), values, changed);
        auto* captioned = new wxBoxSizer(wxHORIZONTAL);
        captioned->Add(make_caption(this, {plain(label_of(call))}),
                       wxSizerFlags(1).CentreVertical().Border(wxRIGHT, gap));
        field.list->SetMinSize({wxRound(5 * em), -1});
        captioned->Add(field.list);
        calls->Add(captioned, wxSizerFlags().Expand());
    }
    auto* all = new wxBoxSizer(wxVERTICAL);
    all->Add(words, wxSizerFlags().Expand().Border(wxALL, gap));
    all->Add(calls, wxSizerFlags().Border(wxLEFT | wxRIGHT | wxBOTTOM, fields_.empty() ? 0 : gap));
    SetSizer(all);
}

void HandDetails::show_calls(const Hand* hand) {
    for (const auto& [call, box, list] : fields_) {
        const int value = hand != nullptr ? hand->call(call.name) : 0;
        if (box != nullptr) {
            box->SetValue(value != 0);
            box->Enable(hand != nullptr);
        } else {
            const auto place = std::ranges::find(call.values, value);
            list->SetSelection(place == call.values.end() ? 0
                                                          : static_cast<int>(place - call.values.begin()));
            list->Enable(hand != nullptr);
        }
    }
}

void HandDetails::explain(const StandingLine& player, const std::string& how_scored) {
    Text text = player.badge_and_name();
    text.push_back(plain("  " + how_scored));
    explanation_->show(text);
}

NamedNumbers HandDetails::calls() const {
    Hand hand;
    for (const auto& [call, box, list] : fields_) {
        if (box != nullptr) {
            hand.set_call(call.name, box->GetValue() ? 1 : 0);
        } else {
            hand.set_call(call.name, call.values.at(chosen_in(*list)));
        }
    }
    return hand.calls;
}

}  // namespace ohhell::ui
