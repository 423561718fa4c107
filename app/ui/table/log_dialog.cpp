#include "app/ui/table/log_dialog.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/log_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/table.hpp"
#include "app/ui/platform/platform.hpp"

namespace ohhell::ui {
namespace {

class LogDialog : public FormDialog {
public:
    LogDialog(wxWindow* parent, std::vector<LogLine> lines)
        : FormDialog(parent, tr("Log of the game")), lines_(std::move(lines)) {
        const double em = platform::text_pixels();
        auto* table =
            new Table(this, tr("Log of the game"), Table::Kind::choice,
                      [this](std::size_t row, std::size_t column) { return cell(lines_.at(row), column); });
        table->set_shape({.columns = {{{bold(tr("Time"))}, wxRound(12.5 * em)},
                                      {{bold(tr("Round"))}, wxRound(5.5 * em), wxALIGN_RIGHT},
                                      {{bold(tr("Entry"))}, wxRound(entry_width * em)}},
                          .pixels = em,
                          .row_height = wxRound(2.5 * em),
                          .padding = gap});
        table->set_rows(lines_.size());
        table->SetMinSize({wxRound(54 * em), wxRound(27 * em)});
        // An entry that is too long for two lines is cut short in its row, and shows whole below.
        auto* whole = new Paragraph(this);
        const auto show_whole = [=, this] {
            const Text entry{plain(lines_.at(table->selected().value_or(lines_.size() - 1)).text)};
            whole->show(size_of(entry, em).x > 2 * table->room_in(2) ? entry : Text{});
        };
        table->Bind(wxEVT_DATAVIEW_SELECTION_CHANGED,
                    [show_whole](wxDataViewEvent& /*event*/) { show_whole(); });
        // The table shrinks to make room for that, and must not hide the row.
        table->Bind(wxEVT_SIZE, [table](wxSizeEvent& event) {
            table->CallAfter(
                [table] { table->scroll_to_row(table->selected().value_or(table->rows() - 1)); });
            event.Skip();
        });
        body().Add(table, wxSizerFlags(1).Expand());
        body().Add(whole, wxSizerFlags().Expand().Border(wxTOP, gap));
        finish("");
        CallAfter([table, show_whole] {
            table->select(table->rows() - 1);
            show_whole();
        });
    }

private:
    /// In multiples of the size of the text.
    static constexpr double entry_width = 35;

    static Text cell(const LogLine& line, std::size_t column) {
        if (column == 0)
            return {plain(date_text(When{line.at}) + "  ", ColourRole::muted, 0.85),
                    plain(time_text(line.at))};
        if (column == 1) return {plain(line.round ? std::to_string(number_of(*line.round)) : "")};
        const double em = platform::text_pixels();
        const Run style = line.is_correction ? bold("", ColourRole::missed) : plain("");
        return first_that_fits({line.text}, style, wxRound(entry_width * em) - 2 * gap - 2, em);
    }

    std::vector<LogLine> lines_;
};

}  // namespace

void show_log(wxWindow* parent, Database& history, const SavedGame& saved) {
    LogDialog(parent, log_lines(saved.log.first_rules(), load_entries(history, saved.id))).run();
}

}  // namespace ohhell::ui
