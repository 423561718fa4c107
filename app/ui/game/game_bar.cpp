#include "app/ui/game/game_bar.hpp"

#include <algorithm>
#include <utility>

#include "app/present/words/tr.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/menu_button.hpp"
#include "app/ui/parts/strings.hpp"

namespace ohhell::ui {

GameBar::GameBar(Page& page, PhoneSharing& phones)
    : page_(page),
      phones_(phones),
      outlook_(new Label(&page, wxALIGN_LEFT)),
      phones_button_(new FittedButton(&page, [&page] { page.run(Command::phones); })),
      table_(new FittedButton(&page, [this] { drop_table_menu(); })),
      full_screen_(new FittedButton(&page, [&page] { page.run(Command::table_view); })),
      phone_changes_(phones.subscribe([this] { arrange(); })) {}

void GameBar::place(const wxRect& box, bool is_full_screen) {
    if (box == box_ && is_full_screen == is_full_screen_) return;
    box_ = box;
    is_full_screen_ = is_full_screen;
    arrange();
}

void GameBar::show(std::string series, std::string likely_end) {
    if (series == series_ && likely_end == likely_end_) return;
    series_ = std::move(series);
    likely_end_ = std::move(likely_end);
    arrange();
}

void GameBar::drop_table_menu() {
    MenuEntries entries;
    for (const std::vector<MenuItem>& group : table_menu()) {
        if (!entries.empty() && !entries.back().label.empty()) entries.emplace_back();
        for (const MenuItem& item : group) {
            if (!page_.can(item.command)) continue;
            entries.push_back({from_wx(wxControl::RemoveMnemonics(to_wx(item.label))),
                               [this, command = item.command] { page_.run(command); }});
        }
    }
    drop_menu(*table_, entries);
}

void GameBar::arrange() {
    if (box_.IsEmpty()) return;
    wxRect box = box_;
    const double pixels = std::min(0.42 * box.height, box.width / 24.0);
    const auto put = [&](FittedButton* button, const std::string& label, bool is_on = false) {
        const Text text{is_on ? bold(label, ColourRole::white) : plain(label)};
        button->place(cut(box, wxRIGHT, rough_size_of(text, pixels).x + 1.4 * pixels, gap / 2), pixels);
        button->show(text, is_on ? Look::primary : Look::ordinary);
    };
    put(full_screen_, is_full_screen_ ? tr("Leave full screen") : tr("Full screen"));
    put(table_, tr("Table") + " ▾");
    const bool is_shared = phones_.links().has_value();
    put(phones_button_,
        is_shared ? tr("Phones: {}", phones_.present().connected) : button_label(Command::phones), is_shared);

    Text outlook{plain(joined({series_, likely_end_}, " · "), ColourRole::muted)};
    const bool needs_two_lines = rough_size_of(outlook, pixels).x > box.width;
    if (needs_two_lines) outlook.front().text = joined({series_, likely_end_}, "\n");
    if (series_.empty() || likely_end_.empty()) outlook = broken_to_fit(outlook, box.width, pixels);
    outlook_->show(outlook, box, needs_two_lines ? std::min(pixels, 0.36 * box.height) : pixels);
}

}  // namespace ohhell::ui
