#include "app/ui/history/game_detail.hpp"

#include "app/present/outlook.hpp"
#include "app/present/series_ending.hpp"
#include "app/present/totals_chart.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/menu_button.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/platform.hpp"
#include "app/ui/sheet/correction_dialog.hpp"

namespace ohhell::ui {
namespace {

MenuEntries commands_of(Page& page) {
    MenuEntries entries;
    for (const std::vector<Command>& group : game_menu()) {
        if (!entries.empty()) entries.emplace_back();
        for (const Command command : group) {
            if (page.can(command))
                entries.push_back({button_label(command), [&page, command] { page.run(command); }});
        }
    }
    return entries;
}

}  // namespace

GameDetail::GameDetail(Page* page, Shell& shell, std::function<void()> changed)
    : wxPanel(page),
      page_(*page),
      shell_(shell),
      changed_(std::move(changed)),
      headline_(new Headline(this)),
      main_button_(
          make_button(headline_, button_label(Command::rematch), [this] { page_.run(main_command()); })),
      notes_scroller_(make_scroller(this, ColourRole::page)),
      notes_(new Paragraph(notes_scroller_)),
      turn_over_(make_button(
          this, " ",
          [this] {
              shows_sheet_ = !shows_sheet_;
              arrange();
          },
          Look::chip)),
      ending_(page->make_command_button(this, Command::show_ending, Look::chip)),
      chart_(new Chart(this)),
      sheet_(new NotedSheet(this, SheetView::Dealers::all, [this](SheetPlace place) { correct(place); })),
      totals_(new Table(this, tr("Standings"), Table::Kind::headless,
                        [this](std::size_t row, std::size_t column) { return total_cell(row, column); })) {
    set_ground(*this, ColourRole::page);
    notes_scroller_->GetSizer()->Add(notes_, wxSizerFlags().Expand());
    headline_->add(main_button_);
    headline_->add(make_menu_button(headline_, tr("More"), [this] { return commands_of(page_); }));
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

Command GameDetail::main_command() const {
    if (in_bin_) return Command::bring_back;
    return game_ && game_->game().finished() ? Command::rematch : Command::resume;
}

void GameDetail::show(GameId id, bool in_bin) {
    in_bin_ = in_bin;
    if (!game_ || game_->saved().id != id) shows_sheet_ = false;
    notes_text_.clear();
    game_changes_ = {};
    Message words;
    try {
        game_ = shell_.session().open(id);
        game_changes_ = game_->subscribe([this](const GameChange& /*change*/) { changed_(); });
        const SavedGame& saved = game_->saved();
        words = {verdict_text(saved.game(), game_->board()), about_text(saved)};
        const auto card = series_card(shell_.history(), saved);
        if (const std::string series =
                card ? words_of(*card) : series_game_text(shell_.history(), saved.series, id);
            !series.empty())
            notes_text_.push_back(bold(series + (saved.note.empty() ? "" : "\n")));
        if (!saved.note.empty()) notes_text_.push_back(plain(saved.note));
        standings_ = standings_of(saved);
        sheet_->show(*game_, standings_);
        chart_->show(saved.game().finished() ? ending_of(saved).chart : totals_chart(saved));
        totals_->set_rows(standings_.lines.size());
    } catch (const StoreError& error) {
        game_.reset();
        words = message_for(error);
    }
    relabel(*main_button_, button_label(main_command()));
    main_button_->Show(game_ || in_bin);
    headline_->set_fill(game_ ? ColourRole::felt : ColourRole::red);
    headline_->show(words.headline, words.detail);
    notes_->show(notes_text_);
    arrange();
}

void GameDetail::correct(SheetPlace place) {
    // A copy, to keep the game open for as long as the form is.
    if (const auto game = game_) correct_if_played(this, shell_.guard(), *game, place);
}

Text GameDetail::total_cell(std::size_t row, std::size_t column) const {
    if (row >= standings_.lines.size()) return {};
    const StandingLine& line = standings_.lines[row];
    if (column == 0) return {plain(line.place, ColourRole::muted, 0.8)};
    if (column == 1) return {badge(line.name.initials, line.fill, 0.8)};
    if (column == 2) return {bold(line.name.whole, line.colour)};
    if (column == 4) return {bold(line.total)};
    if (line.left_early) return {plain(tr("left early"), ColourRole::muted, 0.8)};
    return {plain(line.has_played ? line.bids_made : "", ColourRole::muted, 0.8)};
}

void GameDetail::arrange() {
    const double em = platform::text_pixels();
    wxRect box = GetClientRect();
    if (box.width < 100) return;
    headline_->SetSize(cut(box, wxTOP, std::max<double>(headline_->GetMinSize().y, 0.12 * box.height)));
    notes_scroller_->Show(!notes_text_.empty());
    if (notes_scroller_->IsShown()) {
        notes_scroller_->SetSize(
            cut(box, wxTOP,
                std::min<double>(size_of(notes_text_, em, box.width - margin).y + 2, 0.25 * box.height)));
        notes_scroller_->FitInside();
    }

    const bool has_sheet = game_ && !game_->game().totals_only();
    turn_over_->Show(has_sheet);
    ending_->Show(game_ && game_->game().finished());
    relabel(*turn_over_, shows_sheet_ ? tr("Standings") : tr("Score sheet"), Look::chip);
    wxRect row = cut(box, wxTOP, turn_over_->GetMinSize().y);
    for (wxButton* button : {turn_over_, ending_}) {
        if (button->IsShown()) button->SetSize(cut(row, wxLEFT, button->GetMinSize().x, gap / 2));
    }

    sheet_->Show(has_sheet && shows_sheet_);
    sheet_->SetSize(box);
    totals_->Show(game_ && !sheet_->IsShown());
    const int players = count_of(standings_.lines);
    const double least_standings = 1.6 * em * players;
    const double least_chart = 6 * em + 0.7 * em * players;
    chart_->Show(totals_->IsShown() && game_->game().previous_round() &&
                 box.height >= least_standings + gap + least_chart);
    const double for_standings =
        chart_->IsShown()
            ? std::max(least_standings, std::min(0.5 * box.height, box.height - gap - least_chart))
            : box.height - 4;
    if (totals_->IsShown()) arrange_standings(box, for_standings);
    chart_->SetSize(box);
}

void GameDetail::arrange_standings(wxRect& box, double most_height) {
    const double em = platform::text_pixels();
    const int players = count_of(standings_.lines);
    const int row = static_cast<int>(std::clamp(most_height / players, 1.6 * em, 3 * em));
    totals_->SetSize(cut(box, wxTOP, std::min(box.height, row * players + 4)));

    const auto width = [this](double share) {
        return static_cast<int>(share * (totals_->inner_width() - 2));
    };
    std::vector<Text> names;
    for (const StandingLine& line : standings_.lines) names.push_back({bold(line.name.whole)});
    const double roomy = std::min(std::max(em, 0.48 * row), box.width / 31.0);
    totals_->set_shape({.columns = {{{}, width(0.09), wxALIGN_RIGHT},
                                    {{}, width(0.09), wxALIGN_CENTRE_HORIZONTAL},
                                    {{}, width(0.39)},
                                    {{}, width(0.3), wxALIGN_RIGHT},
                                    {{}, width(0.13), wxALIGN_RIGHT}},
                        .pixels = size_to_fit_all(names, width(0.39) - gap, roomy, em / 2),
                        .row_height = row,
                        .padding = gap / 2});
}

}  // namespace ohhell::ui
