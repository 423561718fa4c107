#include "app/ui/game/call_buttons.hpp"

#include <algorithm>

#include "app/present/words/tr.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/platform/accessibility.hpp"

namespace ohhell::ui {

Text CallButtons::text_of(const CallFace& call, Labels labels) {
    ColourRole colour = call.is_allowed ? ColourRole::text : ColourRole::edge;
    if (call.is_made) colour = ColourRole::white;
    Text text{{.text = call.label, .colour = colour, .bold = call.is_made}};
    const std::string more = joined({call.worth, call.key ? '(' + key_text(*call.key) + ')' : ""}, " ");
    if (labels == Labels::full && !more.empty())
        text.push_back(plain("  " + more, call.is_made ? ColourRole::white : ColourRole::muted, 0.9));
    return text;
}

void CallButtons::show(const std::vector<CallFace>& calls, const std::string& player) {
    calls_ = calls;
    while (buttons_.size() < calls.size()) {
        buttons_.push_back(new FittedButton(parent_, [this, place = buttons_.size()] {
            act_([call = calls_.at(place)](Scorer& scorer) { scorer.make_call(call.who, call.name); });
        }));
    }
    for (std::size_t i = 0; i < buttons_.size(); ++i) {
        if (i >= calls.size()) {
            buttons_[i]->show({});
            continue;
        }
        // One that is not allowed can still be pressed, and the banner then says why.
        buttons_[i]->show(text_of(calls[i], labels_), calls[i].is_made ? Look::primary : Look::ordinary);
        platform::set_accessible_name(*buttons_[i], joined({calls[i].label, player}, ": "));
    }
}

void CallButtons::place(const wxRect& box, int across, double pixels) {
    if (calls_.empty() || box.IsEmpty()) return;
    const int between = gap / 3;
    const int rows = (count_of(calls_) + across - 1) / across;
    wxRect row = box;
    row.height = (box.height - (rows - 1) * between) / rows;
    std::vector<Text> texts;
    for (const CallFace& call : calls_) texts.push_back(text_of(call, labels_));
    const double least = platform::scaled(8);
    const double most = std::max(least, std::min(pixels, (labels_ == Labels::full ? 0.5 : 0.6) * row.height));
    const double size = size_to_fit_all(texts, cell_of(row, 0, across, between).width - gap, most, least);
    for (int i = 0; i < count_of(calls_); ++i) {
        row.y = box.y + i / across * (row.height + between);
        buttons_[static_cast<std::size_t>(i)]->place(cell_of(row, i % across, across, between), size);
    }
}

}  // namespace ohhell::ui
