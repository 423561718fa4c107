#include "app/ui/records/records_page.hpp"

#include <algorithm>
#include <array>
#include "app/ui/platform/text.hpp"
#include "db/system/clock.hpp"

namespace ohhell::ui {

RecordsPage::RecordsPage(wxWindow* parent, Shell& shell)
    : Page(parent, shell),
      headline_(new Headline(this)),
      filters_(new FilterBar(
          headline_, shell.history(), FilterBar::Offers::rules_and_time, [this] { reload(); },
          ColourRole::felt)),
      cards_(*this, open_games_),
      head_to_head_(new HeadToHeadCard(this, open_games_)),
      years_(new ChampionList(this, ChampionList::Of::years, open_games_)),
      series_(new ChampionList(this, ChampionList::Of::series, open_games_)),
      empty_(new EmptyState(this, tr("No records yet"),
                            tr("The best scores, comebacks and champions will show here."),
                            {{tr("Start a game"), [this] { run(Command::new_game); }}})),
      no_match_(new EmptyState(this, tr("No games here"), "",
                               {{tr("Show all games"),
                                 [this] {
                                     filters_->start_from({});
                                     take_focus();
                                 }}})),
      counting_(shell.session().loop()) {
    for (wxWindow* part : std::array<wxWindow*, 5>{head_to_head_, years_, series_, empty_, no_match_})
        part->Hide();
    headline_->add(filters_);
    headline_->show(tr("Family records"), tr("Counting…"));
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

void RecordsPage::reload() {
    const auto count = [filter = filters_->filter()](Database& history, const Progress& progress) {
        return std::make_shared<const FamilyRecords>(family_records(history, filter, progress));
    };
    const auto failed = [this](const std::exception_ptr& error) {
        headline_->show(tr("Family records"), tr("Cannot be read"));
        shell().session().loop().report(error);
    };
    counting_.start(
        with_own_connection(shell().history(), count),
        [this](const std::shared_ptr<const FamilyRecords>& records) { show(records); }, failed);
}

void RecordsPage::take_focus() {
    if (empty_->IsShown()) {
        empty_->SetFocus();
    } else {
        filters_->GetChildren().front()->SetFocus();
    }
}

void RecordsPage::show(const std::shared_ptr<const FamilyRecords>& records) {
    const bool has_games = !records->games.empty();
    empty_->Show(!has_games && filters_->filter() == GameFilter{});
    no_match_->Show(!has_games && !empty_->IsShown());
    headline_->Show(!empty_->IsShown());
    const bool has_room_for_hint = has_games && !records->has_other_scorings();
    headline_->show(
        tr("Family records"),
        joined({records->summary(), has_room_for_hint ? tr("Click a record to open its game.") : ""}, " "));
    cards_.show(has_games ? records->cards() : std::vector<FigureCard>());
    cards_.come_before(*head_to_head_);
    head_to_head_->Show(has_games);
    if (has_games) head_to_head_->compare_in(records);
    years_->show(records->year_lines(year_of(When{now()})));
    series_->show(records->series_lines());
    for (ChampionList* list : {years_, series_}) list->Show(list->rows() > 0);
    arrange();
    if (empty_->IsShown() && IsShownOnScreen()) take_focus();
}

void RecordsPage::arrange() {
    const double em = platform::text_pixels();
    wxRect box = GetClientRect().Deflate(margin);
    empty_->SetSize(box);
    const bool upright = is_upright(*this);
    if (years_->IsShown() || series_->IsShown())
        arrange_champions(upright ? cut(box, wxBOTTOM, 0.28 * box.height)
                                  : cut(box, wxRIGHT, 0.28 * box.width));
    headline_->SetSize(cut(box, wxTOP, std::max<double>(headline_->GetMinSize().y, 0.12 * box.height)));
    no_match_->SetSize(box);
    head_to_head_->SetSize(cut(box, wxBOTTOM, std::clamp(0.3 * box.height, 9.6 * em, 15 * em)));
    cards_.place(box, upright ? 2 : 3);
}

void RecordsPage::arrange_champions(wxRect box) {
    if (!years_->IsShown() || !series_->IsShown())
        return (years_->IsShown() ? years_ : series_)->SetSize(box);
    if (is_upright(*this)) {
        years_->SetSize(cut(box, wxLEFT, box.width / 2.0));
    } else {
        // Each gets what it wants of its half, and whatever the other leaves.
        const int left_by_series = box.height - gap - series_->wanted_height();
        years_->SetSize(
            cut(box, wxTOP, std::max(left_by_series, std::min(years_->wanted_height(), box.height / 2))));
    }
    series_->SetSize(box);
}

}  // namespace ohhell::ui
