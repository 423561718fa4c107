#include "app/ui/parts/notice.hpp"

#include <algorithm>
#include <array>

#include "app/ui/platform/text.hpp"

namespace ohhell::ui {

Notice::Notice(wxWindow* parent) : Card(parent), words_(new Label(this)), timer_(this) {
    Bind(wxEVT_TIMER, [this](wxTimerEvent& /*event*/) { Hide(); });
    for (wxWindow* part : std::array<wxWindow*, 2>{this, words_})
        part->Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent& /*event*/) { Hide(); });
}

void Notice::show(const std::string& words) {
    constexpr int shown_for_milliseconds = 5000;
    const Text text{bold(words, ColourRole::paper)};
    const double em = platform::text_pixels();
    wxRect room = GetParent()->GetClientRect().Deflate(margin);
    wxRect line = cut(room, wxBOTTOM, 2.8 * em);
    SetSize(cut(line, wxRIGHT, std::min(line.width, rough_size_of(text, em).x + 2 * margin)));
    words_->place(GetClientRect().Deflate(gap, 0), em);
    words_->show(text);
    Show();
    Raise();
    timer_.StartOnce(shown_for_milliseconds);
}

// Its corners are square, since what lies behind them is not known.
void Notice::paint(Canvas& canvas) {
    canvas.fill(as_area(GetClientRect()), ColourRole::text);
}

}  // namespace ohhell::ui
