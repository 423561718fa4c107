#include "app/ui/history/note_dialog.hpp"

#include <string>

#include <wx/textctrl.h>

#include "app/present/words/tr.hpp"
#include "app/ui/history/date_field.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/platform/platform.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

class NoteDialog : public FormDialog {
public:
    NoteDialog(wxWindow* parent, LiveGame& live)
        : FormDialog(parent, tr("Date and note")),
          live_(live),
          date_(this, tr("Date"), live.saved().started),
          note_(new wxTextCtrl(this, wxID_ANY, to_wx(live.saved().note), {}, wxDefaultSize, wxTE_MULTILINE)) {
        name_control(*note_, tr("Note"));
        platform::let_tab_leave(*note_);
        note_->SetMinSize({wxRound(28 * platform::text_pixels()), wxRound(8 * platform::text_pixels())});
        auto* grid = make_field_grid();
        add_field(*grid, date_.control());
        add_field(*grid, note_);
        grid->AddGrowableRow(1);
        body().Add(grid, wxSizerFlags(1).Expand());
        finish(tr("Save"));
        note_->SetFocus();
    }

private:
    bool accept() override {
        const auto date = date_.read();
        const std::string note = from_wx(note_->GetValue().Strip(wxString::both));
        if (!date || !text::is_note(note)) {
            show_problem(date ? message_for(refusal::BadNote{}, {}).text() : date.error());
            return false;
        }
        live_.set_date_and_note(*date, note);
        return true;
    }

    LiveGame& live_;
    DateField date_;
    wxTextCtrl* note_;
};

}  // namespace

void edit_date_and_note(wxWindow* parent, LiveGame& live) {
    NoteDialog(parent, live).run();
}

}  // namespace ohhell::ui
