#include "app/ui/files/cell_grid.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "app/present/words/tr.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/styled_text.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/accessibility.hpp"
#include "app/ui/platform/text.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

/// The size of a role's name, beside that of the cell's text.
constexpr double role_scale = 0.72;
/// From one line of a cell's words to the next, beside the size of the text.
constexpr double line_spacing = 1.15;

double width_of(const std::string& text) {
    return rough_size_of({plain(text)}, platform::text_pixels()).x;
}

/// The width of a column that has room for text of this width.
int with_padding(double width) {
    return wxRound(width + 0.8 * platform::text_pixels());
}

/// Only a name may take two lines.
std::vector<std::string> lines_of(const PreviewCell& cell, int most_lines) {
    return most_lines > 1 && cell.fill == ColourRole::cell_player
               ? text::split(on_two_lines(cell.text, width_of), '\n')
               : std::vector{cell.text};
}

/// The column or row that has this position, or the last one.
int index_at(const std::vector<int>& edges, int position) {
    return static_cast<int>(std::upper_bound(edges.begin(), edges.end() - 1, position) - edges.begin()) - 1;
}

}  // namespace

CellGrid::CellGrid(wxWindow* parent)
    : row_height_(wxRound(2.5 * platform::text_pixels())),
      heading_height_(wxRound(1.7 * platform::text_pixels())),
      heading_width_(wxRound(2.6 * platform::text_pixels())) {
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, {}, {1, 1}, wxHSCROLL | wxVSCROLL | wxWANTS_CHARS | wxFULL_REPAINT_ON_RESIZE);
    name_control(*this, tr("The sheet"));
    SetScrollRate(gap, gap);
    // The headings stay where they are, so the window's pixels cannot simply be moved.
    EnableScrolling(false, false);
    DisableKeyboardScrolling();
    platform::keep_scroll_bar(*this);
    platform::on_paint(*this, [this](Canvas& canvas) { paint(canvas); });
    on_theme_change(*this, [this] { Refresh(); });
    Bind(wxEVT_LEFT_DOWN, &CellGrid::on_mouse, this);
    Bind(wxEVT_LEFT_DCLICK, &CellGrid::on_mouse, this);
    Bind(wxEVT_MOTION, &CellGrid::on_mouse, this);
    Bind(wxEVT_KEY_DOWN, &CellGrid::on_key, this);
    Bind(wxEVT_SET_FOCUS, [this](wxFocusEvent& event) {
        if (!anchor_ && preview_.rows > 0) select({}, {});
        event.Skip();
    });
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        measure();
        event.Skip();
    });
}

void CellGrid::show(SheetPreview preview, bool is_another_worksheet) {
    preview_ = std::move(preview);
    measure();
    if (is_another_worksheet) {
        anchor_.reset();
        Scroll(0, 0);
    }
    if (anchor_) select(*anchor_, cursor_);
    Refresh();
}

void CellGrid::point_at(Spot cell) {
    if (cell.line >= preview_.rows || cell.place >= preview_.columns) return;
    select(cell, cell);
    scroll_to(cursor_);
}

int CellGrid::columns_for(Spot spot) const {
    const PreviewCell& cell = preview_.at(spot);
    if (!cell.role.empty() && cell.fill != ColourRole::cell_player) return 1;
    const auto next = preview_.cells.upper_bound(spot);
    const bool is_last = next == preview_.cells.end() || next->first.line != spot.line;
    return (is_last ? preview_.columns : next->first.place) - spot.place;
}

std::vector<int> CellGrid::column_widths(int most_lines) const {
    const double em = platform::text_pixels();
    std::vector<int> widths(static_cast<std::size_t>(preview_.columns), wxRound(2.6 * em));
    const auto make_room = [&](Spot spot, const PreviewCell& cell) {
        double wanted = rough_size_of({plain(cell.role)}, role_scale * em).x;
        for (const std::string& line : lines_of(cell, most_lines)) wanted = std::max(wanted, width_of(line));
        const std::span<int> own = std::span(widths).subspan(static_cast<std::size_t>(spot.place),
                                                             static_cast<std::size_t>(columns_for(spot)));
        const int lacking =
            with_padding(std::min(wanted, 12 * em)) - std::accumulate(own.begin(), own.end(), 0);
        for (int& width : own) width += (std::max(0, lacking) + count_of(own) - 1) / count_of(own);
    };
    for (const auto& [spot, cell] : preview_.cells) {
        if (columns_for(spot) == 1) make_room(spot, cell);
    }
    // A name over several columns widens them only if it must, and a title never does.
    for (const auto& [spot, cell] : preview_.cells) {
        if (columns_for(spot) > 1 && !cell.role.empty()) make_room(spot, cell);
    }
    return widths;
}

void CellGrid::measure() {
    const double em = platform::text_pixels();
    const auto room_left_by = [this](const std::vector<int>& widths) {
        return GetSize().x - heading_width_ - 2 * gap - std::accumulate(widths.begin(), widths.end(), 0);
    };
    std::vector<int> widths = column_widths(1);
    if (room_left_by(widths) < 0) widths = column_widths(2);
    // Spare room is shared out, up to a point.
    const int more =
        widths.empty() ? 0 : std::clamp(room_left_by(widths) / count_of(widths), 0, wxRound(3 * em));
    column_edges_ = {0};
    for (const int width : widths) column_edges_.push_back(column_edges_.back() + width + more);

    std::vector<int> heights(static_cast<std::size_t>(preview_.rows), row_height_);
    broken_names_.clear();
    for (const auto& [spot, cell] : preview_.cells) {
        const auto edge = column_edges_.begin() + spot.place;
        if (with_padding(width_of(cell.text)) <= edge[columns_for(spot)] - *edge) continue;
        std::vector<std::string> lines = lines_of(cell, 2);
        if (lines.size() < 2) continue;
        broken_names_[spot] = std::move(lines);
        heights.at(static_cast<std::size_t>(spot.line)) = row_height_ + wxRound(line_spacing * em);
    }
    row_edges_ = {0};
    for (const int height : heights) row_edges_.push_back(row_edges_.back() + height);
    SetVirtualSize(heading_width_ + column_edges_.back() + gap / 2,
                   heading_height_ + row_edges_.back() + gap / 2);
}

std::optional<CellRange> CellGrid::selection() const {
    if (!anchor_ || preview_.rows == 0) return std::nullopt;
    CellRange range{{std::min(anchor_->line, cursor_.line), std::min(anchor_->place, cursor_.place)},
                    {std::max(anchor_->line, cursor_.line), std::max(anchor_->place, cursor_.place)}};
    if (anchor_->line < 0) range = {{0, range.first.place}, {preview_.rows - 1, range.last.place}};
    if (anchor_->place < 0) range = {{range.first.line, 0}, {range.last.line, preview_.columns - 1}};
    return range;
}

wxRect CellGrid::box_of(Spot cell) const {
    const wxPoint origin = CalcScrolledPosition({heading_width_, heading_height_});
    wxRect box(0, 0, heading_width_, heading_height_);
    if (cell.place >= 0) {
        const auto column = static_cast<std::size_t>(cell.place);
        box.x = origin.x + column_edges_.at(column);
        box.width = column_edges_.at(column + 1) - column_edges_.at(column);
    }
    if (cell.line >= 0) {
        const auto row = static_cast<std::size_t>(cell.line);
        box.y = origin.y + row_edges_.at(row);
        box.height = row_edges_.at(row + 1) - row_edges_.at(row);
    }
    return box;
}

Spot CellGrid::cell_at(wxPoint point) const {
    const wxPoint on_sheet = CalcUnscrolledPosition(point) - wxPoint(heading_width_, heading_height_);
    return {point.y < heading_height_ ? -1 : index_at(row_edges_, on_sheet.y),
            point.x < heading_width_ ? -1 : index_at(column_edges_, on_sheet.x)};
}

void CellGrid::paint(Canvas& canvas) const {
    canvas.fill(as_area(GetClientRect()), ColourRole::paper);
    if (preview_.rows == 0) return;
    const CellRange in_view{
        cell_at({heading_width_, heading_height_}),
        cell_at({GetClientSize().x + heading_width_, GetClientSize().y + heading_height_})};
    // From right to left, so that a title is written over the cells beside it.
    for (int row = in_view.first.line; row <= in_view.last.line; ++row) {
        for (int column = in_view.last.place; column >= in_view.first.place; --column)
            paint_cell(canvas, {row, column});
    }
    for (const auto& [spot, cell] : preview_.cells) {
        if (cell.begins_game && in_view.holds(spot)) paint_game_start(canvas, spot);
    }
    if (const auto selected = selection())
        canvas.outline(as_area(box_of(selected->first).Union(box_of(selected->last))), 0, ColourRole::accent,
                       platform::scaled(2));
    paint_headings(canvas, in_view);
}

void CellGrid::paint_cell(Canvas& canvas, Spot spot) const {
    const double em = platform::text_pixels();
    const PreviewCell& cell = preview_.at(spot);
    Area box = as_area(box_of(spot));
    const bool has_role = !cell.role.empty();
    const Type type{em, has_role ? ColourRole::text : ColourRole::muted};
    const int end = spot.place + columns_for(spot);
    for (int next = spot.place + 1; next < end; ++next) {
        if (next >= spot.place + cell.columns && canvas.width_of(cell.text, type) <= box.width - gap) break;
        box.width += box_of({spot.line, next}).width;
    }
    canvas.fill(box, cell.fill);
    canvas.outline({box.x, box.y, box.width + 1, box.height + 1}, 0, ColourRole::line, 1);
    const double room = box.width - 0.4 * em;
    const bool shows_role = has_role && !cell.text.empty();
    const std::vector<std::string> lines =
        broken_names_.contains(spot) ? broken_names_.at(spot) : std::vector{cell.text};
    Point at = box.centre();
    at.y -= (count_of(lines) - 1) * line_spacing * em / 2 + (shows_role ? 0.35 * em : 0);
    for (const std::string& line : lines) {
        canvas.write(line, at, type, Anchor::middle, room);
        at.y += line_spacing * em;
    }
    if (shows_role)
        canvas.write(cell.role, {at.x, at.y - 0.12 * em}, {role_scale * em, ColourRole::muted},
                     Anchor::middle, room);
}

void CellGrid::paint_game_start(Canvas& canvas, Spot spot) const {
    Area box = as_area(box_of(spot));
    const double thickness = platform::scaled(3);
    const bool is_above = preview_.at(spot).begins_game == RoundsRun::down;
    // The line lies just outside the cell, where a selection does not hide it.
    (is_above ? box.y : box.x) -= thickness;
    canvas.fill(is_above ? box.take_top(thickness) : box.take_left(thickness), ColourRole::text);
}

void CellGrid::paint_headings(Canvas& canvas, CellRange in_view) const {
    const std::optional<CellRange> selected = selection();
    const auto write = [&](Spot spot, const std::string& text, bool is_selected) {
        const Area box = as_area(box_of(spot));
        canvas.fill(
            {box.x, box.y, box.width + (spot.line < 0 ? 1 : 0), box.height + (spot.place < 0 ? 1 : 0)},
            ColourRole::paper);
        canvas.write(text, box.centre(),
                     {0.9 * platform::text_pixels(), is_selected ? ColourRole::accent : ColourRole::muted,
                      is_selected},
                     Anchor::middle);
    };
    for (int column = in_view.first.place; column <= in_view.last.place; ++column)
        write({-1, column}, column_letters(column),
              selected && selected->holds({selected->first.line, column}));
    for (int row = in_view.first.line; row <= in_view.last.line; ++row)
        write({row, -1}, std::to_string(row + 1), selected && selected->holds({row, selected->first.place}));
    canvas.fill(as_area(box_of({-1, -1})), ColourRole::paper);
}

void CellGrid::on_mouse(wxMouseEvent& mouse) {
    mouse.Skip();
    const bool is_click = mouse.LeftDown() || mouse.LeftDClick();
    if (preview_.rows == 0 || (!is_click && !(mouse.LeftIsDown() && anchor_))) return;
    const Spot cell = cell_at(mouse.GetPosition());
    const bool extends = anchor_ && (!is_click || mouse.ShiftDown());
    select(extends ? *anchor_ : cell, cell);
    if (is_click) SetFocus();
}

void CellGrid::on_key(wxKeyEvent& key) {
    if (HandleAsNavigationKey(key)) return;
    const int page = std::max(1, GetClientSize().y / row_height_ - 1);
    Spot next = cursor_;
    switch (preview_.rows > 0 ? key.GetKeyCode() : WXK_NONE) {
        case WXK_LEFT: --next.place; break;
        case WXK_RIGHT: ++next.place; break;
        case WXK_UP: --next.line; break;
        case WXK_DOWN: ++next.line; break;
        case WXK_PAGEUP: next.line -= page; break;
        case WXK_PAGEDOWN: next.line += page; break;
        case WXK_SPACE: return select(key.ShiftDown() ? Spot{next.line, -1} : Spot{-1, next.place}, next);
        default: return key.Skip();
    }
    next = {std::clamp(next.line, 0, preview_.rows - 1), std::clamp(next.place, 0, preview_.columns - 1)};
    select(key.ShiftDown() ? anchor_.value_or(next) : next, next);
    scroll_to(next);
}

void CellGrid::select(Spot from, Spot to) {
    anchor_ = Spot{std::min(from.line, preview_.rows - 1), std::min(from.place, preview_.columns - 1)};
    cursor_ = {std::max(0, std::min(to.line, preview_.rows - 1)),
               std::max(0, std::min(to.place, preview_.columns - 1))};
    platform::set_accessible_name(*this, tr("The sheet") + ". " + preview_.words_for(cursor_));
    Refresh();
}

void CellGrid::scroll_to(Spot cell) {
    const wxRect box = box_of(cell);
    const auto steps = [](int start, int end, int first, int last) {
        if (start < first) return (start - first) / gap - 1;
        return end > last ? (end - last) / gap + 1 : 0;
    };
    const wxPoint start = GetViewStart();
    Scroll(std::max(0, start.x + steps(box.x, box.GetRight(), heading_width_, GetClientSize().x)),
           std::max(0, start.y + steps(box.y, box.GetBottom(), heading_height_, GetClientSize().y)));
}

}  // namespace ohhell::ui
