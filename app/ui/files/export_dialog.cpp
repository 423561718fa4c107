#include "app/ui/files/export_dialog.hpp"

#include <optional>

#include "app/draw/pdf.hpp"
#include "app/present/words/file_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/files/print_dialogs.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/file_dialogs.hpp"
#include "app/ui/parts/progress_dialog.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/value_choice.hpp"
#include "db/system/clock.hpp"
#include "db/system/paths.hpp"

namespace ohhell::ui {
namespace {

struct ExportKind {
    /// Empty for PDF, which is drawn and has no ExportFormat.
    std::optional<ExportFormat> format;
    std::string extension;

    bool operator==(const ExportKind&) const = default;
};

ExportKind pdf_export() {
    return {std::nullopt, "pdf"};
}

std::vector<LabelledValue<ExportKind>> export_kinds() {
    return {{{ExportFormat::json, "json"}, tr("JSON: everything, for another computer")},
            {{ExportFormat::csv, "csv"}, tr("CSV: a row for each hand")},
            {{ExportFormat::xlsx, "xlsx"}, tr("xlsx: a spreadsheet")},
            {pdf_export(), tr("PDF: sheet and chart")}};
}

class ExportDialog : public FormDialog {
public:
    ExportDialog(wxWindow* parent, Shell& shell, const SavedGame* game)
        : FormDialog(parent, game != nullptr ? tr("Export this game") : tr("Export all games")),
          shell_(shell),
          only_game_(game != nullptr ? std::optional(game->id) : std::nullopt),
          suggested_name_(shell.settings().game_name + ' ' +
                          local_day(game != nullptr && game->started ? *game->started : When{now()}).iso()),
          kind_(this, tr("As"), export_kinds(), [this] { enable_paper_choice(); }),
          paper_(make_paper_choice(this)) {
        auto* grid = make_field_grid();
        add_field(*grid, kind_.control());
        add_field(*grid, paper_.control());
        body().Add(grid, wxSizerFlags().Expand());
        finish(tr("Export…"));
        if (game != nullptr) kind_.select(pdf_export());
        enable_paper_choice();
    }

private:
    void enable_paper_choice() { paper_.control()->Enable(kind_.value() == pdf_export()); }

    bool accept() override {
        const ExportKind kind = kind_.value();
        const auto paper = paper_.value();
        const auto file = ask_file_to_save(this, from_wx(GetTitle()), suggested_name_,
                                           {kind.extension, {'.' + kind.extension}});
        Exported exported;
        const auto write = [&](Database& worker_database, const Progress& progress) {
            if (kind.format) {
                exported = export_games(worker_database, *file, *kind.format, only_game_, progress);
            } else {
                exported = export_pdf(worker_database, *file, paper, shell_.settings().game_name, only_game_,
                                      progress);
            }
        };
        if (!file || !with_progress(this, tr("Exporting…"), shell_.history(), write)) return false;
        if (!exported.damaged.empty())
            show_error(this, {tr("Not every game was exported"), left_out_text(exported)});
        shell_.show_notice(tr("Saved as {}", utf8_of(file->filename())));
        return true;
    }

    Shell& shell_;
    std::optional<GameId> only_game_;
    std::string suggested_name_;
    ValueChoice<ExportKind> kind_;
    ValueChoice<Paper> paper_;
};

}  // namespace

void ask_to_export(wxWindow* parent, Shell& shell, const SavedGame* game) {
    ExportDialog(parent, shell, game).run();
}

}  // namespace ohhell::ui
