#include "app/ui/game/end_view.hpp"

#include "app/present/game_news.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/theme.hpp"

namespace ohhell::ui {

EndView::EndView(wxWindow* parent, Session& session, const Scorer& scorer, const Standings& standings,
                 std::function<void()> grown)
    : wxPanel(parent),
      scorer_(scorer),
      standings_(standings),
      grown_(std::move(grown)),
      news_card_(new Card(this, ColourRole::amber)),
      news_lines_{new Label(news_card_), new Label(news_card_)},
      history_(session.history()),
      looking_up_(session.loop()),
      headline_(new Headline(this)),
      table_(new Table(this, tr("Final standings"), Table::Kind::headless,
                       [this](std::size_t row, std::size_t column) { return cell(row, column); })) {
    set_ground(*this, ColourRole::page);
}

wxRect EndView::place(wxRect box, double scale) {
    const int players = count_of(scorer_.game().players);
    const int headline = wxRound(110 * scale);
    const int line = wxRound(40 * scale);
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
        const wxRect place(gap, gap / 2 + static_cast<int>(i) * line, box.width - 2 * gap, line);
        const Text whole{bold(i < news_.size() ? news_[i] : "", ColourRole::on_amber)};
        const double two_line_size = 0.36 * line;
        const Text text = broken_to_fit(whole, place.width, two_line_size);
        news_lines_.at(i)->show(text, place, text == whole ? 0.5 * line : two_line_size);
    }
    table_->SetSize(inside);
    const auto width = [&](double share) { return static_cast<int>(share * (table_->inner_width() - 2)); };
    std::vector<Text> names;
    for (const StandingLine& standing : standings_.lines) names.push_back(standing.badge_and_name());
    const double pixels = size_to_fit_all(names, width(0.355) - 2 * gap,
                                          std::min(0.62 * row, box.width / 24.0), box.width / 52.0);
    small_text_ = std::min(0.9, box.width / 54.0 / pixels);
    table_->set_shape({.columns = {{{}, width(0.115), wxALIGN_RIGHT},
                                   {{}, width(0.355)},
                                   {{}, width(0.2)},
                                   {{}, width(0.21)},
                                   {{}, width(0.12), wxALIGN_RIGHT}},
                       .pixels = pixels,
                       .row_height = row,
                       .padding = gap});
    return box;
}

void EndView::look_up_news() {
    const SavedGame& saved = scorer_.saved();
    if (news_of_ == saved.revision) return;
    news_of_ = saved.revision;
    looking_up_.start(with_own_connection(history_,
                                          [id = saved.id, series = saved.series](Database& history,
                                                                                 const Progress& progress) {
                                              return game_news(history, id, series, progress);
                                          }),
                      [this](const std::vector<std::string>& news) {
                          news_ = news;
                          grown_();
                      });
}

void EndView::show() {
    look_up_news();
    const Game& game = scorer_.game();
    const std::string rounds =
        game.ended_early() ? tr("ended after {} of {} rounds", game.rounds_played(), game.rounds.size())
                           : trn("{} round", "{} rounds", game.rounds_played());
    if (const auto& message = scorer_.message()) {
        headline_->show(message->headline, message->detail);
    } else {
        headline_->show(verdict_text(game, scorer_.board()),
                        joined({tr_preset(game.rules.name), rounds, duration_text(scorer_.saved())}, " · "));
    }
    headline_->set_fill(scorer_.message() ? ColourRole::red : ColourRole::felt);
    table_->set_rows(standings_.lines.size(),
                     standings_.has_sole_leader ? std::optional<std::size_t>(0) : std::nullopt);
}

Text EndView::cell(std::size_t row, std::size_t column) const {
    if (row >= standings_.lines.size()) return {};
    const StandingLine& line = standings_.lines[row];
    if (column == 0)
        return {line.rank == 1 ? bold(line.place, ColourRole::text, 0.8)
                               : plain(line.place, ColourRole::muted, 0.8)};
    if (column == 1) return line.badge_and_name();
    if (column == 2) return {plain(line.bids_made, ColourRole::muted, small_text_)};
    if (column == 4) return {bold(line.total)};
    if (line.left_early) return {plain(tr("left early"), ColourRole::muted, small_text_)};
    if (!line.last_hand) return {};
    const LastHand& last = *line.last_hand;
    return {plain(tr("last round") + ' ', ColourRole::muted, small_text_),
            bold(last.tick + last.points, last.made ? ColourRole::made : ColourRole::missed, small_text_)};
}

}  // namespace ohhell::ui
