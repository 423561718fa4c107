#include "app/ui/parts/dialog.hpp"

#include <wx/app.h>
#include <wx/choice.h>
#include <wx/display.h>
#include <wx/msgdlg.h>

#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/gtk.hpp"
#include "app/words/tr.hpp"
#include "db/files/text_file.hpp"

namespace ohhell::ui {

FormDialog::FormDialog(wxWindow* parent, const std::string& title)
    : wxDialog(wxGetTopLevelParent(parent), wxID_ANY, to_wx(title), wxDefaultPosition, wxDefaultSize,
               wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
      body_(new wxBoxSizer(wxVERTICAL)) {
    set_ground(*this, Ink::page);
    auto* all = new wxBoxSizer(wxVERTICAL);
    all->Add(body_, wxSizerFlags(1).Expand().Border(wxLEFT | wxTOP | wxRIGHT, margin));
    SetSizer(all);
}

void FormDialog::finish(const std::string& accept, const std::vector<wxWindow*>& others) {
    problem_ = new Paragraph(this);
    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    for (wxWindow* other : others) buttons->Add(other, wxSizerFlags().Border(wxRIGHT, gap));
    buttons->AddStretchSpacer();
    auto* cancel =
        make_button(this, accept.empty() ? tr("Close") : tr("Cancel"), [this] { EndModal(wxID_CANCEL); });
    cancel->SetId(wxID_CANCEL);
    buttons->Add(cancel);
    if (!accept.empty()) {
        auto* button =
            make_button(this, accept, [this] { try_to([this] { return this->accept(); }); }, Look::primary);
        button->SetDefault();
        // GTK would open the list, which Space also does.
        Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& key) {
            const bool accepts =
                key.GetKeyCode() == WXK_RETURN && dynamic_cast<wxChoice*>(FindFocus()) != nullptr;
            if (accepts) try_to([this] { return this->accept(); });
            key.Skip(!accepts);
        });
        buttons->Add(button, wxSizerFlags().Border(wxLEFT, gap));
    }
    GetSizer()->Add(problem_, wxSizerFlags().Expand().Border(wxLEFT | wxTOP | wxRIGHT, margin));
    GetSizer()->Add(buttons, wxSizerFlags().Expand().Border(wxALL, margin));
}

bool FormDialog::run() {
    constexpr int least_width = 420;
    constexpr int title_bar = 40;
    const wxSize screen = wxDisplay(GetParent()).GetClientArea().GetSize() - wxSize(0, title_bar);
    // Twice, since a paragraph knows its height only once it has a width.
    for (int pass = 0; pass < 2; ++pass) {
        wxSize size = GetSizer()->GetMinSize();
        size.IncTo({least_width, 0});
        size.DecTo(screen);
        SetClientSize(size);
        Layout();
    }
    CentreOnParent();
    gtk::prepare_to_show(*this);
    return ShowModal() == wxID_OK;
}

void FormDialog::complain(const std::string& problem) {
    problem_->show({bold(problem, Ink::missed)});
    Layout();
    const int needed = GetSizer()->GetMinSize().y;
    const int screen = wxDisplay(this).GetClientArea().height;
    if (needed > GetClientSize().y && needed < screen) SetClientSize(GetClientSize().x, needed);
}

void FormDialog::try_to(const std::function<bool()>& act) {
    try {
        if (act()) EndModal(wxID_OK);
    } catch (const StoreError& error) {
        complain(tr("Not saved. {}", complaint(error).text()));
    } catch (const FileError& error) {
        complain(tr("Not saved. {}", complaint(error).text()));
    }
}

void show_complaint(wxWindow* parent, const Complaint& complaint) {
    wxMessageDialog dialog(parent, to_wx(complaint.headline), wxTheApp->GetAppDisplayName(),
                           wxOK | wxICON_ERROR);
    dialog.SetExtendedMessage(to_wx(complaint.detail));
    dialog.ShowModal();
}

}  // namespace ohhell::ui
