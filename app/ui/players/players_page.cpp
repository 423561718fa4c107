#include "app/ui/players/players_page.hpp"

#include <exception>

#include "app/present/player_names.hpp"
#include "app/present/words/stats_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/platform/platform.hpp"
#include "app/ui/players/player_dialog.hpp"
#include "model/stats/rating.hpp"

namespace ohhell::ui {

PlayersPage::PlayersPage(wxWindow* parent, Shell& shell)
    : Page(parent, shell),
      filters_(new FilterBar(this, shell.history(), FilterBar::Offers::rules_and_time, [this] { reload(); })),
      board_(new Table(this, tr("Leaderboard"), Table::Kind::choice,
                       [this](std::size_t row, std::size_t column) { return cell(row, column); })),
      count_(new Label(this, wxALIGN_LEFT)),
      with_hidden_(make_check_box(this, tr("Show hidden players"), [this] { show_board(counted_); })),
      stats_(new PlayerStatsView(
          this, [&shell](const GameLink& link) { shell.show_games(link); }, [this] { change_chosen(); })),
      empty_(new EmptyState(this, tr("No players yet"),
                            tr("Wins, ratings and how each of you bids will show here."),
                            {{tr("Start a game"), [this] { run(Command::new_game); }}})),
      counting_(shell.session().loop()),
      counting_chosen_(shell.session().loop()) {
    for (wxWindow* part : std::array<wxWindow*, 3>{with_hidden_, stats_, empty_}) part->Hide();
    count_->show({plain(tr("Counting…"), ColourRole::muted)});
    board_->Bind(wxEVT_DATAVIEW_SELECTION_CHANGED, [this](wxDataViewEvent& /*event*/) {
        if (const auto row = board_->selected()) chosen_ = listed_.at(*row).player;
        show_chosen();
    });
    board_->Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED, [this](wxDataViewEvent& /*event*/) {
        if (!games_of_chosen_.games.empty()) this->shell().show_games(games_of_chosen_);
    });
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

void PlayersPage::reload() {
    const auto count = [filter = filters_->filter()](Database& history, const Progress& progress) {
        GameResults games = load_results(history, filter, progress);
        std::vector<Career> board = leaderboard(games);
        // Somebody whose only game is unfinished must still be there to be renamed.
        for (const KnownPlayer& player : known_players(history, Hidden::included)) {
            if (filter == GameFilter{} && std::ranges::count(board, player.id, &Career::player) == 0)
                board.push_back({.player = player.id, .rating = Ratings().of(player.id)});
        }
        std::vector<PlayerId> everybody;
        for (const Career& career : board) everybody.push_back(career.player);
        const Roster roster(history);
        return std::make_shared<const Counted>(
            Counted{filter, roster, People(roster, everybody), std::move(games), std::move(board)});
    };
    const auto failed = [this](const std::exception_ptr& error) {
        count_->show({plain(tr("Cannot be read"), ColourRole::missed)});
        shell().session().loop().report(error);
    };
    counting_.start(
        with_own_connection(shell().history(), count),
        [this](const std::shared_ptr<const Counted>& counted) { show_board(counted); }, failed);
}

void PlayersPage::take_focus() {
    if (empty_->IsShown()) {
        empty_->SetFocus();
    } else {
        board_->SetFocus();
    }
}

void PlayersPage::show_board(std::shared_ptr<const Counted> counted) {
    counted_ = std::move(counted);
    const auto is_hidden = [this](const Career& career) { return counted_->roster[career.player].hidden; };
    listed_ = counted_->board;
    if (!with_hidden_->GetValue()) std::erase_if(listed_, is_hidden);
    const bool nobody = counted_->board.empty() && counted_->filter == GameFilter{};
    for (wxWindow* part : std::array<wxWindow*, 3>{filters_, board_, count_}) part->Show(!nobody);
    empty_->Show(nobody);
    with_hidden_->Show(std::ranges::any_of(counted_->board, is_hidden));
    count_->show(
        {plain(trn("{} finished game", "{} finished games", count_of(counted_->games)), ColourRole::muted)});
    arrange();
    board_->set_rows(listed_.size());
    if (listed_.empty()) {
        stats_->Hide();
        return;
    }
    const auto found = std::ranges::find(listed_, chosen_, &Career::player);
    const std::size_t row = found == listed_.end() ? 0 : static_cast<std::size_t>(found - listed_.begin());
    chosen_ = listed_[row].player;
    board_->select(row);
    show_chosen();
}

void PlayersPage::show_chosen() {
    const auto career = std::ranges::find(listed_, chosen_, &Career::player);
    if (career == listed_.end()) return;
    games_of_chosen_ = {};
    const auto count = [counted = counted_, career = *career](Database& history, const Progress& progress) {
        const std::vector<HandCount> hands = load_hands(history, career.player, counted->filter);
        progress(1, 2);
        return player_face(career, counted->games, hands, counted->people);
    };
    counting_chosen_.start(with_own_connection(shell().history(), count), [this](const PlayerFace& face) {
        games_of_chosen_ = face.all_games;
        stats_->Show(!listed_.empty());
        stats_->show(face);
    });
}

void PlayersPage::change_chosen() {
    if (!chosen_) return;
    chosen_ = change_player(this, shell().session(), Roster(shell().history())[*chosen_]);
    reload();
}

Text PlayersPage::cell(std::size_t row, std::size_t column) const {
    if (row >= listed_.size()) return {};
    const Career& career = listed_[row];
    const Person& person = counted_->people[career.player];
    switch (column) {
        case 0: return {badge(person.name.initials, person.fill, 0.8)};
        case 1: return names_.cell(row);
        case 2: return {bold(std::to_string(career.wins), ColourRole::text, 1.1)};
        case 3: return {plain(std::to_string(career.games))};
        case 4: return {plain(percent_text({career.wins, career.games}))};
        default: return {plain(std::to_string(career.rating))};
    }
}

void PlayersPage::arrange() {
    const double em = platform::text_pixels();
    wxRect box = GetClientRect().Deflate(margin);
    empty_->SetSize(box);
    wxRect left =
        is_upright(*this)
            ? cut(box, wxTOP, 0.45 * box.height, margin)
            : cut(box, wxLEFT, std::min(0.45 * box.width, std::max(30 * em, 0.3 * box.width)), margin);
    filters_->SetSize(cut(left, wxTOP, filters_->GetBestSize().y));
    wxRect foot = cut(left, wxBOTTOM, with_hidden_->GetBestSize().y);
    with_hidden_->SetSize(cut(foot, wxRIGHT, with_hidden_->GetBestSize().x));
    count_->place(foot, em);
    board_->SetSize(left);
    stats_->SetSize(box);

    const int badge_width = wxRound(2.1 * em) + gap;
    std::vector<TableColumn> columns{{{}, badge_width, wxALIGN_CENTRE_HORIZONTAL},
                                     {{bold(tr("Player"))}, board_->inner_width() - badge_width - 2}};
    for (const std::string& title : {tr("Wins"), tr("Games"), tr("Won"), tr("Rating")}) {
        const Text heading{bold(title, ColourRole::text, 0.85)};
        const int width = std::max(size_of(heading, em).x, wxRound(2.8 * em)) + gap + 2;
        columns.push_back({heading, width, wxALIGN_RIGHT});
        columns.at(1).width -= width;
    }
    std::vector<Person> people;
    for (const Career& career : listed_) {
        people.push_back(counted_->people[career.player]);
        if (counted_->roster[career.player].hidden) people.back().colour = ColourRole::muted;
    }
    names_ = NameColumn(people, columns.at(1).width - gap - 2);
    board_->set_shape({.columns = columns, .pixels = em, .row_height = wxRound(3 * em), .padding = gap / 2});
}

}  // namespace ohhell::ui
