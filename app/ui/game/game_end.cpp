#include "app/ui/game/game_end.hpp"

#include <algorithm>
#include <ranges>
#include <utility>
#include "app/present/words/tr.hpp"

namespace ohhell::ui {

GameEnd::GameEnd(Page& page, Session& session, const std::function<void()>& changed)
    : page_(page), trouble_(new Headline(&page)), view_(page, session, changed) {
    trouble_->set_fill(ColourRole::red);
    add_button([this] { return shows_sheet_ ? tr("Chart and awards") : tr("Score sheet"); },
               [this, changed] {
                   shows_sheet_ = !shows_sheet_;
                   changed();
               });
    add_button([this] { return view_.turning_label(); }, [this] { view_.turn_over(); });
    // The last round's bonus may yet decide the game.
    for (const Command command :
         {Command::bonus, Command::copy_picture, Command::save_picture, Command::print, Command::new_game})
        add_button(command);
    add_button(
        [this] {
            return view_.next_game() ? tr("Play game {}", *view_.next_game())
                                     : button_label(Command::rematch);
        },
        [&page] { page.run(Command::rematch); }, Look::primary);
}

void GameEnd::add_button(std::function<std::string()> label, std::function<void()> pressed, Look look) {
    buttons_.push_back(
        {new FittedButton(&page_, std::move(pressed), FittedButton::Focus::taken), std::move(label), look});
}

void GameEnd::add_button(Command command) {
    add_button([this, command] { return page_.can(command) ? button_label(command) : ""; },
               [this, command] { page_.run(command); });
}

Text GameEnd::Button::text() const {
    const std::string words = label();
    if (words.empty()) return {};
    return {look == Look::primary ? bold(words, ColourRole::white) : plain(words)};
}

int GameEnd::Button::width(double pixels) const {
    return text().empty() ? 0 : rough_size_of(text(), pixels).x + wxRound(1.2 * pixels) + gap;
}

void GameEnd::show(const Scorer& scorer) {
    trouble_->Show(scorer.message().has_value());
    if (const auto& message = scorer.message()) trouble_->show(message->headline, message->detail);
    view_.show(scorer.saved());
}

void GameEnd::hide() {
    shows_sheet_ = false;
    trouble_->Hide();
    view_.hide();
    for (const Button& button : buttons_) button.control->show({});
}

int GameEnd::width_of_buttons(double pixels) const {
    int width = 0;
    for (const Button& button : buttons_) width += button.width(pixels);
    return width;
}

void GameEnd::place_buttons(wxRect row, double pixels) {
    const double smallest = pixels / 2;
    while (pixels > smallest && width_of_buttons(pixels) > row.width) pixels *= 0.96;
    for (const Button& button : std::views::reverse(buttons_)) {
        if (const int width = button.width(pixels); width > 0)
            button.control->place(cut(row, wxRIGHT, width - gap / 2.0, gap / 2), pixels);
        button.control->show(button.text(), button.look);
    }
}

void GameEnd::place(wxRect left, const wxRect& right, double scale) {
    if (trouble_->IsShown()) trouble_->SetSize(cut(left, wxTOP, trouble_->GetMinSize().y));
    view_.place(left, shows_sheet_ ? std::nullopt : std::optional(right), scale);
}

}  // namespace ohhell::ui
