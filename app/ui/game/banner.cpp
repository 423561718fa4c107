#include "app/ui/game/banner.hpp"

#include <algorithm>

#include "app/present/words/tr.hpp"

namespace ohhell::ui {
namespace {

struct BannerColours {
    ColourRole fill;
    ColourRole text;
};

BannerColours colours_for(Tone tone) {
    switch (tone) {
        case Tone::calm: break;
        case Tone::reminder: return {ColourRole::amber, ColourRole::on_amber};
        case Tone::tricks: return {ColourRole::paper, ColourRole::blue_text};
        case Tone::alarm: return {ColourRole::red, ColourRole::white};
    }
    return {ColourRole::paper, ColourRole::text};
}

}  // namespace

Banner::Banner(wxWindow* parent) : Card(parent), headline_(new Label(this)), detail_(new Label(this)) {
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

void Banner::show(const Prompt& prompt) {
    const auto [fill, colour] = colours_for(prompt.tone);
    set_fill(fill);
    headline_text_ = {bold(prompt.headline, colour)};
    detail_text_ = {plain(joined({prompt.detail, prompt.instruction}, " "), colour)};
    arrange();
}

void Banner::arrange() {
    const wxRect box = GetClientRect().Deflate(gap, 0);
    const double detail_size = std::max(0.2 * box.height, 12 * platform::display_scale());
    const Text detail = broken_to_fit(detail_text_, box.width, 0.9 * detail_size);
    double headline_share = detail == detail_text_ ? 0.66 : 0.46;
    if (words_of(detail).empty()) headline_share = 0.96;
    headline_->show(headline_text_, part_of(box, 0, 0.04, 1, headline_share),
                    std::min(0.5, 0.74 * headline_share) * box.height);
    detail_->show(detail, part_of(box, 0, headline_share - 0.02, 1, 0.96),
                  detail == detail_text_ ? detail_size : 0.9 * detail_size);
}

}  // namespace ohhell::ui
