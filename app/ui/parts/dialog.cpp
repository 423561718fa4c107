#include "app/ui/parts/dialog.hpp"

#include <algorithm>

#include <wx/app.h>
#include <wx/choice.h>
#include <wx/display.h>

#include "app/present/words/tr.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/application.hpp"
#include "app/ui/platform/keyboard.hpp"
#include "app/ui/platform/scaling.hpp"
#include "app/ui/platform/surfaces.hpp"
#include "app/ui/platform/text.hpp"
#include "app/ui/window_loop.hpp"
#include "db/system/file_error.hpp"

namespace ohhell::ui {
namespace {

/// The newest other form on the screen, or else the window that this one belongs to. Null if there is
/// neither.
wxWindow* window_behind(const wxWindow& form) {
    wxWindow* behind = nullptr;
    for (wxWindow* window : wxTopLevelWindows) {
        const bool takes_keys = window == form.GetParent() || dynamic_cast<wxDialog*>(window) != nullptr;
        if (window != &form && takes_keys && window->IsShown()) behind = window;
    }
    return behind;
}

}  // namespace

FormDialog::FormDialog(wxWindow* parent, const std::string& title)
    : wxDialog(wxGetTopLevelParent(parent), wxID_ANY, to_wx(title), wxDefaultPosition, wxDefaultSize,
               wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
      body_(new wxBoxSizer(wxVERTICAL)) {
    set_ground(*this, ColourRole::page);
    auto* all = new wxBoxSizer(wxVERTICAL);
    all->Add(body_, wxSizerFlags(1).Expand().Border(wxLEFT | wxTOP | wxRIGHT, margin));
    SetSizer(all);
}

void FormDialog::finish(const std::string& accept, const std::vector<wxWindow*>& others) {
    problem_ = new Paragraph(this);
    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    for (wxWindow* other : others) buttons->Add(other, wxSizerFlags().Border(wxRIGHT, gap));
    buttons->AddStretchSpacer();
    cancel_ =
        make_button(this, accept.empty() ? tr("Close") : tr("Cancel"), [this] { EndModal(wxID_CANCEL); });
    cancel_->SetId(wxID_CANCEL);
    buttons->Add(cancel_);
    if (!accept.empty()) {
        accept_ =
            make_button(this, accept, [this] { try_to([this] { return this->accept(); }); }, Look::primary);
        accept_->SetId(wxID_OK);
        accept_->SetDefault();
        // On a drop-down list, Enter would open the list. Space does that too, so Enter can accept the form.
        Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& key) {
            const bool accepts = key.GetKeyCode() == WXK_RETURN && platform::enter_opens_lists() &&
                                 dynamic_cast<const wxChoice*>(control_with_focus(*this)) != nullptr;
            if (accepts) try_to([this] { return this->accept(); });
            key.Skip(!accepts);
        });
        buttons->Add(accept_, wxSizerFlags().Border(wxLEFT, gap));
    }
    GetSizer()->Add(problem_, wxSizerFlags().Expand().Border(wxLEFT | wxTOP | wxRIGHT, margin));
    GetSizer()->Add(buttons, wxSizerFlags().Expand().Border(wxALL, margin));
}

void FormDialog::finish_with_cancel() {
    finish("");
    relabel(*cancel_, tr("Cancel"));
}

bool FormDialog::run() {
    if (wxTheApp->IsScheduledForDestruction(GetParent())) return false;
    const int least_width = platform::scaled(420);
    const int title_bar = platform::scaled(40);
    const wxSize screen =
        (GetParent() != nullptr ? wxDisplay(GetParent()) : wxDisplay()).GetClientArea().GetSize() -
        wxSize(0, title_bar);
    // Twice, since a paragraph knows its height only once it has a width.
    for (int pass = 0; pass < 2; ++pass) {
        wxSize size = GetSizer()->GetMinSize();
        size.IncTo({least_width, 0});
        size.IncTo(preferred_size_);
        size.DecTo(screen);
        SetClientSize(size);
        Layout();
    }
    CentreOnParent();
    platform::prepare_to_show(*this);
    return ShowModal() == wxID_OK;
}

void FormDialog::EndModal(int answer) {
    if (!IsModal()) return;
    if (wxWindow* behind = window_behind(*this)) platform::hand_over_keyboard(*this, *behind);
    wxDialog::EndModal(answer);
}

void FormDialog::show_problem(const std::string& problem) {
    problem_->show({bold(problem, ColourRole::missed)});
    Layout();
    const int needed = GetSizer()->GetMinSize().y;
    const int screen = wxDisplay(this).GetClientArea().height;
    if (needed > GetClientSize().y && needed < screen) SetClientSize(GetClientSize().x, needed);
}

void FormDialog::try_to(const std::function<bool()>& act) {
    try {
        if (act()) EndModal(wxID_OK);
    } catch (const StoreError& error) {
        if (error.is_damage()) {
            // Nothing can be saved until a backup is restored, which the window offers once the form is
            // closed.
            EndModal(wxID_CANCEL);
            return window_loop().report(std::current_exception());
        }
        show_problem(tr("Not saved. {}", message_for(error).text()));
    } catch (const FileError& error) {
        show_problem(tr("Not saved. {}", message_for(error).text()));
    }
}

namespace {

class MessageDialog : public FormDialog {
public:
    MessageDialog(wxWindow* parent, const Message& message, ColourRole colour, const std::string& action)
        : FormDialog(parent, from_wx(wxTheApp->GetAppDisplayName())) {
        const double em = platform::text_pixels();
        const int width = wxRound(36 * em);
        auto* scroller = make_scroller(this, ColourRole::page);
        const Text text{bold(message.headline, colour, 1.3),
                        plain(message.detail.empty() ? "" : "\n\n", ColourRole::text, 0.5),
                        plain(message.detail)};
        scroller->GetSizer()->Add(new Paragraph(scroller, text), wxSizerFlags().Expand());
        scroller->SetMinSize({width, std::min(size_of(text, em, width - margin).y + gap, wxRound(24 * em))});
        body().Add(scroller, wxSizerFlags(1).Expand());
        finish(action);
        FindWindow(wxID_CANCEL)->SetFocus();
    }
};

}  // namespace

void open_later(wxWindow& window, std::function<void()> open) {
    window.CallAfter([&window, open = std::move(open)] {
        if (window.IsShownOnScreen() && !platform::is_nested()) open();
    });
}

void show_error(wxWindow* parent, const Message& message) {
    MessageDialog(parent, message, ColourRole::missed, "").run();
}

void show_news(wxWindow* parent, const Message& news) {
    MessageDialog(parent, news, ColourRole::text, "").run();
}

bool confirm(wxWindow* parent, const Message& question, const std::string& action) {
    return MessageDialog(parent, question, ColourRole::text, action).run();
}

}  // namespace ohhell::ui
