#include "app/ui/history/series_dialog.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/stats_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/table.hpp"
#include "app/ui/platform/platform.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

class SeriesDialog : public FormDialog {
public:
    SeriesDialog(wxWindow* parent, Database& history, LiveGame& live)
        : FormDialog(parent, tr("Series")),
          history_(history),
          live_(live),
          day_(date_text(live.saved().started)),
          all_(all_series(history)),
          results_(load_results(history)),
          roster_(history) {
        std::vector<std::string> names{tr("no series"), tr("a new series")};
        for (const SavedSeries& each : all_) names.push_back(each.series.name);
        const auto changed = [this] { review(); };
        which_ = make_choice(this, tr("This game is part of"), names, [this] { load(); });
        name_ = make_text_field(this, tr("Name"), 30, changed);
        by_ = make_choice(this, tr("Decided by"), {tr("games won"), tr("total points")}, changed);
        length_ = make_text_field(this, tr("Number of games"), 4, changed);
        length_->SetHint(to_wx(tr("Leave it empty to play on")));
        closed_ = make_check_box(this, tr("The series is over, so name its champion"), changed);
        auto* grid = make_field_grid();
        for (wxWindow* field : std::array<wxWindow*, 4>{which_, name_, by_, length_}) add_field(*grid, field);
        grid->AddSpacer(0);
        grid->Add(closed_);

        const double em = platform::text_pixels();
        table_ = new Table(this, tr("Standings"), Table::Kind::sheet,
                           [this](std::size_t row, std::size_t column) { return cell(row, column); });
        const auto number = [em](const std::string& title) {
            return TableColumn{{bold(title)}, wxRound(6 * em), wxALIGN_RIGHT};
        };
        table_->set_shape({.columns = {{{}, wxRound(3 * em), wxALIGN_RIGHT},
                                       {{bold(tr("Player"))}, wxRound(13 * em)},
                                       number(tr("Wins")),
                                       number(tr("Games")),
                                       number(tr("Points"))},
                           .pixels = em,
                           .row_height = wxRound(1.9 * em),
                           .padding = gap});
        table_->SetMinSize({wxRound(35 * em), wxRound(12 * em)});
        verdict_ = new Paragraph(this);
        body().Add(grid, wxSizerFlags().Expand());
        body().Add(table_, wxSizerFlags(1).Expand().Border(wxTOP | wxBOTTOM, gap));
        body().Add(verdict_, wxSizerFlags().Expand());
        finish(tr("Save"));

        const auto own = std::ranges::find(all_, live.saved().series, &SavedSeries::id);
        which_->SetSelection(own == all_.end() ? a_new_one
                                               : first_saved + static_cast<int>(own - all_.begin()));
        load();
    }

private:
    static constexpr int a_new_one = 1;
    static constexpr int first_saved = 2;

    [[nodiscard]] const SavedSeries* chosen() const {
        return which_->GetSelection() < first_saved ? nullptr : &all_.at(chosen_in(*which_) - first_saved);
    }

    void load() {
        const Series series = chosen() != nullptr ? chosen()->series : Series{day_};
        name_->ChangeValue(to_wx(series.name));
        by_->SetSelection(static_cast<int>(series.by));
        length_->ChangeValue(to_wx(series.length ? std::to_string(*series.length) : ""));
        closed_->SetValue(series.closed);
        for (wxWindow* field : std::array<wxWindow*, 4>{name_, by_, length_, closed_})
            field->Enable(which_->GetSelection() >= a_new_one);

        const GameResults own =
            chosen() != nullptr ? load_results(history_, {.series = chosen()->id}) : GameResults{};
        games_.clear();
        std::ranges::copy_if(results_, std::back_inserter(games_), [&](const GameResult& game) {
            return which_->GetSelection() >= a_new_one &&
                   (game.id == live_.saved().id || std::ranges::count(own, game.id, &GameResult::id) > 0);
        });
        review();
    }

    [[nodiscard]] tl::expected<Series, std::string> typed() const {
        const auto name = Name::parse(from_wx(name_->GetValue()));
        if (!name) return tl::unexpected(message_for(name.error()).text());
        const std::string length = text::tidy(from_wx(length_->GetValue()));
        if (!length.empty() && text::whole_number(length) < 1)
            return tl::unexpected(tr("{}: type a whole number.", from_wx(length_->GetName())));
        return Series{name->text(), static_cast<Series::By>(chosen_in(*by_)), text::whole_number(length),
                      closed_->GetValue()};
    }

    void review() {
        const auto series = typed();
        show_problem(series ? "" : series.error());
        if (!series) return;
        standing_ = standing_of(*series, games_);
        table_->set_rows(standing_.places.size());
        verdict_->show(
            {bold(which_->GetSelection() < a_new_one ? "" : series_text(*series, standing_, roster_)),
             plain(standing_.mixed_scoring
                       ? '\n' + tr("Its games are scored in different ways, so points are not added up.")
                       : "",
                   ColourRole::muted)});
    }

    [[nodiscard]] Text cell(std::size_t row, std::size_t column) const {
        if (row >= standing_.places.size()) return {};
        const SeriesPlace& place = standing_.places[row];
        const KnownPlayer player = roster_[place.player];
        const bool by_wins = standing_.by == Series::By::wins;
        return {std::array<Run, 5>{
            plain(std::to_string(place.rank), ColourRole::muted),
            bold(player.name.text(), text_colour_of(player.colour)),
            Run{std::to_string(place.wins), ColourRole::text, 1, by_wins}, plain(std::to_string(place.games)),
            Run{standing_.mixed_scoring ? "–" : points_text(place.points), ColourRole::text, 1, !by_wins}}
                    .at(column)};
    }

    bool accept() override {
        if (which_->GetSelection() < a_new_one) {
            live_.leave_series();
            return true;
        }
        const auto series = typed();
        if (!series) return false;
        if (live_.join_series(*series, chosen() != nullptr ? std::optional(chosen()->id) : std::nullopt))
            return true;
        show_problem(tr("There is already a series called “{}”.", series->name));
        return false;
    }

    Database& history_;
    LiveGame& live_;
    std::string day_;
    std::vector<SavedSeries> all_;
    GameResults results_;
    Roster roster_;
    /// Those of the series chosen, with this one.
    GameResults games_;
    SeriesStanding standing_;
    wxChoice* which_;
    wxTextCtrl* name_;
    wxChoice* by_;
    wxTextCtrl* length_;
    wxCheckBox* closed_;
    Table* table_;
    Paragraph* verdict_;
};

}  // namespace

void choose_series(wxWindow* parent, Database& history, LiveGame& live) {
    SeriesDialog(parent, history, live).run();
}

}  // namespace ohhell::ui
