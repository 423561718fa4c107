#include "app/ui/game/banner.hpp"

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
        case Tone::tricks: return {ColourRole::blue, ColourRole::white};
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
    headline_->show({bold(prompt.headline, colour)});
    detail_->show({plain(prompt.detail, colour)});
    has_detail_ = !prompt.detail.empty();
    arrange();
}

void Banner::arrange() {
    const wxRect box = GetClientRect().Deflate(gap, 0);
    headline_->place(part_of(box, 0, 0.05, 1, has_detail_ ? 0.68 : 0.95), 0.48 * box.height);
    detail_->place(part_of(box, 0, 0.68, 1, 0.92), 0.18 * box.height);
}

}  // namespace ohhell::ui
