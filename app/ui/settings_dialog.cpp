#include "app/ui/settings_dialog.hpp"

#include <array>

#include "app/present/words/language.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/main_frame.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/value_choice.hpp"
#include "app/ui/window_host.hpp"
#include "app/ui/window_size.hpp"

namespace ohhell::ui {
namespace {

constexpr std::array text_sizes{Settings::least_text_percent, 110, 125, 140, 150, 175,
                                Settings::most_text_percent};

/// By language code. The empty code follows the desktop.
std::vector<LabelledValue<std::string>> language_choices() {
    std::vector<LabelledValue<std::string>> lines{{"", tr("as the desktop")}};
    for (const Language& language : languages)
        lines.push_back({std::string(language.code), std::string(language.name)});
    return lines;
}

/// The sizes that fit this screen.
std::vector<LabelledValue<int>> text_size_choices() {
    std::vector<LabelledValue<int>> lines;
    for (const int percent : text_sizes) {
        if (percent <= most_text_percent_here()) lines.push_back({percent, tr("{}%", percent)});
    }
    return lines;
}

std::vector<LabelledValue<Theme>> theme_choices() {
    return {{Theme::desktop, tr("as the desktop")}, {Theme::light, tr("light")}, {Theme::dark, tr("dark")}};
}

int round_down_to_text_size(int percent) {
    int rounded = text_sizes.front();
    for (const int size : text_sizes) {
        if (size <= percent) rounded = size;
    }
    return rounded;
}

class SettingsDialog : public FormDialog {
public:
    explicit SettingsDialog(MainFrame& frame)
        : FormDialog(&frame, tr("Settings")),
          frame_(frame),
          name_(
              make_text_field(this, tr("We call the game"), 24, [this] { show_problem(mistake_in_name()); })),
          language_(this, tr("Language"), language_choices()),
          text_size_(this, tr("Text size"), text_size_choices()),
          theme_(this, tr("Appearance"), theme_choices()),
          shows_needs_(make_check_box(this, tr("In the last round, say what each player needs to win"))) {
        const Settings& settings = frame.settings();
        name_->ChangeValue(to_wx(settings.game_name));
        name_->SetHint(to_wx(Settings().game_name));
        language_.select(settings.language);
        text_size_.select(round_down_to_text_size(text_percent_here(settings)));
        theme_.select(settings.theme);
        auto* grid = make_field_grid();
        add_field(*grid, name_);
        add_field(*grid, language_.control());
        add_field(*grid, text_size_.control());
        add_field(*grid, theme_.control());
        shows_needs_->SetValue(settings.shows_needs);
        body().Add(grid, wxSizerFlags().Expand());
        body().Add(shows_needs_, wxSizerFlags().Border(wxTOP, gap));
        body().Add(
            new Paragraph(
                this, {plain(tr("The translations are machine-made. The Game page grows with the window."),
                             ColourRole::muted)}),
            wxSizerFlags().Expand().Border(wxTOP, gap));
        finish(tr("Save"));
    }

private:
    /// Empty if there is none. No name at all stands for the usual one.
    [[nodiscard]] std::string mistake_in_name() const {
        const auto name = Name::parse(from_wx(name_->GetValue()));
        return name || name.error() == NameProblem::empty ? "" : message_for(name.error()).text();
    }

    bool accept() override {
        if (!mistake_in_name().empty()) return false;
        Settings settings = frame_.settings();
        const auto name = Name::parse(from_wx(name_->GetValue()));
        settings.game_name = name ? name->text() : Settings().game_name;
        settings.language = language_.value();
        settings.text_percent = text_size_.value();
        settings.theme = theme_.value();
        settings.shows_needs = shows_needs_->GetValue();
        const bool needs_new_window = settings.language != frame_.settings().language ||
                                      settings.text_percent != frame_.settings().text_percent;
        frame_.change_settings(settings);
        if (needs_new_window) frame_.host().reopen();
        return true;
    }

    MainFrame& frame_;
    wxTextCtrl* name_;
    ValueChoice<std::string> language_;
    ValueChoice<int> text_size_;
    ValueChoice<Theme> theme_;
    wxCheckBox* shows_needs_;
};

}  // namespace

void edit_settings(MainFrame& frame) {
    SettingsDialog(frame).run();
}

}  // namespace ohhell::ui
