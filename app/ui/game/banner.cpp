#include "app/ui/game/banner.hpp"

#include "app/ui/platform/gtk.hpp"

namespace ohhell::ui {

Banner::Banner(wxWindow* parent) : Card(parent), headline_(new Label(this)), detail_(new Label(this)) {
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

void Banner::show(const Prompt& prompt) {
    // The fill and the text, in the order of Tone.
    constexpr std::array<std::pair<Ink, Ink>, 4> inks{{{Ink::paper, Ink::text},
                                                       {Ink::amber, Ink::on_amber},
                                                       {Ink::blue, Ink::white},
                                                       {Ink::red, Ink::white}}};
    const auto [fill, ink] = inks.at(static_cast<std::size_t>(prompt.tone));
    set_fill(fill);
    headline_->show({bold(prompt.headline, ink)});
    detail_->show({plain(prompt.detail, ink)});
    if (std::exchange(announced_, prompt.headline) != prompt.headline) gtk::announce(*this, announced_);
    has_detail_ = !prompt.detail.empty();
    arrange();
}

void Banner::arrange() {
    const wxRect box = GetClientRect().Deflate(gap, 0);
    headline_->place(part_of(box, 0, 0.05, 1, has_detail_ ? 0.68 : 0.95), 0.48 * box.height);
    detail_->place(part_of(box, 0, 0.68, 1, 0.92), 0.18 * box.height);
}

}  // namespace ohhell::ui
