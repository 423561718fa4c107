#include "app/ui/game/end_view.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/stats_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/theme.hpp"

namespace ohhell::ui {

EndView::EndView(wxWindow* parent, const Scorer& scorer, Shell& shell,
                 const std::function<void(Command)>& run, std::function<void()> grown)
    : wxPanel(parent),
      scorer_(scorer),
      grown_(std::move(grown)),
      news_card_(new Card(this, ColourRole::amber)),
      news_lines_{new Label(news_card_), new Label(news_card_)},
      looking_up_(shell.history()),
      headline_(new Headline(this)),
      standings_(new Table(this, tr("Final standings"), Table::Kind::headless,
                           [this](std::size_t row, std::size_t column) { return cell(row, column); })) {
    set_ground(*this, ColourRole::page);
    // The last round's bonus may yet decide the game.
    if (scorer.bonus_round())
        headline_->add(make_button(headline_, tr("Bonus"), [run] { run(Command::bonus); }));
    headline_->add(make_button(headline_, tr("New game"), [&shell] { shell.set_up_game(std::nullopt); }));
    headline_->add(make_button(headline_, tr("Rematch"), [run] { run(Command::rematch); }));
}

wxRect EndView::place(wxRect box, double scale) {
    const int players = count_of(scorer_.game().players);
    const int headline = wxRound(110 * scale);
    const int line = wxRound(34 * scale);
    const int news = news_.empty() ? 0 : count_of(news_) * line + 2 * gap;
    const int room = box.height - headline - news - gap;
    // Up to six players leave room for the chart below them.
    const int row = std::min(wxRound(58 * scale), (players > 6 ? room - 4 : wxRound(0.56 * room)) / players);
    SetSize(cut(box, wxTOP, headline + news + gap + row * players + 4));

    wxRect inside = GetClientRect();
    headline_->SetSize(cut(inside, wxTOP, headline));
    news_card_->Show(news > 0);
    if (news > 0) news_card_->SetSize(cut(inside, wxTOP, news - gap));
    for (std::size_t i = 0; i < news_lines_.size(); ++i) {
        news_lines_.at(i)->place({gap, gap / 2 + static_cast<int>(i) * line, box.width - 2 * gap, line},
                                 0.6 * line);
        news_lines_.at(i)->show({bold(i < news_.size() ? news_[i] : "", ColourRole::on_amber)});
    }
    standings_->SetSize(inside);
    const auto width = [&](double share) {
        return static_cast<int>(share * (standings_->inner_width() - 2));
    };
    const double pixels = std::min(0.62 * row, box.width / 24.0);
    small_text_ = std::min(0.75, box.width / 44.0 / pixels);
    standings_->set_shape({.columns = {{{}, width(0.12), wxALIGN_RIGHT},
                                       {{}, width(0.33)},
                                       {{}, width(0.21)},
                                       {{}, width(0.18)},
                                       {{}, width(0.16), wxALIGN_RIGHT}},
                           .pixels = pixels,
                           .row_height = row,
                           .padding = gap});
    return box;
}

void EndView::look_up_news() {
    const SavedGame& saved = scorer_.saved();
    if (std::exchange(news_of_, saved.revision) == saved.revision) return;
    looking_up_.run([this, id = saved.id, series_id = saved.series](Database& history) {
        const Roster roster(history);
        std::vector<std::string> news;
        if (const auto series = find_series(history, series_id))
            news.push_back(series_text(series->series, standing_of(history, *series), roster));
        if (const auto record = record_broken(id, load_results(history)))
            news.push_back(record_text(*record, roster));
        return [this, news] {
            news_ = news;
            grown_();
        };
    });
}

void EndView::show() {
    look_up_news();
    const Game& game = scorer_.game();
    const std::string rounds =
        game.ended_early() ? tr("ended after {} of {} rounds", game.rounds_played(), game.rounds.size())
                           : trn("{} round", "{} rounds", game.rounds_played());
    if (const auto& error = scorer_.error()) {
        headline_->show(error->headline, error->detail);
    } else {
        headline_->show(verdict_text(game, scorer_.board()),
                        joined({tr_preset(game.rules.name), rounds, duration_text(scorer_.saved())}, " · "));
    }
    headline_->set_fill(scorer_.error() ? ColourRole::red : ColourRole::felt);
    standings_->set_rows(game.players.size(), scorer_.board().leaders().size() == 1
                                                  ? std::optional<std::size_t>(0)
                                                  : std::nullopt);
}

Text EndView::cell(std::size_t row, std::size_t column) const {
    const Game& game = scorer_.game();
    if (row >= game.players.size()) return {};
    const Standing standing = scorer_.board().ranking()[row];
    const double small = small_text_;
    switch (column) {
        case 0:
            return {{ordinal(standing.rank), standing.rank == 1 ? ColourRole::text : ColourRole::muted, 0.8,
                     standing.rank == 1}};
        case 1: return {bold(game.name_of(standing.who), text_colour_of(scorer_.colour_of(standing.who)))};
        case 2:
            return {plain(tr("made {} of {}", standing.bids_made, standing.rounds_played), ColourRole::muted,
                          small)};
        case 3: break;
        default: return {bold(points_text(standing.total))};
    }
    if (!game.is_seated(standing.who)) return {plain(tr("left early"), ColourRole::muted, small)};
    const auto last = game.previous_round();
    const Hand* hand = last ? game.round(*last).hand_of(standing.who) : nullptr;
    if (!last || hand == nullptr) return {};
    const Points points = scorer_.board().score(*last, standing.who).value_or(HandScore{}).points;
    return {plain(tr("last") + ' ', ColourRole::muted, small),
            bold(tick_for(*hand) + gain_text(points), hand->made() ? ColourRole::made : ColourRole::missed,
                 small)};
}

}  // namespace ohhell::ui
