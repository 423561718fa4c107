#include "app/ui/sheet/sheet_view.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/platform/platform.hpp"
#include "app/ui/platform/scaling.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

constexpr double mark_scale = 0.84;
// Below the middle, since the rounds played matter more than those to come.
constexpr float place_in_view = 0.8F;
const double least_sheet_text = platform::scaled(12);

// Widths and heights, in the size of the text.
constexpr double trump_width = 1.7;
constexpr std::size_t letters_for_dealer = 8;
constexpr double dealer_width = 4.4;
double padding_for(bool stacked) {
    return stacked ? 0.12 : 0.35;
}
double row_for(bool stacked) {
    return stacked ? 2.65 : 1.65;
}

Run cards_run(const ScoreSheetRow& row) {
    Run run = plain(row.marked_cards());
    run.bold = row.state == ScoreSheetRow::State::in_play;
    if (row.state == ScoreSheetRow::State::to_come) run.colour = ColourRole::muted;
    if (row.has_foul || row.has_skipped_formula) run.colour = ColourRole::missed;
    return run;
}

}  // namespace

SheetView::SheetView(wxWindow* parent, Dealers dealers, std::function<void(SheetPlace)> clicked)
    : Table(parent, tr("Score sheet"), Kind::sheet,
            [this](std::size_t row, std::size_t column) { return cell(row, column); }),
      dealers_(dealers) {
    // Later, so that a dialog does not open while the table is still handling the click.
    on_row_click([this, clicked = std::move(clicked)](std::size_t row) {
        SheetPlace place{round_at(row)};
        if (const auto column = column_under_pointer(); column >= lead_columns())
            place.who = participant_at(column.value() - lead_columns());
        open_later(*this, [clicked, place] { clicked(place); });
    });
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        arrange();
        // Later, when the table has its new height.
        CallAfter([this] {
            if (in_view_) scroll_to_row(*in_view_, place_in_view);
        });
        event.Skip();
    });
}

SheetView::Cell SheetView::styled_cell(const ScoreSheetCell& cell, ScoreSheetRow::State state) {
    using State = ScoreSheetCell::State;
    if (cell.state == State::sat_out) return {{}, plain("–", ColourRole::muted)};
    if (cell.state == State::scored) {
        return {plain(cell.mark + (cell.has_extra_points ? "*" : ""), cell.colour(), mark_scale),
                bold(points_text(cell.total))};
    }
    if (cell.state == State::begun && state == ScoreSheetRow::State::in_play)
        return {plain(cell.is_only_a_bid ? tr("bid") : "", ColourRole::muted, mark_scale), bold(cell.mark),
                true};
    if (cell.deals) return {{}, plain(deals_mark, ColourRole::edge)};
    return {};
}

SheetView::Row SheetView::styled_row(const ScoreSheet& sheet, const ScoreSheetRow& row) {
    const std::string dealer =
        row.dealer ? sheet.players.at(index_of(*row.dealer)).name.within(letters_for_dealer) : "";
    Row styled{.cards = cards_run(row),
               .trump = plain(row.trump, row.trump_is_red ? ColourRole::missed : ColourRole::text,
                              row.trump_is_symbol ? 1 : mark_scale),
               .dealer = plain(dealer, ColourRole::muted, mark_scale),
               .cells = {}};
    for (const ScoreSheetCell& cell : row.cells) styled.cells.push_back(styled_cell(cell, row.state));
    return styled;
}

void SheetView::make_rows(const ScoreSheet& sheet) {
    widest_ = {plain("✗ 0→0", ColourRole::text, mark_scale), bold("000")};
    widest_cards_ = {};
    for (const ScoreSheetRow& row : sheet.rows) {
        rows_.push_back(styled_row(sheet, row));
        if (rows_.back().cards.text.size() > widest_cards_.text.size()) widest_cards_ = rows_.back().cards;
        if (row.state != ScoreSheetRow::State::closed) continue;
        for (const Cell& cell : rows_.back().cells) {
            if (text::length(cell.mark.text) > text::length(widest_.mark.text)) widest_.mark = cell.mark;
            if (text::length(cell.figure.text) > text::length(widest_.figure.text))
                widest_.figure = cell.figure;
        }
    }
}

void SheetView::show(const ScoreSheet& sheet) {
    const std::vector<PlayerNames> was_named = std::exchange(names_, sheet.names());
    players_ = sheet.players;
    const std::vector<Row> shown = std::exchange(rows_, {});
    make_rows(sheet);

    const auto in_play = std::ranges::find(sheet.rows, ScoreSheetRow::State::in_play, &ScoreSheetRow::state);
    const auto current =
        in_play != sheet.rows.end() ? std::optional(index_of(in_play->number)) : std::nullopt;
    const bool same_rows = rows() == rows_.size();
    arrange();
    if (same_rows) {
        // Drawing every cell again would be half of the time that a key takes.
        highlight(current);
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            if (rows_[i] != shown.at(i)) redraw_row(i);
        }
    } else {
        set_rows(rows_.size(), current);
    }
    const auto was_in_view = in_view_;
    in_view_ = rows_.empty() ? std::nullopt : std::optional(current.value_or(rows_.size() - 1));
    // Another game may have as many rows, but of another height.
    if (in_view_ && (in_view_ != was_in_view || !same_rows || names_ != was_named))
        scroll_to_row(*in_view_, place_in_view);
}

Text SheetView::cell(std::size_t row, std::size_t column) const {
    if (row >= rows_.size() || column >= lead_columns() + rows_[row].cells.size()) return {};
    if (column < lead_columns())
        return {std::array{rows_[row].cards, rows_[row].trump, rows_[row].dealer}.at(column)};
    Cell cell = rows_[row].cells[column - lead_columns()];
    if (cell.mark.text.empty() || cell.figure.text.empty()) return {cell.mark, cell.figure};
    if (stacked_ && !cell.mark_is_caption) {
        std::erase(cell.mark.text, ' ');
        cell.figure.text += '\n';
        return {cell.figure, cell.mark};
    }
    if (!cell.mark_is_caption) {
        cell.mark.text += "  ";
        return {cell.mark, cell.figure};
    }
    Run caption = cell.mark;
    caption.text += ' ';
    if (rough_size_of({caption, cell.figure}, pixels_).x <= cell_width_) return {caption, cell.figure};
    // The number matters more than the word for it.
    caption.text.back() = '\n';
    return stacked_ ? Text{caption, cell.figure} : Text{cell.figure};
}

double SheetView::cards_width(bool stacked) const {
    constexpr double probe = 100;
    const double with_marks =
        rough_size_of({bold(widest_cards_.text)}, probe).x / probe + 2 * padding_for(stacked) + 0.2;
    return std::max(stacked ? 2.9 : 3.8, with_marks);
}

SheetView::Fit SheetView::fit_for(int width) const {
    constexpr double probe = 100;
    const double mark = rough_size_of({widest_.mark}, probe).x / probe;
    const double figure = rough_size_of({widest_.figure}, probe).x / probe;
    const auto pixels_for = [&](double lead, double cell, bool stacked) {
        lead += dealers_ == Dealers::all ? dealer_width : 0;
        return width / (lead + trump_width + count_of(names_) * (cell + 2 * padding_for(stacked) + 0.1));
    };
    const double largest = std::max(platform::text_pixels() + 1, width / 29.0);
    const double beside = pixels_for(cards_width(false), mark + figure + 0.45, false);
    if (beside >= std::max(least_sheet_text, 0.76 * largest))
        return {std::floor(std::min(beside, largest)), false};
    return {std::floor(std::clamp(pixels_for(cards_width(true), std::max(mark - 0.2, figure), true),
                                  9 * platform::display_scale(), 0.9 * largest)),
            true};
}

int SheetView::wanted_height(int width) const {
    width -= GetSize().x - inner_width();
    const Fit fit = fit_for(width);
    return header_height(shape_for(width)) +
           count_of(rows_) * wxRound(fit.pixels * (row_for(fit.stacked) + 0.25));
}

TableShape SheetView::shape_for(int width) const {
    const auto [pixels, stacked] = fit_for(width);
    TableShape shape{
        .columns = {}, .pixels = pixels, .row_height = 0, .padding = wxRound(pixels * padding_for(stacked))};
    if (names_.empty()) return shape;
    const int cards = wxRound(pixels * cards_width(stacked));
    const int trump = wxRound(pixels * trump_width);
    const int dealer = dealers_ == Dealers::all ? wxRound(pixels * dealer_width) : 0;
    const int each = (width - cards - trump - dealer - 2) / count_of(names_);
    shape.columns = {{{bold(tr("Cards"), ColourRole::text, stacked ? 0.75 : 0.92)}, cards, wxALIGN_RIGHT},
                     {{}, trump, wxALIGN_CENTRE_HORIZONTAL}};
    if (dealer > 0) shape.columns.push_back({{bold(tr("Dealer"), ColourRole::text, 0.85)}, dealer});

    const FittedNames fitted =
        fit_names(names_, {.width = std::max(1.0, each - 2.0 * shape.padding - 2),
                           .one_line_size = pixels,
                           .two_line_size = 0.9 * pixels,
                           .least_size = std::max(0.7 * pixels, 10 * platform::display_scale())});
    for (const StandingLine& player : players_) {
        const std::string& name = fitted.texts.at(index_of(player.who));
        const double scale = fitted.size / pixels;
        shape.columns.push_back({{fitted.are_initials ? badge(name, player.fill, 0.85 * scale)
                                                      : bold(name, player.colour, scale)},
                                 each,
                                 stacked ? wxALIGN_CENTRE_HORIZONTAL : wxALIGN_RIGHT});
    }
    return shape;
}

void SheetView::arrange() {
    const int width = inner_width();
    if (names_.empty() || width < 100) return;
    stacked_ = fit_for(width).stacked;
    TableShape shape = shape_for(width);
    // A few pixels are left over, or Windows would show a scroll bar.
    const int even_share =
        (GetSize().y - header_height(shape) - platform::scaled(4)) / std::max(1, count_of(rows_));
    shape.row_height = std::clamp(even_share, wxRound(shape.pixels * row_for(stacked_)),
                                  wxRound(shape.pixels * (row_for(stacked_) + 0.8)));
    pixels_ = shape.pixels;
    cell_width_ = shape.columns.back().width - 2 * shape.padding;
    set_shape(shape);
}

}  // namespace ohhell::ui
