#include "app/ui/settings_dialog.hpp"

#include "app/present/words/language.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/main_frame.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/window_size.hpp"

namespace ohhell::ui {
namespace {

constexpr std::array text_sizes{Settings::least_text_percent, 110, 125, 140, 150, 175,
                                Settings::most_text_percent};

class SettingsDialog : public FormDialog {
public:
    explicit SettingsDialog(MainFrame& frame)
        : FormDialog(&frame, tr("Settings")),
          frame_(frame),
          name_(make_text_field(this, tr("We call the game"), 24)) {
        const Settings& settings = frame.settings();
        name_->ChangeValue(to_wx(settings.game_name));
        name_->SetHint(to_wx(Settings().game_name));
        auto* grid = make_field_grid();
        add_field(*grid, name_);
        std::vector<std::string> names{tr("as the desktop")};
        for (const Language& language : languages) names.emplace_back(language.name);
        language_ = make_choice(this, tr("Language"), names);
        const auto place =
            std::ranges::find(languages, settings.language, &Language::code) - languages.begin();
        language_->SetSelection(static_cast<int>(place + 1) % count_of(names));
        std::vector<std::string> sizes;
        for (const int percent : text_sizes) {
            if (percent <= most_text_percent_here()) sizes.push_back(tr("{}%", percent));
        }
        text_size_ = make_choice(this, tr("Text size"), sizes);
        text_size_->SetSelection(static_cast<int>(
            std::ranges::upper_bound(text_sizes, text_percent_here(settings)) - text_sizes.begin() - 1));
        add_field(*grid, language_);
        add_field(*grid, text_size_);
        body().Add(grid, wxSizerFlags().Expand());
        body().Add(
            new Paragraph(
                this, {plain(tr("The translations are machine-made. The Game page grows with the window."),
                             ColourRole::muted)}),
            wxSizerFlags().Expand().Border(wxTOP, gap));
        finish(tr("Save"));
    }

private:
    bool accept() override {
        Settings settings = frame_.settings();
        const auto name = Name::parse(from_wx(name_->GetValue()));
        if (!name && name.error() != NameProblem::empty) {
            show_problem(message_for(name.error()).text());
            return false;
        }
        settings.game_name = name ? name->text() : Settings().game_name;
        settings.language = chosen_in(*language_) == 0 ? "" : languages.at(chosen_in(*language_) - 1).code;
        settings.text_percent = text_sizes.at(chosen_in(*text_size_));
        const bool looks_other = settings.language != frame_.settings().language ||
                                 settings.text_percent != frame_.settings().text_percent;
        frame_.change_settings(settings);
        if (looks_other) frame_.session().reopen();
        return true;
    }

    MainFrame& frame_;
    wxTextCtrl* name_;
    wxChoice* language_;
    wxChoice* text_size_;
};

}  // namespace

void edit_settings(MainFrame& frame) {
    SettingsDialog(frame).run();
}

}  // namespace ohhell::ui
