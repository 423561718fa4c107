#include "app/ui/new_game/series_picker.hpp"

#include <algorithm>

#include "app/present/outlook.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/message.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/strings.hpp"
#include "db/system/clock.hpp"
#include "model/text.hpp"

namespace ohhell::ui {

SeriesPicker::SeriesPicker(wxWindow* parent, Database& history)
    : Card(parent), history_(history), which_(make_choice(this, tr("Series"), {}, [this] {
          user_has_chosen_ = true;
          show_fields();
      })) {
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(make_heading(this, tr("Series")), wxSizerFlags().CentreVertical());
    which_->SetMinSize({1, -1});
    row->Add(which_, wxSizerFlags(1).Expand().Border(wxLEFT, gap));
    SetSizer(new wxBoxSizer(wxVERTICAL));
    GetSizer()->AddSpacer(gap);
    GetSizer()->Add(row, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, margin));
    GetSizer()->AddSpacer(gap);
}

void SeriesPicker::reload() {
    const bool began_series = begins_series();
    const std::optional<SeriesId> was_chosen = chosen();
    std::vector<std::string> lines{tr("A game on its own")};
    open_.clear();
    for (const SavedSeries& saved : all_series(history_)) {
        if (saved.series.closed || (saved.series.length && standing_of(history_, saved).decided)) continue;
        lines.push_back(series_game_text(history_, saved.id));
        open_.push_back(saved.id);
    }
    lines.push_back(tr("The first game of a new series"));
    set_choices(*which_, lines);
    choose(was_chosen);
    if (began_series) which_->SetSelection(count_of(lines) - 1);
}

std::optional<SeriesId> SeriesPicker::chosen() const {
    const std::size_t line = chosen_in(*which_);
    return line > 0 && line <= open_.size() ? std::optional(open_[line - 1]) : std::nullopt;
}

void SeriesPicker::choose(std::optional<SeriesId> series) {
    const auto found = std::ranges::find(open_, series);
    which_->SetSelection(found == open_.end() ? 0 : 1 + static_cast<int>(found - open_.begin()));
}

void SeriesPicker::suggest(std::optional<SeriesId> series) {
    if (!user_has_chosen_) choose(series);
}

void SeriesPicker::show_fields() {
    if (fields_ == nullptr && !begins_series()) return;
    if (fields_ == nullptr) {
        const auto changed = [this] { review(); };
        name_ = make_text_field(this, tr("Name of the series"), 8, changed);
        length_ = make_number_field(this, tr("Number of games"), 4, changed);
        by_ = make_choice(this, tr("Decided by"), {tr("games won"), tr("total points")}, changed);
        problem_ = new Paragraph(this);
        name_->ChangeValue(to_wx(date_text(When{now()})));
        length_->ChangeValue(to_wx("3"));
        wxFlexGridSizer* grid = make_field_grid();
        add_field(*grid, name_);
        add_field(*grid, length_);
        add_field(*grid, by_);
        fields_ = new wxBoxSizer(wxVERTICAL);
        fields_->Add(grid, wxSizerFlags().Expand());
        GetSizer()->Add(fields_, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxBOTTOM, margin));
        GetSizer()->Add(problem_, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxBOTTOM, margin));
    }
    fields_->ShowItems(begins_series());
    review();
    lay_out_around(*which_);
}

wxWindow* SeriesPicker::review() {
    const auto report = [this](wxWindow* field, const std::string& problem) {
        problem_->show({bold(problem, ColourRole::missed)});
        return field;
    };
    if (!begins_series()) return report(nullptr, "");
    const auto name = Name::parse(from_wx(name_->GetValue()));
    if (!name) return report(name_, message_for(name.error()).text());
    if (find_series(history_, name->text()))
        return report(name_, tr("There is already a series called “{}”.", name->text()));
    const std::string length = text::tidy(from_wx(length_->GetValue()));
    if (!length.empty() && text::whole_number(length) < 1)
        return report(length_, tr("Type the number of games, or leave it empty to play on."));
    new_series_ = {name->text(), static_cast<Series::By>(chosen_in(*by_)), text::whole_number(length)};
    return report(nullptr, "");
}

bool SeriesPicker::fill_in(GameSetup& setup) {
    setup.series = chosen();
    if (!begins_series()) return true;
    if (wxWindow* wrong = review()) {
        wrong->SetFocus();
        return false;
    }
    setup.new_series = new_series_;
    return true;
}

}  // namespace ohhell::ui
