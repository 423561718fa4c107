#include "app/ui/game/banner.hpp"

#include "app/ui/platform/platform.hpp"

namespace ohhell::ui {

Banner::Banner(wxWindow* parent) : Card(parent), headline_(new Label(this)), detail_(new Label(this)) {
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

void Banner::show(const Prompt& prompt) {
    // The fill and the text, in the order of Tone.
    constexpr std::array<std::pair<ColourRole, ColourRole>, 4> inks{
        {{ColourRole::paper, ColourRole::text},
         {ColourRole::amber, ColourRole::on_amber},
         {ColourRole::blue, ColourRole::white},
         {ColourRole::red, ColourRole::white}}};
    const auto [fill, colour] = inks.at(static_cast<std::size_t>(prompt.tone));
    set_fill(fill);
    headline_->show({bold(prompt.headline, colour)});
    detail_->show({plain(prompt.detail, colour)});
    if (std::exchange(announced_, prompt.headline) != prompt.headline) platform::announce(*this, announced_);
    has_detail_ = !prompt.detail.empty();
    arrange();
}

void Banner::arrange() {
    const wxRect box = GetClientRect().Deflate(gap, 0);
    headline_->place(part_of(box, 0, 0.05, 1, has_detail_ ? 0.68 : 0.95), 0.48 * box.height);
    detail_->place(part_of(box, 0, 0.68, 1, 0.92), 0.18 * box.height);
}

}  // namespace ohhell::ui
